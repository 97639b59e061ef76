from datetime import date, timedelta

import pytest

from benchmarks.daily.leaves import dealt_on
from benchmarks.leaves_skill import caught_by_keys
from buildkit.score_notes import song_of
from teabreak.core.names import fingerprint
from teabreak.games.leaves import Difficulty, RhythmRound
from teabreak.games.leaves.rules.rhythm.daily import passages_of, song_id_of

MONDAY = date(2026, 1, 5)
DAYS = [MONDAY + timedelta(count) for count in range(365)]


@pytest.fixture(scope="module")
def year():
    return [dealt_on(day) for day in DAYS]


def test_a_day_never_changes(year):
    assert fingerprint("".join(game.deal_id for game in year)) == "a951c65f50ab37a4"


def test_each_day_is_about_a_minute_and_another_passage_than_its_song_last_had(year):
    for game, again in zip(year, year[8:], strict=False):
        deal = game.deal
        assert 52 <= (deal.song_ticks - deal.first_tick) / 60 <= 74
        assert game.song == again.song
        assert (deal.first_tick, deal.song_ticks) != (again.deal.first_tick, again.deal.song_ticks)
        assert RhythmRound.replay(game.record).deal == deal


@pytest.mark.parametrize("day", DAYS[:8], ids=song_id_of)
def test_a_passage_is_cut_between_notes_and_lies_inside_its_song(day):
    song = song_of(song_id_of(day))
    for start, end in passages_of(song):
        assert 0 <= start < end <= song.listing.seconds
        assert not [each for each in song.onsets if 0 <= end - each.seconds < 0.05]


def test_the_week_climbs_and_three_stars_can_always_be_had(year):
    order = [(list(Difficulty).index(g.deal.difficulty), -g.deal.heart_size) for g in year[:7]]
    assert order == sorted(set(order))
    assert {caught_by_keys(game) for game in year[:56:3]} == {1}


def test_a_daily_plays_to_its_end_and_counts_though_nothing_is_caught():
    game = dealt_on(DAYS[6])
    game.steer(50)
    game.advance(5000)
    status = game.status
    assert (game.tick, status.outcome, status.stars) == (game.deal.song_ticks, "over", 0)
    assert (status.is_ranked, game.is_shareable, game.life > 0.25) == (True, True, True)
    practice = game.passage(game.worst_passage())
    assert game.deal.first_tick - 1 <= practice.tick
    assert not practice.status.is_ranked
