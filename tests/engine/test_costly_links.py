"""A link may ask for only so much work. ``benchmarks.links`` times the same links in the page."""

from importlib import import_module

import pytest

from benchmarks.leaves_skill import songs
from teabreak import DataError, Dice, Record, kit
from teabreak.core import effort
from teabreak.engine import links, listing
from teabreak.games import chain
from teabreak.games.leaves import AutoPlayer, Difficulty, Round
from teabreak.kit.inputs import Wait, input_to_json
from teabreak.kit.round import rules_of
from tests.engine import costly_records
from tests.engine.devices import Device, Tab


def rules(game):
    return import_module(f"teabreak.games.{game}.listing").LISTING


def open_link(record, game=None):
    return Tab(Device()).open(game or rules(record.game), challenge=links.pack(record))


def steps_of(record):
    with effort.limited() as allowance:
        assert rules(record.game).replay(record).is_over
    return effort.MOST_STEPS - allowance.steps


def test_a_link_that_asks_for_too_much_is_refused():
    for record in costly_records.too_costly().values():
        with pytest.raises(DataError, match="too long to replay"):
            open_link(record)


def test_the_longest_rounds_that_the_rules_allow_open():
    for record in costly_records.costly().values():
        assert open_link(record).round.purpose.challenge.record.game == record.game


def test_the_players_own_round_has_no_limit():
    assert rules("chain").replay(costly_records.slow_chain(10)).is_over


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.build
def test_real_free_fall_on_the_longest_song_is_well_within_the_limit(difficulty):
    song = max(songs([]), key=lambda song: song.listing.seconds)
    careful, idle = (Round.for_song(song, difficulty, 1, is_stored=False) for _player in range(2))
    AutoPlayer(careful).play()
    while not idle.is_over:
        idle.steer(5, 5 + idle.tick % 2)
        idle.step()
    assert max(steps_of(careful.record), steps_of(idle.record)) < 0.7 * effort.MOST_STEPS


def test_a_real_chain_on_the_fullest_level_is_well_within_the_limit():
    for seed in range(10):
        game = chain.Round(chain.JOURNEY[-1].deal(Dice(seed)))
        game.apply((400, 250))
        assert steps_of(game.record) < 0.7 * effort.MOST_STEPS


@pytest.mark.parametrize("hides_faults", [True, False])
def test_an_authors_game_is_stopped_when_its_time_is_up(monkeypatch, hides_faults):
    ticks = []

    class Slow(kit.Game):
        id = "slow"
        ticks_per_second = 60

        def deal(self, dice, preset): ...
        def play(self, move): ...
        def show(self): ...

        def tick(self):
            ticks.append(self)

    monkeypatch.setattr("time.perf_counter", lambda: len(ticks) / 100)
    an_hour = Record(
        "slow", {"version": 1, "preset": "", "seed": 1}, (input_to_json(Wait(216_000)),)
    )
    mode = listing.Mode("", rules_of(Slow, hides_faults=hides_faults), "")
    with pytest.raises(DataError, match="too long to replay"):
        open_link(an_hour, listing.Listing("slow", {"": mode}))
    assert len(ticks) < 200
