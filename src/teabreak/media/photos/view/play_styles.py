"""The question "Who is playing?", and the answer that each deck remembers."""

from collections.abc import Callable

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.fields import as_member
from teabreak.core.translation import N_, _
from teabreak.media.photos.deck import PhotoDeck, PlayStyle
from teabreak.shell.preferences import Preference
from teabreak.shell.screen import Screen
from teabreak.shell.widgets.bests import preset_card
from teabreak.shell.widgets.controls import choice, icon
from teabreak.shell.widgets.sheet import Sheet

NAMES = {
    PlayStyle.CHILD: N_("A small child"),
    PlayStyle.GENTLE: N_("A grown-up: take your time"),
    PlayStyle.TIMED: N_("A grown-up: against the clock"),
}
NOTES = {
    PlayStyle.CHILD: N_("Only cards, from two pairs up. To leave, a grown-up holds the lock."),
    PlayStyle.GENTLE: N_("No clock and no losing. Pairs stay on the table."),
    PlayStyle.TIMED: N_("A short look at the cards, then a race for stars."),
}
_ICONS = {PlayStyle.CHILD: "baby", PlayStyle.GENTLE: "coffee", PlayStyle.TIMED: "timer"}


def chosen_for(deck: PhotoDeck) -> Preference[PlayStyle | None]:
    """Until the player chooses, it is what the deck's giver chose, if anything."""
    return Preference[PlayStyle | None](
        f"pairs/way/{deck.id}",
        deck.way,
        lambda value: as_member(value, "way", PlayStyle),
        lambda style: style and style.value,
    )


def address_for(deck_id: str, style: PlayStyle) -> str:
    return f"#/pairs{'/child' if style is PlayStyle.CHILD else ''}?deck={deck_id}"


def play(screen: Screen, deck: PhotoDeck) -> None:
    """Start a game on the deck. The first time, ask who is playing."""

    def answer(style: PlayStyle) -> None:
        chosen_for(deck).set(style)
        page.go_to(address_for(deck.id, style))

    def card(style: PlayStyle) -> Element:
        content = icon(_ICONS[style]), el("span", _(NOTES[style]))
        return preset_card(sheet, style.value, _(NAMES[style]), lambda: answer(style), *content)

    if style := chosen_for(deck).get():
        page.go_to(address_for(deck.id, style))
    else:
        sheet = Sheet(screen, _("Who is playing?"))
        later = el("p.note", _("To change this later, tap the round’s name in the game."))
        sheet.fill(el("div.ways", *map(card, PlayStyle)), later)


def style_choice(
    scope: Scope, chosen: PlayStyle, on_change: Callable[[PlayStyle], object]
) -> Element:
    def change(style: PlayStyle) -> None:
        note.text = _(NOTES[style])
        on_change(style)

    note = el("p.note", _(NOTES[chosen]))
    names = {style: _(name) for style, name in NAMES.items()}
    return el("div.style-choice", choice(scope, _("Who is playing?"), names, chosen, change), note)
