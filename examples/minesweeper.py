"""Open every square that hides no mine."""

from teabreak.kit import Cell, Dice, Game, Grid, IllegalMoveError

Square = tuple[int, int]

COLOURS = ["", "lightblue", "#b5e0a5", "#ffd97a", "#ffab76", "#ff8f8f", "plum", "orchid", "silver"]


class Minesweeper(Game):
    id = "minesweeper"
    title = "Minesweeper"
    help = """
        A number counts the mines around it. Press and hold to flag one.

        The first square is always safe. Press a number that has all its flags, and the rest of
        its neighbours open. Open every safe square to win. Each is worth 10 points, and each
        press that opens any costs 1.
    """
    presets = {"Easy": (8, 10, 10), "Medium": (9, 14, 20), "Hard": (12, 18, 42)}
    has_undo = False

    def deal(self, dice: Dice, preset: tuple[int, int, int]) -> None:
        self.width, self.height, self.mine_count = preset
        self.order = dice.shuffled((x, y) for x in range(self.width) for y in range(self.height))
        self.mines: set[Square] = set()
        self.opened: set[Square] = set()
        self.flags: set[Square] = set()
        self.presses = 0

    def play(self, move: tuple[str, int, int]) -> None:
        action, x, y = move
        square = (x, y)
        if action == "flag":
            self.flags ^= {square}
            self.play_sound("flip")
        elif square not in self.opened:
            self.open([square])
        elif len(self.around(square) & self.flags) == self.count(square):
            self.open(sorted(self.around(square) - self.flags))
        else:
            raise IllegalMoveError("This number does not have its flags yet")

    def open(self, squares: list[Square]) -> None:
        if not self.mines:  # They are laid now, well away from the first square.
            clear = self.around(squares[0])
            self.mines = set([each for each in self.order if each not in clear][: self.mine_count])
        while squares:
            square = squares.pop()
            if square not in self.opened:
                self.opened.add(square)
                if not self.count(square):
                    squares += self.around(square)
        self.flags -= self.opened
        self.presses += 1
        self.score = 10 * len(self.opened - self.mines) - self.presses
        if self.opened & self.mines:
            self.outcome = "lost"
        elif len(self.opened) == len(self.order) - self.mine_count:
            self.flags = set(self.mines)
            self.outcome = "won"

    def around(self, square: Square) -> set[Square]:
        """A square and its neighbours."""
        x, y = square
        columns = range(max(x - 1, 0), min(x + 2, self.width))
        return {(a, b) for a in columns for b in range(max(y - 1, 0), min(y + 2, self.height))}

    def count(self, square: Square) -> int:
        return len(self.around(square) & self.mines)

    def show(self) -> Grid:
        return Grid([[self.cell(x, y) for x in range(self.width)] for y in range(self.height)])

    def cell(self, x: int, y: int) -> Cell:
        square, press, flag = (x, y), ("open", x, y), ("flag", x, y)
        if square in self.flags:
            if self.outcome and square not in self.mines:
                return Cell("✕", label="wrongly flagged", text_colour="danger")
            return Cell("⚑", label="flagged", colour="accent", second_move=flag)
        if square in self.mines and self.outcome:
            return Cell("✹", label="mine", colour="tomato" if square in self.opened else "silver")
        if square not in self.opened:
            return Cell(label="closed", move=press, second_move=flag)
        if count := self.count(square):
            has_more = self.around(square) - self.opened - self.flags
            return Cell(str(count), colour=COLOURS[count], move=press if has_more else None)
        return Cell(label="clear")

    def figures(self) -> dict[str, int]:
        return {"Mines left": self.mine_count - len(self.flags)}
