"""Falling Leaves: catch the leaves that a song shakes from a tree.

>>> beat = [Onset(seconds=n / 2, strength=0.5) for n in range(1, 60)]
>>> idle = Round.new(beat, seconds=30, seed=1)
>>> while not idle.is_over:
...     events = idle.step()
>>> idle.is_lost
True
>>> watched = Round.new(beat, seconds=30, difficulty=Difficulty.NORMAL, seed=1)
>>> AutoPlayer(watched).play()
>>> watched.is_won, watched.grade
(True, 'S')
>>> Round.replay(watched.record).score == watched.score
True

That is Free fall. In Rhythm, a leaf can be caught only on its note:

>>> rhythm = RhythmRound.new(beat, seconds=30, difficulty=Difficulty.CALM)
>>> RhythmPlayer(rhythm).play()
>>> rhythm.is_won
True
"""

from teabreak.games.leaves.rules.difficulty import Difficulty
from teabreak.games.leaves.rules.free_fall.auto_player import AutoPlayer
from teabreak.games.leaves.rules.free_fall.round import Round
from teabreak.games.leaves.rules.rhythm.auto_player import RhythmPlayer
from teabreak.games.leaves.rules.rhythm.round import RhythmRound
from teabreak.media.songs.song import Onset

__all__ = ["AutoPlayer", "Difficulty", "Onset", "RhythmPlayer", "RhythmRound", "Round"]
