"""Chain Reaction: one shot, and every ball that touches a blast becomes one.

The field is 800 by 500 units and the clock ticks 30 times a second.

>>> from teabreak import Dice
>>> attempt = Round(JOURNEY[4].deal(Dice(1)))
>>> attempt.advance(60)
>>> attempt.shoot(400, 250)
>>> attempt.finish()
>>> attempt
<Round of journey level 5 at tick 744: 18 of 25 burst, target 7>
>>> attempt.is_won, attempt.stars, attempt.score
(True, 2, 880)
>>> Round.replay(attempt.record).score
880
"""

from teabreak.games.chain.rules.field import Shot
from teabreak.games.chain.rules.levels import EXPERT, JOURNEY, Layout, Level, LevelMode
from teabreak.games.chain.rules.round import Round

__all__ = ["EXPERT", "JOURNEY", "Layout", "Level", "LevelMode", "Round", "Shot"]
