"""Pairs: turn two cards at a time, and find every picture's twin before the clock runs out.

Cards are numbered from 0, row by row. Time passes only when you say so.

>>> game = Round(Deal.parse("cat fox\\nfox cat"))
>>> game.skip_preview()
>>> game.flip(0).name, game.flip(1).name
('FIRST', 'MISS')
>>> print(game)
cat fox
?   ?
>>> game.wait(milliseconds=2000)
>>> game.flip(1).name, game.flip(2).name
('FIRST', 'MATCH')
>>> print(game)
? .
. ?
>>> game.moves, game.seconds_left, game.is_over
(2, 18, False)
"""

from teabreak.games.pairs.rules.cards import CardState, Flip, Sighting
from teabreak.games.pairs.rules.deal import Deal, Size
from teabreak.games.pairs.rules.round import Phase, Round
from teabreak.games.pairs.rules.settings import Opponent, Rules

__all__ = ["CardState", "Deal", "Flip", "Opponent", "Phase", "Round", "Rules", "Sighting", "Size"]
