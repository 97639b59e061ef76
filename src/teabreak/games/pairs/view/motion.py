"""How cards travel. The rules have already moved on, so none of this is ever waited for."""

from teabreak.browser import page
from teabreak.browser.dom import Box, Element
from teabreak.games.pairs.rules.settings import FLIP_MS, SECOND_MS

EASE_OUT = "cubic-bezier(0.2, 0.8, 0.2, 1)"
ARRIVAL_SECONDS = 0.45
SPREAD_SECONDS = 0.35  # from the first card's leaving to the last's

# A matched pair turns up, is seen, lifts, and flies to its pile.
TURNED_SECONDS = FLIP_MS / SECOND_MS
SEEN_SECONDS = 0.5
LIFTED_SECONDS = 0.8
LANDED_SECONDS = 1.2


def arrive(card: Element, home: Box, source: Box, order: float) -> None:
    """Fly in from the source. ``order`` runs from 0 for the first card to 1 for the last."""
    if not page.prefers_reduced_motion():
        away = f"{_shift(home, source)} rotate({40 * order - 20}deg)"
        card.animate(
            [
                {"transform": away, "opacity": 0},
                {"opacity": 1, "offset": 0.2},
                {"transform": "none"},
            ],
            ARRIVAL_SECONDS,
            delay=order * SPREAD_SECONDS,
            easing=EASE_OUT,
        )


def leave(card: Element, home: Box, pile: Box, tilt_degrees: float) -> None:
    """Keep a card that is already hidden in view until it has reached the pile."""
    if page.prefers_reduced_motion():
        card.animate(
            [{"opacity": 1}, {"opacity": 1, "offset": 0.8}, {"opacity": 0}], LANDED_SECONDS
        )
        return
    stages = {
        0: "translate(0, 0) scale(1) rotate(0deg)",
        SEEN_SECONDS: "translate(0, 0) scale(1) rotate(0deg)",
        LIFTED_SECONDS: "translate(0, -5%) scale(1.12) rotate(-2deg)",
        LANDED_SECONDS: f"{_shift(home, pile)} rotate({tilt_degrees}deg)",
    }
    shared: dict[str, str | float] = {"opacity": 1, "zIndex": 2, "easing": "ease-in-out"}
    keyframes = [
        {**shared, "offset": seconds / LANDED_SECONDS, "transform": transform}
        for seconds, transform in stages.items()
    ]
    card.animate(keyframes, LANDED_SECONDS, easing="linear")


def land(print_on_pile: Element) -> None:
    """Hold a pile's new top card back until the pair has flown there."""
    print_on_pile.animate([{"opacity": 0}, {"opacity": 0}], LANDED_SECONDS)


def hop(element: Element, delay: float = 0) -> None:
    if not page.prefers_reduced_motion():
        element.animate([{"scale": 1}, {"scale": 1.1}, {"scale": 1}], 0.4, delay=delay)


def glide(element: Element, before: Box) -> None:
    """Ease from where the element was before the layout changed."""
    if not page.prefers_reduced_motion():
        keyframes = [{"transform": _shift(element.box(), before)}, {"transform": "none"}]
        element.animate(keyframes, ARRIVAL_SECONDS, easing=EASE_OUT)


def grow(picture: Element, card: Box, screen: Element) -> None:
    """Let a card be seen, then grow its picture out of it as what is behind fades in."""
    screen.animate([{"opacity": 0}, {"opacity": 1}], ARRIVAL_SECONDS / 2, delay=SEEN_SECONDS)
    if not page.prefers_reduced_motion():
        keyframes = [{"transform": _shift(picture.box(), card)}, {"transform": "none"}]
        picture.animate(keyframes, ARRIVAL_SECONDS, delay=SEEN_SECONDS, easing=EASE_OUT)


def _shift(start: Box, end: Box) -> str:
    right = end.left + end.width / 2 - start.left - start.width / 2
    down = end.top + end.height / 2 - start.top - start.height / 2
    return f"translate({right}px, {down}px) scale({end.width / max(1, start.width)})"
