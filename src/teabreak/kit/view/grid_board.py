"""A ``Grid`` as elements. Only the cells that change are touched, and those are animated."""

from collections.abc import Callable
from math import dist
from unicodedata import east_asian_width

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.events import Event
from teabreak.browser.scene import is_light
from teabreak.browser.scope import Cancel, Scope
from teabreak.core.translation import _
from teabreak.kit.drawing import THEME_COLOURS, Cell, Grid
from teabreak.kit.inputs import Input, Move, Press
from teabreak.kit.view.files import GameFiles
from teabreak.shell.widgets import grid
from teabreak.shell.widgets.grid import Place

LONG_PRESS_SECONDS = 0.35
CHANGE_SECONDS = 0.28
RIPPLE_SECONDS = 0.025  # for each cell away from the press
MOST_ANIMATED = 200  # cells at once

_CHANGE = ({"transform": "scale(0.7)"}, {"transform": "scale(1.06)"}, {"transform": "none"})
_BACKGROUNDS = ("paper", "surface", "line")  # the theme's colours that its ink is read on


class GridBoard:
    def __init__(
        self,
        scope: Scope,
        shown: Grid,
        files: GameFiles,
        play: Callable[[Input], bool],
        *,
        takes_arrows: bool,
        is_animated: bool,
    ) -> None:
        self._scope = scope
        self._files = files
        self._play = play
        self._is_animated = is_animated
        self._cells = shown.rows
        elements = [[self._paint(_element(cell), cell) for cell in row] for row in shown.rows]
        self._grid = grid.Grid(
            scope, elements, _("Board"), on_press=self._press, takes_arrows=takes_arrows
        )
        self._pressed: Place | None = None
        self._is_spent = False  # this touch has been a long press or a swipe, so it is no click
        self._cancel_hold: Cancel = lambda: None
        self.element = el("div.board.cells", self._grid.element)
        self.element.style({"--columns": max(map(len, shown.rows)), "--rows": len(shown.rows)})
        scope.listen(self.element, "click", self._click)
        scope.listen(self.element, "contextmenu", self._right_click)
        scope.listen(self.element, "pointerdown", self._touch)
        scope.listen(self.element, "pointerup pointercancel", lambda event: self._cancel_hold())
        scope.listen(self.element, "keydown", self._key)

    def fits(self, shown: object) -> bool:
        return isinstance(shown, Grid) and [*map(len, shown.rows)] == [*map(len, self._cells)]

    def draw(self, shown: Grid) -> None:
        before, self._cells = self._cells, shown.rows
        changed = []
        for y, (old_row, row) in enumerate(zip(before, shown.rows, strict=True)):
            for x, (old, cell) in enumerate(zip(old_row, row, strict=True)):
                if _is_button(old) != _is_button(cell):
                    self._grid.replace((x, y), _element(cell))
                if old != cell:
                    self._paint(self._grid.at((x, y)), cell)
                    changed += [(x, y)] if _look(old) != _look(cell) else []
        if (
            self._is_animated
            and len(changed) <= MOST_ANIMATED
            and not page.prefers_reduced_motion()
        ):
            for place in changed:
                delay = RIPPLE_SECONDS * dist(place, self._pressed or place)
                self._grid.at(place).animate(_CHANGE, CHANGE_SECONDS, delay=delay)
        self._pressed = None

    def cancel_tap(self) -> None:
        self._is_spent = True
        self._cancel_hold()

    def _paint(self, element: Element, cell: Cell) -> Element:
        text = self._files.translate(str(cell.text))
        label = self._files.translate(cell.label) or (None if text else _("empty"))
        picture = self._files.picture_address(cell.picture) if cell.picture else None
        element.fill(el("img", src=picture, alt="", draggable="false") if picture else None, text)
        element.set(
            class_=f"cell {cell.css_class}".strip(),
            aria_label=label,
            role="img" if label and not _is_button(cell) else None,
            data_coloured=bool(cell.colour),
        )
        element.style(
            {
                "--colour": _css(cell.colour),
                "--text-colour": _css(cell.text_colour or _readable_on(cell.colour)),
                "--letters": max([1, *map(_width, text.split())]),
            }
        )
        return element

    def _make(self, place: Place, move: Move | None) -> None:
        self._pressed = place
        if move is not None:
            self._play(Press(move))

    def _press(self, place: Place) -> None:
        self._make(place, self._cells[place[1]][place[0]].move)

    def _press_second(self, place: Place) -> None:
        self._make(place, self._cells[place[1]][place[0]].second_move)

    def _click(self, event: Event) -> None:
        is_spent, self._is_spent = self._is_spent and event.clicks > 0, False
        if not is_spent and (place := self._grid.place_of(event)):
            self._press(place)

    def _right_click(self, event: Event) -> None:
        """Android sends this for a long press too, and iOS does not."""
        event.prevent_default()
        if not self._is_spent and (place := self._grid.place_of(event)):
            self._hold(place)

    def _touch(self, event: Event) -> None:
        self._is_spent = False
        self._cancel_hold()
        place = self._grid.place_of(event)
        if place and event.is_primary and self._cells[place[1]][place[0]].second_move is not None:
            self._cancel_hold = self._scope.after(LONG_PRESS_SECONDS, lambda: self._hold(place))

    def _hold(self, place: Place) -> None:
        self.cancel_tap()
        self._press_second(place)

    def _key(self, event: Event) -> None:
        if event.shortcut in ("Shift+Enter", "Shift+ "):
            event.prevent_default()
            if not event.is_repeat:
                self._press_second(self._grid.cursor)


def _is_button(cell: Cell) -> bool:
    return cell.move is not None or cell.second_move is not None


def _element(cell: Cell) -> Element:
    if _is_button(cell):
        return el("button", type="button", data_cell=True)
    return el("div", data_cell=True)


def _look(cell: Cell) -> tuple[object, ...]:
    return cell.text, cell.colour, cell.picture, cell.css_class, _is_button(cell)


def _width(word: str) -> int:
    """In letters. A Chinese character or an emoji takes two."""
    return len(word) + sum(east_asian_width(each) == "W" for each in word)


def _css(colour: str) -> str:
    return f"var(--{colour})" if colour in THEME_COLOURS else colour


def _readable_on(colour: str) -> str:
    if not colour or colour in _BACKGROUNDS:
        return ""
    if colour in THEME_COLOURS:
        return "paper"
    return "#1d160e" if is_light(colour) else "white"
