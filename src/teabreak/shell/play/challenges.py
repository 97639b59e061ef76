"""Sending a finished round to a friend, and what is said of one that a friend sent."""

from typing import TYPE_CHECKING, Any

from teabreak.browser import page
from teabreak.core.translation import _
from teabreak.engine import links
from teabreak.engine.game import Status
from teabreak.engine.links import Challenge
from teabreak.engine.live_round import LiveRound
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.link_sheet import send_link

if TYPE_CHECKING:
    from teabreak.shell.play.screen import PlayScreen

_WIDEST_NICKNAME = "".join(chr(0x1F400 + 37 * n) for n in range(links.LONGEST_NICKNAME))


def score_to_beat(challenge: Challenge) -> str:
    return _("{name} scored {score}").format(name=sender_of(challenge), score=_theirs(challenge))


def sender_of(challenge: Challenge) -> str:
    return challenge.sender or _("Your friend")


def verdict(challenge: Challenge | None, status: Status) -> str:
    if challenge is None:
        return ""
    lead = status.score - challenge.score
    if status.is_lower_better:
        lead = -lead if status.is_ranked else -1
    if lead > 0:
        message = _("{name} scored {score}. You win!")
    elif lead == 0:
        message = _("{name} scored {score} too.")
    else:
        message = _("{name} is still ahead with {score}.")
    return message.format(name=sender_of(challenge), score=_theirs(challenge))


async def send(screen: "PlayScreen[Any]", live: LiveRound[Any]) -> None:
    purpose, start = live.purpose, page.full_address(f"#/{live.saved.game}?challenge=")
    day = purpose.day or (purpose.challenge.day if purpose.challenge else "")

    def pack(sender: str) -> tuple[str | None, bool]:
        room = links.LONGEST_ADDRESS - len(start)
        return links.challenge_link(
            live.game, room, is_helped=live.is_helped, sender=sender, day=day
        )

    link, has_moves = pack(_WIDEST_NICKNAME)
    if link is None or not (has_moves or await screen.would_open(link)):
        notices.problem(_("This round is too long to fit in a link."))
        return
    if has_moves:
        note = _("Your friend gets the same deal and your score to beat, then can watch you.")
    else:
        note = _("Your friend gets the same deal and your score. Your moves are too long to send.")
    score = _score(live.game.status.score, live.is_helped)
    message = _("I scored {score} in {name}. Can you beat it?")
    message = message.format(score=score, name=page.site_name())
    send_link(
        screen, _("Challenge a friend"), message, lambda name: f"{start}{pack(name)[0]}", note
    )


def _theirs(challenge: Challenge) -> str:
    score = _score(challenge.score, challenge.is_helped)
    return score if challenge.is_replayed else _("{score} (not replayed)").format(score=score)


def _score(score: int, is_helped: bool) -> str:
    return (_("{score} with help") if is_helped else "{score}").format(score=f"{score:,}")
