"""Buttons and form controls in the shell's look. Each lives as long as the scope it is given."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Literal, TypeVar

from teabreak.browser.dom import Child, Element, el
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.core.translation import _

T = TypeVar("T")

Look = Literal["plain", "primary", "quiet", "danger", "round", "tool"]

REST_SECONDS = 0.06
ROWS_AT_ONCE = 40  # of a long list

_serial = count()


def unique_id() -> str:
    return f"id-{next(_serial)}"


def icon(name: str) -> Element:
    """A Lucide icon. List its name in an ``icons.txt`` so that the site includes it."""
    return el("svg.icon", el("use", href=f"#icon-{name}"), aria_hidden=True)


def relabel(control: Element, label: str, icon_name: str | None = None) -> None:
    """Give a button or link its words and icon. A round one shows only the icon."""
    picture = icon(icon_name) if icon_name else None
    if "round" in (control.get("class") or "").split():
        control.set(aria_label=label, title=label)
        control.fill(picture)
    else:
        control.fill(picture, el("span", label))


def button(
    scope: Scope,
    label: str,
    on_press: Callable[[], object],
    *,
    action: str | None = None,
    icon: str | None = None,
    look: Look = "plain",
) -> Element:
    control = el(f"button.button.{look}", type="button", data_action=action)
    relabel(control, label, icon)
    scope.listen(control, "click", lambda event: on_press() if is_enabled(control) else None)
    return control


def link(
    label: str,
    address: str,
    *,
    action: str | None = None,
    icon: str | None = None,
    look: Look = "plain",
) -> Element:
    control = el(f"a.button.{look}", href=address, data_action=action, draggable="false")
    relabel(control, label, icon)
    return control


def enable(control: Element, enabled: bool) -> None:
    """Grey a button out. Unlike ``disabled``, this lets it keep the keyboard's focus."""
    control.set(aria_disabled=None if enabled else True)


def is_enabled(control: Element) -> bool:
    return control.get("aria-disabled") is None


def choice(
    scope: Scope,
    label: str,
    options: Mapping[T, Child],
    chosen: T,
    on_change: Callable[[T], object],
) -> Element:
    """One of a few options, as a row of pills."""
    group = unique_id()

    def pill(value: T, text: Child) -> Element:
        radio = el("input", type="radio", name=group, checked=value == chosen)
        scope.listen(radio, "change", lambda event: on_change(value))
        return el("label", radio, el("span", text))

    pills = el("div.pills", *(pill(value, text) for value, text in options.items()))
    return el("fieldset.choice", el("legend", label), pills)


def toggle(
    scope: Scope, label: str, is_on: bool, on_change: Callable[[bool], object], note: str = ""
) -> Element:
    switch = el("input", type="checkbox", role="switch", checked=is_on)
    scope.listen(switch, "change", lambda event: on_change(switch.checked))
    return el("label.field", el("span", label, el("small", note) if note else None), switch)


def slider(
    scope: Scope,
    label: str,
    value: int,
    values: range,
    on_change: Callable[[int], object],
    describe: Callable[[int], str] = str,
) -> Element:
    track = el("input", type="range", min=values[0], max=values[-1], step=values.step, value=value)
    track.set(aria_label=label)
    reading = el("span.reading", aria_hidden=True)

    def show(number: int) -> int:
        reading.text = describe(number)
        track.set(aria_valuetext=reading.text)
        return number

    show(value)
    scope.listen(track, "input", lambda event: on_change(show(int(track.value))))
    return el("label.field.slider", el("span", label), track, reading)


def on_slide(
    scope: Scope, track: Element, show: Callable[[int], object], *, follows_drag: bool = True
) -> None:
    """Do something slow with a range's value: when it is let go, and wherever a drag rests."""
    waiting = scope.child()

    def moved(event: Event) -> None:
        nonlocal waiting
        waiting.close()
        value = int(track.value)
        if event.kind == "change":
            show(value)
        elif follows_drag:
            waiting = scope.child()
            waiting.after(REST_SECONDS, lambda: show(value))

    scope.listen(track, "input change", moved)


def show_more(scope: Scope, on_press: Callable[[], object]) -> Element:
    """Ends a list that is too long to draw at once."""
    return button(scope, _("Show more"), on_press, action="show-more")


def stars(earned: int, out_of: int = 3) -> Element:
    row = el("span.stars", role="img")
    row.set(aria_label=_("{earned} of {total} stars").format(earned=earned, total=out_of))
    for place in range(out_of):
        star = icon("star")
        star.toggle_class("earned", place < earned)
        row.append(star)
    return row


def figures(values: Mapping[str, str]) -> Element:
    """Labelled figures side by side."""
    pairs = (el("div", el("dt", label), el("dd", value)) for label, value in values.items())
    return el("dl.figures", *pairs)


def clock_text(seconds: float) -> str:
    """A length of time as m:ss."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
