"""A game's ``buttons``."""

from collections.abc import Sequence

from teabreak.browser.dom import ROOT, Element, el
from teabreak.browser.events import Event
from teabreak.browser.held_keys import HeldKeys
from teabreak.browser.scope import Scope
from teabreak.kit.drawing import Button
from teabreak.kit.inputs import Move, Press
from teabreak.kit.view.board import Controls, css, text_colour_on
from teabreak.shell.widgets.controls import enable, icon

# Fonts draw arrows thinly, or as emoji.
_ARROWS = {"←": "0", "↑": "90deg", "→": "180deg", "↓": "270deg"}


class Keypad:
    """In real time a button plays as it goes down, and is held until it comes up."""

    def __init__(self, scope: Scope, controls: Controls) -> None:
        self.element = el("div.keypad")
        self._controls = controls
        self._rows: Sequence[Sequence[Button]] = []
        self._is_enabled = True
        self._elements: list[list[Element]] = []
        self._keys = HeldKeys(scope)
        self._pressed: dict[int | str, Move] = {}  # by a pointer, or by a key's place
        scope.listen(self.element, "click", self._click)
        scope.listen(self.element, "contextmenu", Event.prevent_default)
        if controls.game.ticks_per_second:
            scope.listen(self.element, "pointerdown keydown", self._hold)
            scope.listen(ROOT, "pointerup pointercancel", lambda e: self._pressed.pop(e.pointer, 0))

    @property
    def held(self) -> set[Move]:
        pressed = self._pressed.items()
        return {move for by, move in pressed if isinstance(by, int) or by in self._keys}

    def draw(self, rows: Sequence[Sequence[Button]], *, is_enabled: bool) -> None:
        before = self._rows if is_enabled == self._is_enabled else []
        if [*map(len, rows)] != [*map(len, self._rows)]:
            self._lay_out(rows)
            before = []
        self._rows, self._is_enabled = rows, is_enabled
        for y, row in enumerate(rows):
            for x, button in enumerate(row):
                if not before or before[y][x] != button:
                    self._paint(self._elements[y][x], button)

    def _lay_out(self, rows: Sequence[Sequence[Button]]) -> None:
        had_focus = self.element.has_focus
        self._elements = [[el("button.button", type="button") for _each in row] for row in rows]
        self.element.fill(*(el("div", *row) for row in self._elements))
        self.element.style({"--keys": max(map(len, rows), default=0)})
        if had_focus and (first := self.element.find("button")):
            first.focus()

    def _paint(self, element: Element, button: Button) -> None:
        translate = self._controls.files.translate
        text, is_gap = translate(str(button.text)), button.text == "" and button.move is None
        element.fill(text)
        if text in _ARROWS:
            element.fill(arrow := icon("arrow-left"), el("span.unseen", text))
            arrow.style({"rotate": _ARROWS[text]})
        element.set(
            data_button=not is_gap,
            data_word=len(text) > 2,
            aria_label=translate(button.label) or None,
            aria_pressed=None if button.on is None else bool(button.on),
        )
        element.style(
            {"--colour": css(button.colour), "--text-colour": text_colour_on(button.colour)}
        )
        enable(element, self._is_enabled and button.move is not None)

    def _move_of(self, event: Event) -> Move | None:
        button = event.closest("[data-button]")
        row = button and button.closest("div")
        return self._rows[row.index][button.index].move if button and row else None

    def _click(self, event: Event) -> None:
        was_held = self._controls.game.ticks_per_second and event.clicks
        if not was_held and (move := self._move_of(event)) is not None:
            self._controls.play(Press(move))

    def _hold(self, event: Event) -> None:
        move, is_key = self._move_of(event), event.kind == "keydown"
        if move is None:
            return
        if is_key:
            if event.shortcut not in ("Enter", " ") or self._controls.is_games_key(event):
                return
            event.prevent_default()
            if event.is_repeat:
                return
            self._keys.add(event.key_place)
        self._pressed[event.key_place if is_key else event.pointer] = move
        self._controls.play(Press(move))
