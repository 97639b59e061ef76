"""All that is settled before a round starts: the tree, the cues and the leaves at stake."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from teabreak.core.fields import JsonObject, as_int, as_member, as_object, invalid
from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.field import TICKS_PER_SECOND, clamp
from teabreak.games.leaves.rules.free_fall.cues import MOST_AT_ONCE, Cue, cues_for
from teabreak.games.leaves.rules.free_fall.tuning import DENSITIES, TUNINGS, Tuning
from teabreak.games.leaves.rules.packing import pack, unpack
from teabreak.games.leaves.rules.song_round import LONGEST_SONG_SECONDS, SEEDS, ticks_in
from teabreak.games.leaves.rules.tree import MOST_LEAVES, USUAL_LEAVES, Tree
from teabreak.media.songs.song import Onset

_MOST_FALLS = 8 * LONGEST_SONG_SECONDS
_IDLE_LOSS = 0.46  # of the song. Short of half, since even a resting pointer catches a few.
_IDLE_MISSES = (0.3, 0.6)  # of all falls, for a song whose notes crowd into one half
_FEWEST_AT_STAKE = 8
_CALM_WORST = 0.7  # the share of the tree that Calm takes if nothing is caught


@dataclass(frozen=True)
class Deal:
    """``at_stake`` misses would strip the tree, so each one costs that share of its leaves."""

    difficulty: Difficulty
    tuning: Tuning
    tree: Tree
    cues: tuple[Cue, ...]
    song_ticks: int
    at_stake: int
    seed: int  # of the dice that pick leaves and their paths

    @classmethod
    def fit(
        cls, onsets: Iterable[Onset], seconds: float, difficulty: Difficulty, seed: int
    ) -> "Deal":
        seed %= SEEDS
        song_ticks = ticks_in(seconds)
        tuning = TUNINGS[difficulty]
        heard = [onset for onset in onsets if 0 <= onset.seconds < seconds]
        cues = cues_for(heard, DENSITIES[difficulty])
        at_stake = round(clamp(_stake(cues, song_ticks, tuning), _FEWEST_AT_STAKE, MOST_LEAVES))
        tree = Tree.grow(seed, max(USUAL_LEAVES, at_stake))
        return cls(difficulty, tuning, tree, cues, song_ticks, at_stake, seed)

    @property
    def first_tick(self) -> int:
        return 0

    @cached_property
    def to_catch(self) -> int:
        return _falls(self.cues)

    @property
    def can_be_lost(self) -> bool:
        return self.tuning.withers_below > 0

    def to_json(self) -> JsonObject:
        cues = pairwise([Cue(0, 0), *self.cues])
        return {
            "difficulty": self.difficulty.value,
            "tuning": self.tuning.to_json(),
            **self.tree.to_json(),
            "cues": pack((cue.tick - before.tick, cue.leaves) for before, cue in cues),
            "song_ticks": self.song_ticks,
            "at_stake": self.at_stake,
            "seed": self.seed,
        }

    @classmethod
    def from_json(cls, fields: JsonObject) -> "Deal":
        longest = LONGEST_SONG_SECONDS * TICKS_PER_SECOND
        song_ticks = as_int(fields.get("song_ticks"), "song_ticks", 1, longest)
        rows = unpack(fields.get("cues"), "cues", [(1, longest), (1, MOST_AT_ONCE)], _MOST_FALLS)
        cues = tuple(map(Cue, accumulate(wait for wait, _ in rows), (count for _, count in rows)))
        if _falls(cues) > _MOST_FALLS or any(cue.tick > song_ticks for cue in cues):
            raise invalid("cues")
        tree = Tree.from_json(fields)
        return cls(
            as_member(fields.get("difficulty"), "difficulty", Difficulty),
            Tuning.from_json(as_object(fields.get("tuning"), "tuning")),
            tree,
            cues,
            song_ticks,
            as_int(fields.get("at_stake"), "at_stake", 1, len(tree.leaves)),
            as_int(fields.get("seed"), "seed", 0, SEEDS - 1),
        )


def _stake(cues: Sequence[Cue], song_ticks: int, tuning: Tuning) -> float:
    """So many that a player who does nothing loses about halfway through the song."""
    falls = _falls(cues)
    if not tuning.withers_below:
        return falls / _CALM_WORST
    missed = _falls(cue for cue in cues if cue.tick + tuning.fall_ticks <= _IDLE_LOSS * song_ticks)
    fewest, most = (share * falls for share in _IDLE_MISSES)
    return clamp(missed, fewest, most) / (1 - tuning.withers_below / 100)


def _falls(cues: Iterable[Cue]) -> int:
    return sum(cue.leaves for cue in cues)
