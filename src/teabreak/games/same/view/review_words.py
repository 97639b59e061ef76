"""What the review says of one move."""

from teabreak.core.translation import N_, _
from teabreak.games.same.marbles import MARBLES
from teabreak.games.same.reasons import Cause
from teabreak.games.same.review import MoveCost, Review

_REASONS = {
    Cause.STRANDED: N_("Your move left one {colour} ball alone, and so lost the clearing bonus."),
    Cause.BONUS: N_("It leads to a cleared board, and the bonus for that."),
    Cause.EARLY: N_("You took yours too soon. Saved, they could join a group of {larger}."),
    Cause.SPLIT: N_(
        "Your move split the {colour} balls. Together, they could make a group of {larger}."
    ),
    Cause.GATHERS: N_("It lets {larger} {colour} balls go as one group."),
}


def move_note(review: Review, cost: MoveCost) -> str:
    made = review.moves[cost.number - 1].group
    note = _(_cost_line(cost)).format(
        number=cost.number,
        balls=len(made),
        colour=_(MARBLES[made.colour].name),
        cost=f"{cost.cost:,}",
    )
    if reason := review.reason(cost.number):
        colour = _(MARBLES[reason.colour].name)
        note += " " + _(_REASONS[reason.cause]).format(colour=colour, larger=reason.larger)
    return note


def _cost_line(cost: MoveCost) -> str:
    if not cost.cost and cost.is_proved:
        return N_("Move {number} took {balls} {colour} balls, and no move was better.")
    if not cost.cost:
        return N_("Move {number} took {balls} {colour} balls. No better move was found.")
    if cost.is_proved:
        return N_(
            "Move {number} took {balls} {colour} balls (outlined). "
            "The glowing group was worth exactly {cost} more in the end."
        )
    return N_(
        "Move {number} took {balls} {colour} balls (outlined). "
        "The glowing group leads to {cost} more in the best games found."
    )
