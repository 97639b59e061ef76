"""A ``Grid`` as elements. Only the cells that change are touched, and those are animated."""

from collections.abc import Hashable, Sequence
from math import dist

from teabreak.browser import page
from teabreak.browser.dom import Element, el, element_at
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.kit.drawing import Cell, Grid, Scene
from teabreak.kit.geometry import letters_in
from teabreak.kit.inputs import Press
from teabreak.kit.view.board import Board, Controls, Position, css, text_colour_on
from teabreak.kit.view.keys import has_arrows
from teabreak.shell.widgets import grid
from teabreak.shell.widgets.grid import Place

CHANGE_SECONDS = 0.28
GLIDE_SECONDS = 0.14
RIPPLE_SECONDS = 0.025  # for each cell away from the press
MOST_ANIMATED = 200  # cells at once

_CHANGE = ({"scale": 0.7}, {"scale": 1.06}, {"scale": 1})
_POP = ({"scale": 0}, {"scale": 1.1}, {"scale": 1})
_JOIN = ({"scale": 1, "opacity": 0}, {"scale": 1.16, "opacity": 1, "offset": 0.1}, {"scale": 1})
_FADE = ({"opacity": 1}, {"opacity": 0, "scale": 0.8})


class GridBoard(Board):
    def __init__(self, scope: Scope, shown: Grid, controls: Controls) -> None:
        super().__init__(scope, shown, controls, el("div.board.cells"))
        self._shown = shown
        self._places = [(x, y) for y, row in enumerate(shown.rows) for x in range(len(row))]
        self._pressed: Place | None = None
        self._lifted: tuple[Place, float, float] | None = None  # and how far it was carried
        self._ghosts = scope.child()
        elements = [[self._paint_cell(_element(cell), cell) for cell in row] for row in shown.rows]
        self._grid = grid.Grid(
            scope,
            elements,
            _("Board"),
            on_press=lambda place: None,  # ``Board`` hears the key too.
            takes_arrows=not has_arrows(controls.game.keys),
        )
        self.element.append(self._grid.element)
        columns, rows = max(map(len, shown.rows)), len(shown.rows)
        self.element.style({"--columns": columns, "--rows": rows})
        if shown.boxes:
            self._part_into_boxes(columns, rows, *shown.boxes)
        self._follow_options()

    def fits(self, shown: Grid | Scene) -> bool:
        return isinstance(shown, Grid) and _layout(shown) == _layout(self._shown)

    def draw(self, shown: Grid | Scene) -> None:
        assert isinstance(shown, Grid)
        self.use_parts(shown)
        before, self._shown = self._shown, shown
        changed: dict[Place, tuple[Cell, Cell]] = {}
        for x, y in self._places:
            old, cell = before.rows[y][x], shown.rows[y][x]
            if old != cell:
                changed[x, y] = old, cell
                if _is_button(old) != _is_button(cell):
                    self._grid.replace((x, y), _element(cell))
                self._paint_cell(self._grid.at((x, y)), cell)
        self._follow_options()
        self._follow_outline(changed)
        is_still = self.controls.game.ticks_per_second or page.prefers_reduced_motion()
        if not is_still and len(changed) <= MOST_ANIMATED:
            self._animate(changed)
        self._pressed = None

    def part_of(self, event: Event) -> int | None:
        place = self._grid.place_of(event)
        return self._places.index(place) if place else None

    def part_under(self, position: Position) -> int | None:
        found = element_at(*position)
        holder = found and found.closest(".cells [role=gridcell]")
        row = holder and holder.closest("[role=row]")
        return self._places.index((holder.index, row.index)) if holder and row else None

    def press(self, number: int | None, event: Event) -> None:
        if number is not None and (move := self.parts[number].move) is not None:
            self._pressed = self._places[number]
            self.controls.play(Press(move))

    def carry(self, number: int, right: float, down: float) -> None:
        self._lifted = self._places[number], right, down
        self.element_of(number).set(data_carried=True)
        self.element_of(number).style({"translate": f"{right}px {down}px"})

    def put_down(self) -> None:
        if self._lifted:
            place, right, down = self._lifted
            element = self._grid.at(place)
            element.set(data_carried=False)
            element.style({"translate": ""})
            if not page.prefers_reduced_motion():
                _glide(element, right, down)
            self.scope.after(0, lambda: setattr(self, "_lifted", None))

    def element_of(self, number: int) -> Element:
        return self._grid.at(self._places[number])

    def _part_into_boxes(self, columns: int, rows: int, width: int, height: int) -> None:
        self.element.toggle_class("boxed", True)
        gaps = {"--gaps-across": (columns - 1) // width, "--gaps-down": (rows - 1) // height}
        self.element.style(gaps)
        for y, row in enumerate(self._grid.element.find_all("[role=row]")):
            row.toggle_class("box-start", y > 0 and y % height == 0)
            for holder in row.find_all("[role=gridcell]")[width::width]:
                holder.toggle_class("box-start", True)

    def _follow_options(self) -> None:
        self.paints = self._shown.paints
        is_dragged = self.paints or any(cell.drag is not None for cell in self.parts)
        self.element.toggle_class("dragged", is_dragged)
        if is_dragged or any(cell.key is not None for cell in self.parts):
            self.element.toggle_class("hollowed", True)

    def _follow_outline(self, changed: dict[Place, tuple[Cell, Cell]]) -> None:
        """Where the game's arrows move a selection, a screen reader must hear where it went."""
        outlined = [
            place for place, (old, new) in changed.items() if new.outline and not old.outline
        ]
        if len(outlined) == 1 and has_arrows(self.controls.game.keys):
            follow = self._grid.focus if self.element.has_focus else self._grid.move_cursor
            follow(outlined[0])

    def _animate(self, changed: dict[Place, tuple[Cell, Cell]]) -> None:
        self._ghosts.close()
        self._ghosts = self.scope.child()
        left = {old.key: place for place, (old, _new) in changed.items() if old.key is not None}
        goes_to: dict[Hashable, Place] = {
            key: place for place, (_old, new) in changed.items() for key in (new.key, *new.joins)
        }
        kept = {cell.key for cell in self.parts}
        wait = GLIDE_SECONDS * any(goes_to.get(key, place) != place for key, place in left.items())
        for place, (old, cell) in changed.items():
            element = self._grid.at(place)
            if old.key is not None:
                element.cancel_animations()
                if old.key not in kept:
                    self._leave_ghost(old, place, goes_to.get(old.key))
            if cell.key is not None and cell.key not in left:
                pop = _JOIN if any(key in left for key in cell.joins) else _POP
                element.animate(pop, CHANGE_SECONDS - wait / 2, delay=wait)
            elif cell.key != old.key and cell.key is not None:
                _glide(element, *self._offset(left[cell.key], place))
            elif cell.key == old.key and self._look(old) != self._look(cell):
                delay = RIPPLE_SECONDS * dist(place, self._pressed or place)
                element.animate(_CHANGE, CHANGE_SECONDS, delay=delay)
        self._ghosts.after(CHANGE_SECONDS, self._ghosts.close)

    def _leave_ghost(self, cell: Cell, place: Place, joined: Place | None) -> None:
        """A copy of a cell that is gone, which fades or glides into the cell that it has joined."""
        ghost = self._paint_cell(el("div", aria_hidden=True, data_ghost=True), cell)
        self._holder(joined or place).append(ghost)
        self._ghosts.on_close(ghost.remove)
        if joined:
            _glide(ghost, *self._offset(place, joined))
        else:
            ghost.animate(_FADE, CHANGE_SECONDS, fill="both")

    def _holder(self, place: Place) -> Element:
        return self._grid.at(place).closest("[role=gridcell]") or self.element

    def _offset(self, start: Place, end: Place) -> tuple[float, float]:
        """From where a cell now belongs to where it was last seen."""
        was, now = self._holder(start).box(), self._holder(end).box()
        right, down = self._lifted[1:] if self._lifted and self._lifted[0] == start else (0, 0)
        return was.left + right - now.left, was.top + down - now.top

    def _look(self, cell: Cell) -> Sequence[object]:
        """What is worth an animation. Among boxes, colours only mark the selection."""
        colour = None if self._shown.boxes else cell.colour
        return cell.text, colour, cell.picture, cell.css_class, _is_button(cell)

    def _paint_cell(self, element: Element, cell: Cell) -> Element:
        files = self.controls.files
        text, notes = files.translate(str(cell.text)), _notes(cell)
        label = files.translate(cell.label) or (None if text else _("empty"))
        if notes and not cell.label:
            label = _("{cell}, notes {notes}").format(cell=label or text, notes=" ".join(notes))
        address = files.picture_address(cell.picture) if cell.picture else None
        picture = el("img", src=address, alt="", draggable="false") if address else None
        element.fill(picture, text, _pencil_marks(notes) if notes else None)
        element.set(
            class_=f"cell {cell.css_class}".strip(),
            aria_label=label,
            role="img" if label and not _is_button(cell) else None,
            data_coloured=bool(cell.colour),
        )
        element.style(
            {
                "--colour": css(cell.colour),
                "--text-colour": css(cell.text_colour) or text_colour_on(cell.colour),
                "--outline": css(cell.outline),
                "--letters": max([1, *map(letters_in, text.split())]),
                "--lines": 1 + text.count("\n"),
            }
        )
        return element


def _layout(shown: Grid) -> object:
    return [*map(len, shown.rows)], shown.boxes


def _is_button(cell: Cell) -> bool:
    return (cell.move, cell.second_move, cell.drag, cell.drop) != (None,) * 4


def _element(cell: Cell) -> Element:
    if _is_button(cell):
        return el("button", type="button", data_cell=True)
    return el("div", data_cell=True)


def _notes(cell: Cell) -> list[str]:
    return sorted(str(note) for note in cell.notes or () if str(note).strip())


def _pencil_marks(notes: Sequence[str]) -> Element:
    digits = list("123456789")
    if set(notes) <= set(digits):
        notes = [digit if digit in notes else "" for digit in digits]
    return el("span.notes", *(el("span", note) for note in notes), aria_hidden=True)


def _glide(element: Element, right: float, down: float) -> None:
    start: dict[str, str | float] = {"translate": f"{right}px {down}px", "zIndex": 2}
    element.animate([start, {"translate": "0 0", "zIndex": 2}], GLIDE_SECONDS, easing="ease-out")
