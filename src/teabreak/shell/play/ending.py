"""What is said of a finished round: the engine's part, the view's, and what its purpose adds."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from teabreak.browser import page
from teabreak.core.translation import _
from teabreak.engine.game import G
from teabreak.engine.live_round import LiveRound
from teabreak.shell import catalogue
from teabreak.shell.pages import today
from teabreak.shell.play import challenges
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.play.view import View

if TYPE_CHECKING:
    from teabreak.shell.play.screen import PlayScreen


def ending_of(screen: "PlayScreen[G]", live: LiveRound[G], view: View[G]) -> Ending:
    game, status, purpose = live.game, live.game.status, live.purpose
    is_whole = purpose.whole is None
    ending = Ending(
        outcome=status.outcome or "over",
        title="",
        score=status.score,
        standing=live.standing,
        is_helped=live.is_helped,
        verdict=challenges.verdict(purpose.challenge, status.score) if is_whole else "",
        again=screen.new_round,
    )
    if is_whole and not purpose.is_counted:
        words = _("This was a try, so it does not count for a best, a daily or a challenge.")
        ending = replace(ending, verdict=words, is_helped=False)
    ending = view.describe(ending)
    if purpose.day and purpose.is_counted:
        ending = _in_its_day(ending, live.saved.game, date.fromisoformat(purpose.day))

    offers = list(ending.offers)
    if live.saved.is_played:
        own = partial(screen.watch, game.script, _("Your round"), is_help=False)
        offers.append(Offer("replay", _("Replay"), "eye", own))
    if is_whole and (challenge := purpose.challenge):

        def watch_friend() -> None:
            screen.watch(screen.ui.listing.replay(challenge.record).script, _("Your friend"))

        offers.append(challenges.watch_offer(watch_friend))
    if is_whole and game.is_shareable:
        send = challenges.send_offer(screen, game.record, status.score, is_helped=live.is_helped)
        offers.append(send)
    return replace(ending, offers=offers)


def _in_its_day(ending: Ending, game: str, day: date) -> Ending:
    """A daily round leads on to the day's next."""
    dailies = today.dailies()
    first = dailies.result(game, day)
    if first is None:
        return ending
    if dailies.is_in_streak(day):
        ending = replace(ending, streak=dailies.streak(today.date_now()))
    if first.score != ending.score:
        words = _("Your first finish is the one that counts: {score}.")
        ending = replace(ending, verdict=words.format(score=f"{first.score:,}"), standing=None)
    if following := dailies.next_game(day):
        label = _("Next: {game}").format(game=_(catalogue.find(following).title))
        go_on = partial(page.go_to, today.address(following, day))
        return replace(ending, again=go_on, again_label=label, standing=None)
    if len(dailies.games) > 1:
        share = partial(today.share, day)
        return replace(ending, again=share, again_label=_("Share the day"), standing=None)
    return ending
