"""Which round opens, what is saved, and what a result counts for."""

from dataclasses import replace

import pytest

from teabreak import DataError
from teabreak.engine.documents import RECORDS, ROUNDS
from teabreak.engine.replay import MOVE_SECONDS, Replay
from teabreak.engine.results import BestComparison
from teabreak.engine.rounds import Rounds, State
from tests.engine.devices import TODAY, Device, Sums, Tab, run


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def tab(device):
    return Tab(device).open()


def scores(device, state=State.UNFINISHED):
    return [saved.score for saved in device.rounds() if saved.state is state]


def friends_link(*digits):
    return Tab(Device()).open().play(*digits).link()


def test_no_way_of_starting_a_round_costs_the_one_before(device, tab):
    tab.play(1)
    tab.open(seed="1").play(2)
    tab.open(daily=TODAY.isoformat()).play(3)
    tab.open(challenge=friends_link(1, 1, 1)).play(4)
    tab.session.restart()
    tab.play(5)
    tab.session.start(Sums(7))
    assert scores(device) == [5, 4, 3, 2, 1]
    assert Tab(device).open().round.game.digits == [5]


def test_a_daily_and_each_challenge_come_back_where_they_were_left(tab):
    first, second = friends_link(1, 1, 1), friends_link(2, 2, 2)
    places = [{"challenge": first}, {"challenge": second}, {"daily": TODAY.isoformat()}]
    for digit, query in enumerate(places):
        tab.open(**query).play(digit)
    assert [tab.open(**query).round.game.digits for query in places] == [[0], [1], [2]]
    assert tab.open(challenge=second).round.purpose.challenge.score == 6


def test_a_deal_that_was_only_looked_at_comes_back_but_is_not_unfinished(device, tab):
    dealt = tab.round.game.number
    assert Tab(device).open().round.game.number == dealt
    for seed in "123":
        tab.open(seed=seed)
    assert [saved.state for saved in device.rounds()] == [State.NEW]


def test_a_finished_round_reopens_at_its_result_and_can_be_undone(device, tab):
    tab.play(1, 2, 3)
    again = Tab(device).open(round=tab.round.saved.branch)
    assert again.round.game.is_over
    assert not again.round.play(4)
    assert again.round.undo()
    assert scores(device) == [3]
    assert [result.score for result in again.play(3).session.results] == [6]
    again.round.undo()
    assert [result.score for result in again.play(9).session.results] == [6, 12]
    assert scores(device, State.FINISHED) == [12]


def test_an_older_tab_follows_and_never_writes_over_a_newer_one(device, tab):
    tab.play(1)
    Tab(device).open().play(2)
    tab.round.mark_helped()
    tab.round.pause()
    assert scores(device) == [3]
    assert tab.hear()
    assert tab.round.game.digits == [1, 2]


def test_two_tabs_that_both_play_leave_both_versions(device, tab):
    tab.play(1)
    Tab(device).open().play(2)
    tab.play(5)
    assert not tab.hear()
    assert scores(device) == [6, 3]


def test_a_round_opens_as_it_is_now_though_word_of_it_has_yet_to_come(device, tab):
    tab.play(1)
    slow = Tab(device)
    tab.play(2)
    assert slow.open().round.game.digits == [1, 2]
    assert slow.warnings == []


def test_every_round_with_a_move_in_it_is_kept(device, tab):
    for seed in range(55):
        tab.open(seed=str(seed)).play(1, 1, 1)
        tab.open(seed=str(seed)).play(1)
    assert (len(scores(device)), len(scores(device, State.FINISHED))) == (55, 55)
    assert len([key for key in device.texts if key.startswith(RECORDS)]) == 110
    assert len(list(tab.session.results)) == 55
    assert tab.store.keys(RECORDS) == []


@pytest.mark.parametrize("years", [5, -5])
def test_a_wrong_date_changes_neither_later_dates_nor_the_order(device, tab, years):
    now = 1_893_499_200_000
    for digit, when in enumerate([now, now + years * 365 * 86_400_000, now + 1]):
        tab.store.clock = lambda when=when: when
        tab.open(seed="1").play(digit, 0, 0)
        tab.open(seed="2").play(digit)
    later = Tab(device).open()
    assert later.round.game.digits == [2]
    assert [result.score for result in later.session.results] == [0, 1, 2]
    assert list(later.session.results)[-1].when == now + 1
    assert scores(device, State.FINISHED) == [2, 1, 0]


def test_playing_reads_no_earlier_round_or_result_twice(tab, monkeypatch):
    for seed in range(50):
        tab.open(seed=str(seed)).play(1, 1, 1)
    keys, read = [], tab.store.read
    monkeypatch.setattr(tab.store, "read", lambda key, parse: keys.append(key) or read(key, parse))
    assert tab.open().play(2, 2, 2).round.standing.is_new_best
    assert 0 < len(keys) < 15


def test_what_another_tab_writes_during_a_read_is_not_forgotten(device, tab):
    slow = Tab(device)
    read_all = slow.read_all

    async def read_as_the_other_plays(*, records):
        texts = await read_all(records=records)
        tab.play(4)
        slow.hear()
        return texts

    slow.read_all = read_as_the_other_plays
    run(slow.store.refresh())
    assert [saved.score for saved in Rounds(slow.store, "sums").all()] == [4]


def test_help_with_a_deal_marks_every_later_round_on_it_and_its_link(device, tab):
    today = TODAY.isoformat()
    tab.open(daily=today).play(1, 1, 1)
    tab.round.mark_helped()
    assert not tab.round.is_helped
    later = Tab(device).open(daily=today)
    later.session.restart()
    later.play(9, 9, 9)
    results = later.session.results
    assert [(each.score, each.is_helped) for each in results] == [(3, False), (27, True)]
    assert results.latest_best().score == 3
    assert Tab(Device()).open(challenge=later.link()).round.purpose.challenge.is_helped


def test_playing_on_from_a_replay_is_helped_and_leaves_the_round(device, tab):
    replay = Replay(tab.play(1, 2, 3).round.game.script)
    replay.seek(2)
    tab.session.try_from(replay.game)
    assert tab.play(9).round.is_helped
    assert scores(device, State.FINISHED) == [12, 6]


def test_a_result_stands_against_others_of_its_kind_only(tab):
    assert tab.play(2, 2, 2).round.standing == BestComparison(6, is_new_best=False, is_first=True)
    assert tab.open().play(1, 1, 1).round.standing == BestComparison(6, is_new_best=False)
    assert tab.open().play(3, 3, 3).round.standing == BestComparison(9, is_new_best=True)
    assert tab.open(challenge=friends_link(0, 0, 0)).play(9, 9, 9).round.standing.is_first
    assert tab.session.results.best("sums").score == 9


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"daily": "2030-01-11"}, "still to come"),
        ({"daily": "soon"}, "must be a date"),
        ({"round": "gone"}, "no longer"),
        ({"challenge": "1abc"}, "cut short"),
    ],
)
def test_an_address_that_names_no_round_says_why(tab, query, cause):
    with pytest.raises(DataError, match=cause):
        tab.open(**query)


def test_what_could_not_be_written_goes_with_the_next_write(device, tab):
    device.is_full = True
    tab.play(1, 2, 3).open().play(4)
    assert scores(device) == []
    assert tab.open().round.game.digits == [4]
    device.is_full = False
    tab.play(1)
    assert (scores(device), scores(device, State.FINISHED)) == ([5], [6])


def test_a_round_that_was_open_during_an_erasure_is_not_saved_again(device, tab):
    tab.play(1)
    device.texts.clear()
    tab.store.forget_everything()
    tab.play(2).leave()
    assert device.texts == {}


def test_a_round_waits_out_of_sight_while_its_song_is_deleted(device):
    class Sung(Sums):
        @property
        def status(self):
            return replace(super().status, needs="songs/one")

    tab = Tab(device, lambda seed: Sung(seed))
    tab.store.write({"songs/one": {}})
    tab.open(Sung).play(1)
    tab.store.write({"songs/one": None})
    assert tab.session.rounds.playable(State.UNFINISHED) == []
    assert tab.open(Sung).round.game.digits == []
    tab.store.write({"songs/one": {}})
    assert tab.open(Sung).round.game.digits == [1]


def test_a_round_that_could_not_be_shown_is_only_listed_until_it_opens_again(device, tab):
    stuck = tab.play(1).round
    stuck.mark_stuck()
    assert tab.open().round.game.digits == []
    tab.open(round=stuck.saved.branch)
    assert tab.open().round.game.digits == [1]
    tab.round.mark_stuck()
    assert tab.open().round.game.digits == []


@pytest.mark.parametrize("prefix", [ROUNDS, RECORDS])
@pytest.mark.parametrize(
    "damage", [lambda text: text[:-9], lambda text: text.replace("[7]", "[70]")]
)
def test_a_damaged_round_is_set_aside_and_the_one_before_opens(device, tab, prefix, damage):
    tab.play(1).open(seed="1").play(7)
    key = prefix + tab.round.saved.name
    device.texts[key] = damage(device.texts[key]).replace('"score":7', '"score":"7"')
    later = Tab(device).open()
    assert later.round.game.digits == [1]
    assert f"damaged/{key}" in device.texts
    assert "set aside" in later.warnings[0]


def test_a_discarded_round_can_be_put_back(device, tab):
    rounds = tab.play(4).session.rounds
    loaded = run(rounds.load(tab.round.saved))
    rounds.discard(loaded[0])
    tab.leave()
    assert device.texts == {}
    rounds.put_back(*loaded)
    assert tab.open().round.game.digits == [4]


def test_a_replay_goes_at_its_own_pace_and_to_any_move():
    replay = Replay(Sums(1, [1, 2, 3]).script)
    replay.advance(1.5 * MOVE_SECONDS)
    assert (replay.game.digits, replay.coming.move, replay.length) == ([1], 2, 3)
    replay.seek(3)
    assert replay.is_finished
    replay.seek(0)
    replay.is_paused = True
    replay.advance(10)
    assert replay.game.digits == []
