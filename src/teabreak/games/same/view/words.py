"""How to play, the result, and what a screen reader hears."""

from teabreak.browser import page
from teabreak.core.translation import _, ngettext
from teabreak.games.same.marbles import MARBLES
from teabreak.games.same.rules.board import Group, Move
from teabreak.games.same.rules.round import Round
from teabreak.games.same.rules.scoring import Scoring


def paragraphs(is_one_tap: bool) -> list[str]:
    by_touch = _(
        "Hold a finger on a group to see its points, and lift it to remove the group. "
        "To change your mind, slide off the board. Pinch to zoom a large board."
    )
    return [
        _(
            "Two or more balls of one colour that touch side to side are a group. Remove a group "
            "and the balls above it fall; empty columns close to the left. The round ends when no "
            "group is left."
        ),
        _(
            "Save one colour and remove the others, so that it gathers into one large group. "
            "After a round, Review shows which moves cost the most."
        ),
        *([by_touch] if page.is_touch_screen() and is_one_tap else []),
        _(
            "Big groups pay best. Classic scoring gives 40 points for 2 balls and 600 for 10. "
            "Standard scoring gives 0 for 2 and 64 for 10, and 1,000 more for clearing the board."
        ),
        _(
            "Every board we deal can be cleared, except in Tournament. Undo is free. Hints will "
            "lead you to a clear, but rounds with hints have their own bests."
        ),
    ]


def keys() -> dict[str, str]:
    return {
        "← ↑ ↓ →": _("Move around the board"),
        "G": _("Go to the next group"),
        "Enter": _("Remove the group"),
        "Z": _("Zoom in or out"),
        "B": _("To the last position known to be clearable"),
    }


def balls_left(played: Round) -> str:
    balls = len(played.board)
    left = ngettext("{balls} ball left.", "{balls} balls left.", balls).format(balls=balls)
    return left if balls else _("All cleared!")


def group(balls: Group, scoring: Scoring) -> str:
    return _("{colour}, group of {balls}, {points} points").format(
        colour=_(MARBLES[balls.colour].name), balls=len(balls), points=scoring.points(len(balls))
    )


def figures(played: Round) -> str:
    return _("Score {score}, groups {groups}, balls left {balls}.").format(
        score=played.score, groups=len(played.board.groups()), balls=len(played.board)
    )


def hint(move: Move, scoring: Scoring) -> str:
    return _("Hint: {group}, in column {column}, row {row} from the top.").format(
        group=group(move.group, scoring),
        column=move.cell[0] + 1,
        row=move.before.height - move.cell[1],
    )
