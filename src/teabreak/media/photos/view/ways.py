"""The question "Who is playing?", and the answer that each deck remembers."""

from collections.abc import Callable

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.fields import as_member
from teabreak.core.translation import N_, _
from teabreak.media.photos.deck import PhotoDeck, Way
from teabreak.shell.preferences import Preference
from teabreak.shell.screen import Screen
from teabreak.shell.widgets.bests import preset_card
from teabreak.shell.widgets.controls import choice, icon
from teabreak.shell.widgets.sheet import Sheet

NAMES = {
    Way.CHILD: N_("A small child"),
    Way.GENTLE: N_("Take your time"),
    Way.TIMED: N_("Against the clock"),
}
NOTES = {
    Way.CHILD: N_("Only cards, from two pairs up. To leave, a grown-up holds the lock."),
    Way.GENTLE: N_("No clock and no losing. Pairs stay on the table."),
    Way.TIMED: N_("A short look at the cards, then a race for stars."),
}
_ICONS = {Way.CHILD: "baby", Way.GENTLE: "coffee", Way.TIMED: "timer"}


def chosen_for(deck: PhotoDeck) -> Preference[Way | None]:
    """Until the player chooses, it is what the deck's giver chose, if anything."""
    return Preference[Way | None](
        f"pairs/way/{deck.id}",
        deck.way,
        lambda value: as_member(value, "way", Way),
        lambda way: way and way.value,
    )


def address_for(deck_id: str, way: Way) -> str:
    return f"#/pairs{'/child' if way is Way.CHILD else ''}?deck={deck_id}"


def play(screen: Screen, deck: PhotoDeck) -> None:
    """Start a game on the deck. The first time, ask who is playing."""

    def answer(way: Way) -> None:
        chosen_for(deck).set(way)
        page.go_to(address_for(deck.id, way))

    def card(way: Way) -> Element:
        content = icon(_ICONS[way]), el("span", _(NOTES[way]))
        return preset_card(sheet, way.value, _(NAMES[way]), lambda: answer(way), *content)

    if way := chosen_for(deck).get():
        page.go_to(address_for(deck.id, way))
    else:
        sheet = Sheet(screen, _("Who is playing?"))
        later = el("p.note", _("You can change this later, under More in the game."))
        sheet.fill(el("div.ways", *map(card, Way)), later)


def way_choice(scope: Scope, chosen: Way, on_change: Callable[[Way], object]) -> Element:
    def change(way: Way) -> None:
        note.text = _(NOTES[way])
        on_change(way)

    note = el("p.note", _(NOTES[chosen]))
    names = {way: _(name) for way, name in NAMES.items()}
    return el("div.way-choice", choice(scope, _("Who is playing?"), names, chosen, change), note)
