import json
from pathlib import Path

import pytest

from benchmarks.leaves_skill import songs, wipe
from teabreak.core.record import Record
from teabreak.engine.game import IllegalMoveError
from teabreak.engine.replay import Replay
from teabreak.games.leaves import Difficulty, RhythmPlayer, RhythmRound, Round
from teabreak.games.leaves.listing import LISTING
from teabreak.games.leaves.rules.field import START, Point
from teabreak.games.leaves.rules.song_round import Move
from teabreak.media.songs.song import Listing, Song
from tests.leaves.moves import HANDS


@pytest.fixture
def deal(beat):
    def make(mode, difficulty=Difficulty.NORMAL, seconds=8, id="canon", is_stored=False, **options):
        song = Song(Listing(id, "A title", seconds), tuple(beat(4, seconds)))
        rules = LISTING.modes[mode].rules
        return rules.for_song(song, difficulty, 1, is_stored=is_stored, **options)

    return make


def watched(script, length=None):
    replay = Replay(script, length)
    replay.advance(1000)
    return replay


@pytest.mark.parametrize("mode", LISTING.modes)
def test_a_heart_that_has_not_moved_is_no_move_and_neither_is_time(deal, mode):
    game = deal(mode)
    with pytest.raises(IllegalMoveError):
        game.apply(Move(START))
    game.advance(60)
    assert not game.status.is_played
    game.apply(Move(Point(300, 300)))
    game.advance(6)
    assert LISTING.replay(game.record).status.is_played


@pytest.mark.parametrize("mode", LISTING.modes)
def test_the_computers_round_ends_and_is_watched_again_exactly(deal, mode):
    shown = watched(lambda: HANDS[mode](deal(mode)).script(), length=480)
    assert (shown.is_finished, shown.game.status.outcome) == (True, "won")
    again = watched(LISTING.replay(shown.game.record).script).game
    assert (again.record, again.status) == (shown.game.record, shown.game.status)
    assert again.score > 0


def test_a_record_of_release_1_opens_as_free_fall_and_is_kept_as_it_was():
    record = Record.from_json(json.loads(Path(__file__).with_name("recorded.json").read_text()))
    game = LISTING.replay(record)
    assert (game.mode, game.score, game.record) == ("free", 949, record)


def test_the_modes_have_their_own_bests_and_practice_has_none(deal):
    free, rhythm = deal("free"), deal("rhythm")
    assert (free.status.category, rhythm.status.category) == ("canon/normal", "canon/normal/rhythm")
    practice = LISTING.replay(rhythm.passage(range(100, 200)).record)
    assert (practice.status.is_ranked, practice.is_shareable) == (False, False)


def test_a_round_on_the_players_own_song_needs_it_and_cannot_be_sent(deal):
    game = LISTING.replay(deal("rhythm", id="abc", is_stored=True).record)
    assert (game.status.needs, game.status.label[0]) == ("songs/abc", "A title")
    assert not game.is_shareable


@pytest.mark.build
def test_a_hard_round_of_rhythm_on_any_built_in_song_fits_a_link():
    for song in songs([]):
        game = RhythmRound.for_song(song, Difficulty.HARD, 1, is_stored=False)
        RhythmPlayer(game).play()
        assert game.is_shareable, song.listing.id


@pytest.mark.parametrize("seconds", [0.6, 2, 5])
def test_in_free_fall_a_blind_wipe_gets_c_at_best_in_the_page_and_at_the_prompt(
    deal, beat, seconds
):
    def grade(played):
        path = wipe(380, seconds)
        while not played.is_over:
            played.steer(path(played.tick), 450)
            played.step()
        return played.grade

    assert grade(deal("free", seconds=30)) == grade(Round.new(beat(4, 30), 30, seed=1))
    assert grade(deal("free", seconds=30)) in "CD"


def test_a_variation_moves_the_leaves_and_keeps_their_notes(deal):
    first, second = (deal("rhythm", variation=name).deal.notes for name in ("one", "two"))
    assert first != second
    assert [note.tick for note in first] == [note.tick for note in second]


def test_the_shared_picture_shows_how_the_tree_fared(deal):
    idle = deal("rhythm", seconds=30)
    idle.advance(1800)
    assert idle.status.picture == "🥀🍂🍂🍂🍂🍂🍂"
    perfect = deal("rhythm", Difficulty.CALM)
    RhythmPlayer(perfect).play()
    assert perfect.status.picture == "🌸🍁🍁🍁🍁🍁🍁"
