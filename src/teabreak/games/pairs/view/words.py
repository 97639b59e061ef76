"""The result's words, and what a screen reader is told as a round goes on."""

from dataclasses import replace

from teabreak.core.translation import _, ngettext
from teabreak.games.pairs.rules.cards import Flip, Sighting
from teabreak.games.pairs.rules.round import COMPUTER, Phase, Round
from teabreak.games.pairs.rules.settings import SECOND_MS, Opponent
from teabreak.shell.play.result_panel import Ending
from teabreak.shell.widgets.controls import clock_text


def player_names(opponent: Opponent) -> list[str]:
    """Nobody needs a name to play alone."""
    if opponent is Opponent.FRIEND:
        return [_("Player 1"), _("Player 2")]
    return [_("You"), _("Computer")] if opponent.is_computer else [""]


def whose_turn(round: Round) -> str:
    if round.rules.opponent is Opponent.FRIEND:
        return _("Player {number}’s turn.").format(number=round.turn + 1)
    if round.rules.opponent.is_computer:
        return _("The computer’s turn.") if round.turn == COMPUTER else _("Your turn.")
    return ""


def opening(round: Round) -> str:
    study = _("The cards are face up. Remember them, or press Enter to begin.")
    return study if round.phase is Phase.PREVIEW else whose_turn(round)


def outcome_of(sighting: Sighting, round: Round) -> str:
    if sighting.flip is Flip.MATCH:
        return _("A pair! {count} to go.").format(count=round.pairs_left)
    return f"{_('No match.')} {whose_turn(round)}" if sighting.flip is Flip.MISS else ""


def describe(round: Round, ending: Ending) -> Ending:
    standing = ending.standing if ending.outcome == "won" else None
    ending = replace(ending, title=_title(round), standing=standing)
    if round.rules.players > 1:
        piles = zip(player_names(round.rules.opponent), round.piles, strict=True)
        return replace(ending, figures={name: str(len(pile)) for name, pile in piles})
    figures = {_("Moves"): str(round.moves), _("Time"): clock_text(round.played_ms / SECOND_MS)}
    return replace(ending, figures=figures, message=_pairs_left(round))


def _title(round: Round) -> str:
    opponent = round.rules.opponent
    if round.phase is Phase.TIME_UP:
        return _("Time’s up")
    if round.winner is None:
        return _("A draw!")
    if opponent is Opponent.FRIEND:
        return _("Player {number} wins!").format(number=round.winner + 1)
    if opponent.is_computer and round.winner != COMPUTER:
        return _("You win!")
    is_beaten = opponent.is_computer and not round.rules.gentle
    return _("The computer wins") if is_beaten else _("All pairs found!")


def _pairs_left(round: Round) -> str:
    left = round.pairs_left
    message = ngettext("{count} pair was left.", "{count} pairs were left.", left)
    return message.format(count=left) if left else ""
