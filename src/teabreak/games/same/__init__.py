r"""SameGame: remove groups of balls of one colour, and try to leave none.

>>> board = Board.parse("112\n332")
>>> group = board.group_at(column=0, row=0)
>>> len(group), len(board.groups())
(2, 3)
>>> print(board.remove(group))
..2
112

A ``Round`` adds the score, undo and the record. A dealt board comes with a line that clears it:

>>> from teabreak import Dice
>>> game = Round(CLASSIC.deal(Dice(1)))
>>> for column, row in game.deal.proof:
...     move = game.play(column, row)
>>> game.verdict
<Verdict.CLEARED: 0>
>>> Round.replay(game.record).score == game.score
True
"""

from teabreak.engine.game import IllegalMoveError
from teabreak.games.same.rules.board import Board, Group, Move
from teabreak.games.same.rules.deal import (
    CLASSIC,
    SMALL,
    TALL,
    TOURNAMENT,
    Deal,
    Recipe,
    daily_deal,
)
from teabreak.games.same.rules.limits import BoardError
from teabreak.games.same.rules.round import Round, Verdict
from teabreak.games.same.rules.scoring import Scoring

__all__ = [
    "CLASSIC",
    "SMALL",
    "TALL",
    "TOURNAMENT",
    "Board",
    "BoardError",
    "Deal",
    "Group",
    "IllegalMoveError",
    "Move",
    "Recipe",
    "Round",
    "Scoring",
    "Verdict",
    "daily_deal",
]
