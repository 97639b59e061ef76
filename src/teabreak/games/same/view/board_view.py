"""The board as it is seen: marbles, the light under a group, its points, and the grid of cells."""

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.dice import Dice
from teabreak.core.translation import _
from teabreak.games.same.marbles import MARBLES
from teabreak.games.same.rules.board import Board, Cell, Group, Move
from teabreak.games.same.rules.round import Round
from teabreak.games.same.view import words
from teabreak.games.same.view.cell_grid import CellGrid
from teabreak.games.same.view.marble_layer import MarbleLayer
from teabreak.shell import sound

FLOAT_SECONDS = 1  # as in tray.css
FOUNTAIN_SECONDS = 2.6  # likewise
FOUNTAIN_MARBLES = 36
POPS = {2: "pop-small", 6: "pop-medium", 11: "pop-large"}  # by the fewest balls for each


class BoardView:
    def __init__(self, scope: Scope, played: Round, *, pours: bool) -> None:
        self.board = board = played.board
        self.scoring = played.deal.scoring
        self.lit: Group | None = None
        self.grid = CellGrid(scope, board)
        self._round = played
        self._moves = list(played.moves)  # those that have been shown
        self._scope = scope
        self._hinted: Group | None = None
        self._marbles = MarbleLayer(scope, board, pours=pours)
        self._glow = el("svg.glow", viewBox=f"0 0 {board.width} {board.height}", aria_hidden=True)
        self._halo, self._hint_halo = el("g.halo"), el("g.hint-halo")
        self._saved_halo, self._saved_points = el("g.saved-halo"), el("div.saved-points")
        self._glow.append(self._saved_halo, self._halo, self._hint_halo)
        self._points = el("div")
        self._labels = el("div.labels", self._saved_points, self._points, aria_hidden=True)
        well = el("div.well", self._glow, self._marbles.element, self._labels, self.grid.element)
        self.window = el("div.window", well)  # it scrolls when the board is zoomed
        self.element = el("div.tray", self.window)
        self.element.style({"--columns": board.width, "--rows": board.height})

    def catch_up(self) -> str:
        """Show the moves that were made or taken back, and say what changed if anything did."""
        moves, shown, change = self._round.moves, self._moves, ""
        while shown and (len(shown) > len(moves) or shown[-1] is not moves[len(shown) - 1]):
            self._show(shown[-1].before)
            self._marbles.put_back(shown.pop())
            change = _("Taken back.")
        if change:
            sound.play("undo")
        for move in moves[len(shown) :]:
            shown.append(move)
            self._pop(move)
            change = _("Removed {group}.").format(group=words.group(move.group, self.scoring))
        return change

    def light_at(self, cell: Cell | None, *, once_settled: bool = False) -> None:
        """Show which group a click here would remove, and for how many points."""
        group = self.board.group_at(*cell) if cell else None
        if group == self.lit:
            return
        for each, is_lit in (self.lit, False), (group, True):
            for member in each or ():
                self._marbles.at(*member).toggle_class("lit", is_lit)
                self.grid.at(member).set(aria_selected=is_lit or None)
        self.lit = group
        self.element.toggle_class("settling", once_settled)
        self._halo.fill(self._outline(group) if group else None)
        self._points.fill(self._badge(group) if group else None)

    def show_hint(self, group: Group | None) -> None:
        if group == self._hinted:
            return
        for each, is_hinted in (self._hinted, False), (group, True):
            for cell in each or ():
                self._marbles.at(*cell).toggle_class("hinted", is_hinted)
                self.grid.at(cell).set(data_hint=is_hinted)
        self._hinted = group
        self._hint_halo.fill(self._outline(group) if group else None)

    def show_saved(self, group: Group | None) -> None:
        """Ring a group that is being left to grow, and show what it is worth so far."""
        self._saved_halo.fill(self._outline(group) if group else None)
        self._saved_points.fill(self._badge(group, "span.worth") if group else None)

    def mark_played(self, group: Group) -> None:
        """Show the group that the player took from this position."""
        outline = self._outline(group)
        outline.toggle_class("played", True)
        self._halo.fill(outline)

    def nudge(self, cell: Cell) -> None:
        """A lone marble wobbles, to say that it was touched but cannot go."""
        if self.board.colour_at(*cell) and not page.prefers_reduced_motion():
            turns = [{"rotate": f"{degrees}deg"} for degrees in (0, -16, 13, -7, 0)]
            self._marbles.at(*cell).animate(turns, 0.35)

    def _pop(self, move: Move) -> None:
        self._show(move.after)
        self._marbles.pop(move)
        sound.play(POPS[max(fewest for fewest in POPS if fewest <= len(move.group))])
        if points := move.points(self.scoring):
            label = el("span.floating", f"+{points:,}")
            label.style({"--balls": min(len(move.group), 20)})
            self._place(label, move.cell)
            self._labels.append(label)
            self._scope.after(FLOAT_SECONDS, label.remove)
        if not move.after.columns and not page.prefers_reduced_motion():
            self._celebrate()

    def _show(self, board: Board) -> None:
        self.light_at(None)
        self.show_hint(None)
        self.board = board
        self.grid.show(board)
        self.element.toggle_class("cleared", not board.columns)

    def _celebrate(self) -> None:
        """A fountain of little marbles."""
        dice, fountain = Dice(page.fresh_seed()), el("div.fountain")
        for _spark in range(FOUNTAIN_MARBLES):
            spark = el(f"i.colour-{dice.choice(list(MARBLES))}")
            spark.style({f"--{name}": dice.between(0, 1) for name in ("across", "up", "late")})
            fountain.append(spark)
        self._labels.append(fountain)
        self._scope.after(FOUNTAIN_SECONDS, fountain.remove)

    def _badge(self, group: Group, tag: str = "span.points") -> Element:
        """The group's points, on top of it."""
        badge = el(tag, f"+{self.scoring.points(len(group)):,}")
        top = max(row for _column, row in group)
        summit = [cell for cell in group if cell[1] == top]
        self._place(badge, summit[len(summit) // 2])
        return badge

    def _place(self, label: Element, cell: Cell) -> None:
        label.style({"--x": cell[0], "--y": cell[1]})

    def _outline(self, group: Group) -> Element:
        """Lines between neighbours, which a thick round stroke makes into one soft shape."""
        cells = set(group)
        strokes = (
            f"M{x + 0.5} {self.board.height - y - 0.5}{line}"
            for x, y in group
            for line, neighbour in (("h1", (x + 1, y)), ("v-1", (x, y + 1)))
            if neighbour in cells
        )
        path = "".join(strokes)
        outline = el("g", el("path.rim", d=path), el("path.fill", d=path))
        outline.style({"color": MARBLES[group.colour].colour})
        return outline
