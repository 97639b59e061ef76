import json
from pathlib import Path

import pytest

from benchmarks.leaves_skill import wipe
from buildkit.score_notes import song_of
from teabreak.core.fields import DataError
from teabreak.core.record import Record
from teabreak.core.scores import Result
from teabreak.engine.game import IllegalMoveError
from teabreak.engine.links import LONGEST_ADDRESS, Challenge, challenge_link
from teabreak.engine.replay import Replay
from teabreak.games.leaves import Difficulty, Round
from teabreak.games.leaves.listing import LISTING, read_deal_query
from teabreak.games.leaves.rules.field import START, Point
from teabreak.games.leaves.rules.song_round import Move, stars_of
from teabreak.media.songs.built_in import BUILT_IN_SONGS
from teabreak.media.songs.song import Listing, Song
from tests.leaves.moves import HANDS


@pytest.fixture
def deal(beat):
    def make(mode, difficulty=Difficulty.NORMAL, seconds=8, id="canon", is_stored=False):
        song = Song(Listing(id, "A title", seconds), tuple(beat(4, seconds)))
        rules = LISTING.modes[mode].rules
        return rules.for_song(song, difficulty, 1, is_stored=is_stored)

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
    practice.advance(300)
    assert (practice.is_over, practice.status.stars) == (True, None)


def test_a_round_on_the_players_own_song_needs_it_and_cannot_be_sent(deal):
    game = LISTING.replay(deal("rhythm", id="abc", is_stored=True).record)
    assert (game.status.needs, game.status.label[0]) == ("songs/abc", "A title")
    assert not game.is_shareable


@pytest.mark.parametrize("mode", LISTING.modes)
@pytest.mark.parametrize("piece", BUILT_IN_SONGS, ids=lambda piece: piece.id)
def test_a_challenge_on_any_built_in_song_fits_a_link_and_makes_the_same_deal(piece, mode):
    rules = LISTING.modes[mode].rules
    game = rules.for_song(song_of(piece.id), Difficulty.HARD, 2**47 + 5, is_stored=False)
    HANDS[mode](game).play()
    room = LONGEST_ADDRESS - 100
    link, _ = challenge_link(game, room, is_helped=False, sender="茉莉", day="")
    challenge = Challenge.read(link, LISTING.replay)
    assert (len(link) <= room, challenge.score) == (True, game.score)
    song, rules, difficulty, seed = read_deal_query(challenge.query or game.deal_query)
    dealt = rules.for_song(song_of(song), difficulty, seed, is_stored=False)
    assert dealt.deal_id == challenge.deal_id


@pytest.mark.parametrize("wrong", [{"seed": "x"}, {"mode": "fast"}, {"difficulty": ""}])
def test_an_address_with_a_seed_must_name_the_whole_deal(deal, wrong):
    with pytest.raises(DataError, match="seed"):
        read_deal_query({**deal("free").deal_query, **wrong})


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


@pytest.mark.parametrize("mode", LISTING.modes)
def test_the_stars_follow_the_grade_and_come_only_at_the_end(deal, mode):
    earned = {}
    for gives_up_at in (0, 0.55, 0.65, 0.75, 0.85, 0.97, 2):
        game = deal(mode, seconds=40)
        hand = HANDS[mode](game)
        while not game.is_over and game.seconds < 40 * gives_up_at:
            hand.steer()
            game.step()
        assert game.is_over or game.status.stars is None
        game.advance(3000)
        earned.setdefault(game.grade.replace("S", "A"), set()).add(game.status.stars)
    assert earned == {"D": {0}, "C": {1}, "B": {2}, "A": {3}}


def test_a_result_from_before_stars_gets_them_from_its_grade():
    assert [stars_of(Result("", 1, {"grade": grade})) for grade in "SABCD"] == [3, 3, 2, 1, 0]
