"""All that a game in one file imports. ``teabreak new NAME`` writes one to start from.

>>> class Countdown(Game):
...     id = "countdown"
...     title = "Countdown"
...
...     def deal(self, dice, preset):
...         self.left = 3 + dice.below(5)
...
...     def play(self, move):
...         self.left -= 1
...         if not self.left:
...             self.outcome = "won"
...
...     def show(self):
...         return Grid([[Cell(str(self.left), move="press")]])
>>> check(Countdown)
"""

from teabreak.core.dice import Dice
from teabreak.core.trig import cos, sin
from teabreak.engine.game import IllegalMoveError
from teabreak.kit.checking import CheckError, check
from teabreak.kit.drawing import (
    Button,
    Cell,
    Circle,
    Colour,
    Grid,
    Group,
    Line,
    Polygon,
    Rect,
    Scene,
    Shape,
    Sprite,
    Text,
)
from teabreak.kit.game import Game, Levels
from teabreak.kit.inputs import Move

__all__ = [
    "Button",
    "Cell",
    "CheckError",
    "Circle",
    "Colour",
    "Dice",
    "Game",
    "Grid",
    "Group",
    "IllegalMoveError",
    "Levels",
    "Line",
    "Move",
    "Polygon",
    "Rect",
    "Scene",
    "Shape",
    "Sprite",
    "Text",
    "check",
    "cos",
    "sin",
]
