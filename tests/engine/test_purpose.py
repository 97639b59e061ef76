"""What a round counts for follows from why it was started."""

import json
from dataclasses import replace

import pytest

from teabreak import Dice
from teabreak.engine import links
from teabreak.engine.dailies import Dailies
from teabreak.engine.documents import unwrap
from teabreak.engine.replay import Replay
from tests.engine.devices import TODAY, Device, Sums, Tab, run

DAY = TODAY.isoformat()


@pytest.fixture
def tab():
    return Tab(Device())


def friends_link(**query):
    return Tab(Device()).open(**query).play(1, 1, 1).link()


def scores(tab):
    return [result.score for result in tab.session.results]


@pytest.mark.parametrize("kind", ["daily", "challenge"])
def test_a_practice_counts_for_nothing_and_leads_back_to_what_it_was_part_of(tab, kind):
    query = {"daily": DAY} if kind == "daily" else {"challenge": friends_link()}
    whole = tab.open(**query).play(2, 2, 2).round
    tab.session.practise(Sums(0))
    tab.session.restart()
    tab.play(9)
    tab.open().play(9, 9)  # after leaving in the middle of it
    assert tab.round.standing is None
    assert scores(tab) == [6]

    tab.session.end_practice()
    assert tab.round.purpose == whole.purpose
    assert tab.round.game.record == whole.game.record.from_the_start()


def test_a_try_from_a_friends_round_on_todays_deal_changes_no_result(tab):
    tab.open(challenge=friends_link(daily=DAY)).play(2, 2, 2)
    assert scores(tab) == [6]
    before = list(tab.session.results)
    shown = Replay(Sums(tab.round.game.number, [1, 1, 1]).script)
    shown.seek(1)
    tab.session.try_from(shown.game)
    tab.play(9, 9)
    tab.session.restart()
    tab.play(9, 9, 9)
    assert tab.round.purpose.challenge.score == 3
    assert list(tab.session.results) == before


def test_a_try_on_another_deal_has_nothing_to_do_with_the_open_daily(tab):
    tab.open(daily=DAY).session.try_from(Sums(7, [5]))
    assert (tab.round.purpose.day, tab.round.purpose.is_counted) == ("", False)


@pytest.mark.parametrize("room", [2000, 1])
def test_a_challenge_on_a_days_deal_is_that_daily_until_it_is_done(tab, room):
    ann, bob = (Tab(Device()).open(daily=DAY).play(1, 1, 1).link(name, room) for name in "AB")
    purpose = tab.open(challenge=ann).play(2, 2, 2).round.purpose
    assert (purpose.day, purpose.challenge.sender, purpose.challenge.score) == (DAY, "A", 3)
    assert purpose.challenge.is_replayed == (room == 2000)
    assert tab.open(challenge=bob).play(9, 9, 9).round.purpose.day == ""
    assert tab.round.game.number == Tab(Device()).open(daily=DAY).round.game.number
    assert Dailies(tab.store, ["sums"]).result("sums", TODAY).score == 6


def test_a_link_cannot_pass_off_another_deal_as_the_days(tab):
    link = links.pack(Sums(5, [1, 1, 1]).record, day=DAY)
    assert tab.open(challenge=link).round.purpose.day == ""


def test_a_round_too_long_for_a_link_sends_its_deal_and_score(tab, monkeypatch):
    friend = Tab(Device()).open(seed="7").play(1, 2, 3)
    with monkeypatch.context() as patch:
        moves = tuple(Dice(1).below(n + 1) for n in range(3000))
        patch.setattr(Sums, "record", replace(friend.round.game.record, inputs=moves))
        link = friend.link()
    assert len(link) < 2000
    challenge = tab.open(challenge=link).round.purpose.challenge
    assert (challenge.score, challenge.is_replayed) == (6, False)
    assert tab.round.game.number == friend.round.game.number
    assert tab.play(1).open().round.purpose.challenge == challenge


def test_a_link_that_only_names_its_deal_is_no_good_once_the_dealing_has_changed(tab):
    named = tab.open(daily=DAY).play(1, 1, 1).link(room=1)
    assert run(tab.session.would_open(named, tab))
    tab.deal = lambda seed: Sums(0)
    assert not run(tab.session.would_open(named, tab))
    assert run(tab.session.would_open(tab.link(), tab))


def test_a_finished_daily_opens_on_its_result_again_after_a_passing_fault(tab):
    finished = tab.open(daily=DAY).play(2, 2, 2).round
    finished.mark_stuck()
    tab.open(round=finished.saved.branch)
    assert tab.open(daily=DAY).round.game.digits == [2, 2, 2]


def test_a_finished_daily_opens_on_the_round_that_counts(tab):
    tab.open(daily=DAY).play(1)
    tab.session.restart()
    tab.play(2, 2, 2)
    tab.session.restart()
    tab.play(9, 9, 9)
    tab.session.try_from(Sums(tab.round.game.number, [5]))
    assert tab.open(daily=DAY).round.game.digits == [2, 2, 2]
    assert Dailies(tab.store, ["sums"]).result("sums", TODAY).score == 6


def test_a_daily_played_twice_shows_its_first_score_everywhere(tab):
    tab.open(daily=DAY).play(2, 2, 2)
    tab.session.restart()
    results = tab.play(9, 9, 9).session.results
    assert results.latest_best().score == 6
    assert [result.score for result in results.by_kind()["daily"]] == [6]


def test_a_practice_that_format_2_stored_counts_for_nothing_either():
    def read(key, **fields):
        return unwrap(key, json.dumps({"format": 2, "data": fields})).data

    label = ["Canon in D", "Rhythm", "Hard"]
    assert read("result/leaves/a", label=[*label, "Practice"], outcome="won")["outcome"] is None
    assert read("result/leaves/a", label=label, outcome="won")["outcome"] == "won"
    assert read("rounds/leaves/a", label=[*label, "Practice"])["is_counted"] is False


def test_a_challenge_that_was_restarted_opens_on_its_result(tab):
    link = friends_link()
    tab.open(challenge=link).play(1)
    tab.session.restart()
    tab.play(2, 2, 2)
    assert tab.open(challenge=link).round.game.digits == [2, 2, 2]


def test_a_round_whose_rules_fail_is_kept_and_no_longer_bars_the_way(tab, monkeypatch):
    broken = tab.open().play(1).round.saved
    with monkeypatch.context() as patch:
        patch.setattr(Sums, "replay", lambda record: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            tab.open()
        assert tab.open().round.game.digits == []
    assert tab.open(round=broken.branch).round.game.digits == [1]
