import pytest

from teabreak import DataError
from teabreak.core.scores import Result
from teabreak.engine import documents
from teabreak.engine.documents import NewerDataError, unwrap, wrap


def test_a_document_is_stored_with_its_format():
    assert wrap({"level": 3}, 7) == '{"format":3,"edited":7,"data":{"level":3}}'
    assert unwrap("round/chain", wrap({"level": 3}, 7)) == ({"level": 3}, 7)


@pytest.mark.parametrize(
    "text", ["", "{", "[]", "{}", '{"format":0}', '{"format":"1"}', '{"format":true}', "[" * 10**5]
)
def test_a_damaged_document_is_told_from_a_newer_one(text):
    with pytest.raises(DataError):
        unwrap("setting/muted", text)
    with pytest.raises(NewerDataError):
        unwrap("setting/muted", '{"format":99,"shape":"unknown"}')


def test_every_earlier_format_has_its_migration():
    assert sorted(documents.MIGRATIONS) == list(range(1, documents.FORMAT))


def test_an_old_document_goes_through_each_later_migration_in_turn(monkeypatch):
    steps = {1: lambda key, data: [*data, key], 2: lambda key, data: [*data, "third"]}
    monkeypatch.setattr(documents, "FORMAT", 3)
    monkeypatch.setattr(documents, "MIGRATIONS", steps)
    assert unwrap("second", '{"format":1,"data":["first"]}').data == ["first", "second", "third"]
    assert unwrap("key", '{"format":2,"data":[]}').data == ["third"]
    assert unwrap("key", wrap([])).data == []


def test_a_result_of_release_1_keeps_its_hints_and_its_day():
    data = '{"category":"daily/2030-01-01+hints","score":5,"details":{},"when":9}'
    result = Result.from_json(unwrap("result/same/a", f'{{"format":1,"data":{data}}}').data)
    assert result == Result(
        "daily/2030-01-01",
        5,
        {},
        9,
        label=("Daily",),
        outcome="over",
        round="a",
        is_helped=True,
        day="2030-01-01",
    )
