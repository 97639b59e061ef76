import json
from datetime import date
from pathlib import Path

import pytest

from benchmarks.leaves_fairness import songs
from benchmarks.leaves_skill import wipe
from teabreak.core.dice import Dice
from teabreak.core.record import Record
from teabreak.engine.game import IllegalMoveError
from teabreak.engine.replay import Replay
from teabreak.games.leaves import Difficulty, Round
from teabreak.games.leaves.difficulty import Mode
from teabreak.games.leaves.field import START, Point
from teabreak.games.leaves.game import GAME, Preset, daily_song_id
from teabreak.games.leaves.trail import Move
from teabreak.media.songs.song import Listing, Song


@pytest.fixture
def deal(beat):
    def make(mode, difficulty=Difficulty.NORMAL, seconds=8, id="canon", **options):
        song = Song(Listing(id, "A title", seconds), tuple(beat(4, seconds)))
        return GAME.deal(Dice(1), Preset(song, mode, difficulty, **options))

    return make


def watched(game, seconds=1000):
    replay = Replay(game.script)
    replay.advance(seconds)
    return replay


@pytest.mark.parametrize("mode", Mode)
def test_a_heart_that_has_not_moved_is_no_move_and_neither_is_time(deal, mode):
    game = deal(mode)
    with pytest.raises(IllegalMoveError):
        game.play(Move(START, jump=False))
    game.advance(60)
    assert not game.status.is_played
    game.play(Move(Point(300, 300), jump=False))
    game.advance(6)
    assert GAME.replay(game.record).status.is_played


@pytest.mark.parametrize("mode", Mode)
def test_the_computers_round_ends_and_is_watched_again_exactly(deal, mode):
    shown = watched(deal(mode).demonstration())
    assert (shown.is_finished, shown.game.status.outcome) == (True, "won")
    again = watched(GAME.replay(shown.game.record)).game
    assert (again.record, again.status) == (shown.game.record, shown.game.status)
    assert again.score > 0


def test_a_record_of_release_1_opens_as_free_fall_and_is_kept_as_it_was():
    record = Record.from_json(json.loads(Path(__file__).with_name("recorded.json").read_text()))
    game = GAME.replay(record)
    assert (game.mode, game.score, game.record) == (Mode.FREE_FALL, 949, record)


def test_the_modes_have_their_own_bests_and_practice_has_none(deal):
    free, rhythm = deal(Mode.FREE_FALL), deal(Mode.RHYTHM)
    assert free.status.category == "canon/normal" != rhythm.status.category
    practice = GAME.replay(rhythm.practice(range(100, 200)).record)
    assert (practice.status.is_ranked, practice.is_shareable) == (False, False)


def test_a_round_on_the_players_own_song_needs_it_and_cannot_be_sent(deal):
    game = GAME.replay(deal(Mode.RHYTHM, id="abc", is_stored=True).record)
    assert (game.status.needs, game.status.label[0]) == ("songs/abc", "A title")
    assert not game.is_shareable


@pytest.mark.parametrize("song", list(songs([])), ids=lambda song: song.listing.id)
def test_a_hard_round_of_rhythm_on_a_built_in_song_fits_a_link(song):
    game = GAME.deal(Dice(1), Preset(song, Mode.RHYTHM, Difficulty.HARD))
    assert watched(game.demonstration()).game.is_shareable


@pytest.mark.parametrize("seconds", [0.6, 2, 5])
def test_in_free_fall_a_blind_wipe_gets_c_at_best_but_the_released_call_is_as_it_was(
    deal, beat, seconds
):
    def grade(played, path):
        while not played.is_over:
            played.steer(path(played.tick), 450)
            played.step()
        return played.grade

    assert grade(deal(Mode.FREE_FALL, seconds=30).round, wipe(380, seconds)) in "CD"
    assert grade(Round.new(beat(4, 30), 30, seed=1), wipe(450, 0.6)) in "SAB"


def test_the_daily_is_the_same_for_everyone_and_its_chart_varies_with_the_date(beat):
    song = Song(Listing("canon", "", 30), tuple(beat(4, 30)))
    days = [date(2026, 3, 1), date(2026, 3, 1), date(2026, 3, 2)]
    first, same, following = (GAME.daily_on(song, day) for day in days)
    assert (first.mode, first.record) == (Mode.RHYTHM, same.record)
    assert first.round.deal.notes != following.round.deal.notes
    assert daily_song_id(days[1]) != daily_song_id(days[2])


def test_the_shared_picture_shows_how_the_tree_fared(deal):
    idle = deal(Mode.RHYTHM, seconds=30)
    idle.advance(1800)
    assert idle.status.picture == "🥀🍂🍂🍂🍂🍂🍂"
    perfect = deal(Mode.RHYTHM, Difficulty.CALM)
    assert watched(perfect.demonstration()).game.status.picture == "🌸🍁🍁🍁🍁🍁🍁"
