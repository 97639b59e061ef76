"""Records that fit in a link and ask the rules for as much work as they can."""

from dataclasses import replace

from teabreak import Record
from teabreak.games.chain.rules import notation
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.field import Point
from teabreak.games.leaves.rules.free_fall.cues import Cue
from teabreak.games.leaves.rules.free_fall.deal import Deal
from teabreak.games.leaves.rules.packing import pack
from teabreak.games.leaves.rules.song_round import LONGEST_SONG_SECONDS
from teabreak.games.leaves.rules.tree import MOST_LEAVES, Leaf
from teabreak.games.pairs import Round as PairsRound
from teabreak.games.pairs import Size
from teabreak.games.same import Board, Round, Scoring
from teabreak.games.same.rules.deal import Deal as SameDeal
from tests.pairs.moves import animals

LONGEST_SONG = 60 * LONGEST_SONG_SECONDS


def free_fall(*, leaves, cues, moving=False):
    deal = Deal.fit([], LONGEST_SONG_SECONDS, Difficulty.CALM, 1)
    deal = replace(
        deal,
        tuning=replace(deal.tuning, fall_ticks=600, reach=0),
        tree=replace(deal.tree, leaves=(Leaf(Point(100, 100), 1),) * leaves),
        cues=tuple(Cue(tick, 1) for tick in cues),
        at_stake=leaves,
    )
    moves = pack([(2, 1, 0), (0, -1, 0)] * (25_000 if moving else 0))
    return Record("leaves", {**deal.to_json(), "song": "canon"}, (LONGEST_SONG, moves))


def rhythm():
    setup = {"mode": "rhythm", "song": "canon", "difficulty": "calm", "practice": False, "seed": 1}
    setup |= {"song_ticks": LONGEST_SONG, "first_tick": 0, "heart_size": 100, "at_stake": 9600}
    setup["notes"] = pack([(1, 500, 20)] + [(6, 500, 20)] * 9599)
    return Record("leaves", setup, (LONGEST_SONG, pack([(0,)] * 19_200)))


def slow_chain(radius):
    """A row of still balls, each of which bursts only when its neighbour's blast is full."""
    step = radius + 7
    across = 760 // step
    places = [(n % across, n // across) for n in range(notation.MOST_BALLS)]
    balls = [[20 + step * x, min(20 + 2 * step * y, 480), 0, 0, 8, 0] for x, y in places]
    stages = [notation.LONGEST_STAGE] * 3
    setup = {"mode": "journey", "level": 1, "goals": [1, 2, 3], "blast": [radius, *stages]}
    return Record("chain", {**setup, "balls": balls}, ([20, 20, 0],))


def pairs():
    """The same two wrong cards, again and again."""
    setup = PairsRound(animals(Size(6, 6), seed=1)).record.setup
    wrong = next(
        card for card, picture in enumerate(setup["cards"]) if picture != setup["cards"][0]
    )
    turns = ([0, 0], [0, wrong], [0, 35], [0, 34]) * 7000
    return Record("pairs", setup, ([0, "skip"], *turns, [setup["clock"]]))


def same():
    """The largest board, cleared two balls at a time."""
    rows = ["".join(str(1 + (x + 2 * (y // 2)) % 5) for x in range(30)) for y in range(30)]
    played = Round(SameDeal(Board.parse("\n".join(rows)), Scoring.STANDARD))
    while not played.is_over:
        played.play(*played.board.groups()[-1].cells[0])
    return played.record


def too_costly() -> dict[str, Record]:
    return {
        "Free fall under a full sky": free_fall(leaves=2000, cues=range(1, 7000), moving=True),
        "Free fall on a huge tree": free_fall(leaves=MOST_LEAVES, cues=range(1, 50_000, 7)),
        "a slow chain": slow_chain(10),
    }


def costly() -> dict[str, Record]:
    """The rules' other limits keep these within reach."""
    return {
        "Free fall to a silent song": free_fall(leaves=100, cues=[]),
        "the longest Rhythm": rhythm(),
        "the longest Pairs": pairs(),
        "the largest SameGame": same(),
    }
