"""What is said of a finished round: the engine's part, the view's, and what its purpose adds."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from teabreak.browser import page
from teabreak.core.translation import N_, _
from teabreak.engine.game import G
from teabreak.engine.goals import MOST_STARS
from teabreak.engine.live_round import LiveRound
from teabreak.shell import catalogue, today
from teabreak.shell.pages.day import show_card
from teabreak.shell.play import challenges
from teabreak.shell.play.goal_bar import next_goal
from teabreak.shell.play.result_panel import Ending, Offer
from teabreak.shell.play.view import View

if TYPE_CHECKING:
    from teabreak.shell.play.screen import PlayScreen

# By stars. A poor round is ticked off kindly, but it is not called well played.
_TITLES = (N_("Round done"), N_("A good start"), N_("Well played"), N_("Splendid!"))


def ending_of(screen: "PlayScreen[G]", live: LiveRound[G], view: View[G]) -> Ending:
    game, status, purpose = live.game, live.game.status, live.purpose
    challenge = None if purpose.whole else purpose.challenge
    goals, stars = game.goals, status.stars
    ending = Ending(
        outcome=status.outcome or "over",
        title=_(_TITLES[stars or 0]),
        score=status.score,
        stars=stars,
        standing=None if purpose.day else live.standing,
        is_helped=live.is_helped,
        verdict=challenges.verdict(challenge, status),
        again=screen.new_round,
    )
    if goals and stars is not None and stars < MOST_STARS:
        goal = _("Next goal: {goal}").format(goal=next_goal(goals, stars + 1))
        ending = replace(ending, next_goal=goal)
    ending = view.describe(ending)
    if purpose.day and purpose.is_counted:
        ending = _in_its_day(screen, ending, date.fromisoformat(purpose.day))
    if not (purpose.is_counted or purpose.whole):
        words = _("This was a try, so it does not count for a best, a daily or a challenge.")
        ending = replace(ending, verdict=words, is_helped=False)

    def send() -> None:
        screen.scope.spawn(challenges.send(screen, live), at_once=True)

    offers = list(ending.offers)
    if live.saved.is_played:
        own = partial(screen.watch, game.script, _("Your round"), is_help=False)
        offers.append(Offer("replay", _("Watch"), "eye", own))
    if challenge and challenge.is_replayed and (record := challenge.record):
        name = challenges.sender_of(challenge)

        def watch_friend() -> None:
            screen.watch(screen.ui.listing.replay(record).script, name)

        offers.append(Offer("watch-friend", _("Watch theirs"), "users", watch_friend))
    if purpose.whole or not game.is_shareable:
        return replace(ending, offers=offers)
    if not challenge:
        return replace(ending, offers=[*offers, Offer("challenge", _("Challenge"), "send", send)])
    again = Offer("again", ending.again_label or _("Play again"), ending.again_icon, ending.again)
    return replace(
        ending, main=Offer("challenge", _("Send it back"), "send", send), offers=[again, *offers]
    )


def _in_its_day(screen: "PlayScreen[G]", ending: Ending, day: date) -> Ending:
    """A daily round leads on to the day's next, and the last to the day's card."""
    dailies = today.dailies()
    first = dailies.result(screen.ui.listing.id, day)
    if first is None:
        return ending
    if first.score != ending.score:
        words = _("Your first finish is the one that counts: {score}.")
        ending = replace(ending, verdict=words.format(score=f"{first.score:,}"))
    if following := dailies.next_game(day):
        label = _("Next: {game}").format(game=_(catalogue.find(following).title))
        go_on = partial(page.go_to, today.address(following, day))
        return replace(ending, again=go_on, again_label=label)
    card = partial(show_card, screen, day)
    return replace(ending, again=card, again_label=_("Your day"), again_icon="star")
