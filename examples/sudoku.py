"""Fit 1 to 9 into every row, column and box."""

from functools import cache

from teabreak.kit import Button, Cell, Dice, Game, Grid, IllegalMoveError

DIGITS = frozenset(range(1, 10))
ROWS = [range(top, top + 9) for top in range(0, 81, 9)]
COLUMNS = [range(left, 81, 9) for left in range(9)]
BOXES = [[n for n in range(81) if n // 27 * 3 + n % 9 // 3 == box] for box in range(9)]
UNITS = [set(unit) for unit in (*ROWS, *COLUMNS, *BOXES)]
PEERS = [{peer for unit in UNITS if n in unit for peer in unit} - {n} for n in range(81)]
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
NEAR, ALIKE = (f"color-mix(in srgb, #5b9bd5 {share}%, var(--surface))" for share in (16, 42))


class Sudoku(Game):
    id = "sudoku"
    title = "Sudoku"
    help = """
        Choose a square, then a digit.

        No row, column or box has a digit twice. Notes are for those that you are not sure of, since
        a wrong digit is counted. Every puzzle has one answer, which needs no guessing.
    """
    presets = {"Easy": 38, "Medium": 47, "Hard": 58}  # blank squares, at most
    keys = {f"Arrow{way.title()}": way for way in STEPS} | {str(n): n for n in DIGITS}
    keys |= {"Backspace": "erase", "Delete": "erase", "p": "notes"}
    score_label = "Mistakes"
    lower_is_better = True

    def deal(self, dice: Dice, blanks: int) -> None:
        self.clues, self.answer = puzzle(dice.below(2**32), blanks)
        self.digits = list(self.clues)
        self.notes: list[set[int]] = [set() for _ in range(81)]
        self.at, self.is_noting = self.digits.index(0), False
        self.set_goals(6, 2, 0)

    def play(self, move: int | str | tuple[str, int]) -> None:
        if isinstance(move, int) or move == "erase":
            self.write(move if isinstance(move, int) else 0)
            return
        self.skip_in_undo()
        if isinstance(move, tuple):
            self.at = move[1]
        elif move == "notes":
            self.is_noting = not self.is_noting
        else:
            right, down = STEPS[move]
            self.at = (self.at // 9 + down) % 9 * 9 + (self.at + right) % 9

    def write(self, digit: int) -> None:
        at = self.at
        if self.digits[at] == self.answer[at]:
            raise IllegalMoveError("That square is already right")
        if digit and self.is_noting:
            self.digits[at], self.notes[at] = 0, self.notes[at] ^ {digit}
        elif digit == self.digits[at] and not self.notes[at]:
            raise IllegalMoveError
        else:
            self.digits[at], self.notes[at] = digit, set()
            self.mark(digit)

    def mark(self, digit: int) -> None:
        if digit == self.answer[self.at]:
            for peer in PEERS[self.at]:
                self.notes[peer].discard(digit)
            self.play_sound("pop-small")
        elif digit:
            self.score += 1
            self.play_sound("miss")
        if tuple(self.digits) == self.answer:
            self.end("won", title="Solved" if self.score else "Flawless!")

    def show(self) -> Grid:
        digits = [Button(str(n), move=n if self.left(n) else None) for n in range(1, 10)]
        notes = Button("Notes", move="notes", on=self.is_noting)
        return Grid(
            [[self.cell(n) for n in row] for row in ROWS],
            boxes=(3, 3),
            buttons=[[*digits[:5], Button("Erase", move="erase")], [*digits[5:], Button(), notes]],
        )

    def cell(self, n: int) -> Cell:
        digit = self.digits[n]
        cell = Cell(str(digit or ""), notes=self.notes[n], move=("select", n), colour="surface")
        cell.text_colour = "ink" if self.clues[n] or not digit else "var(--focus)"
        if digit not in (0, self.answer[n]):
            cell.colour, cell.text_colour, cell.label = "danger", None, f"{digit}, wrong"
        elif not self.outcome and (n == self.at or 0 < digit == self.digits[self.at]):
            cell.colour = ALIKE
        elif not self.outcome and n in PEERS[self.at]:
            cell.colour = NEAR
        cell.outline = "var(--focus)" if n == self.at and not self.outcome else None
        return cell

    def left(self, digit: int) -> int:
        return 9 - sum(a == b == digit for a, b in zip(self.digits, self.answer, strict=True))

    def figures(self) -> dict[str, int]:
        return {"To fill": sum(map(self.left, DIGITS))}


@cache  # Undo deals again, and should not have to wait for it.
def puzzle(seed: int, blanks: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The clues and the answer. A clue goes only if the others lead back to it."""
    dice, answer = Dice(seed), [0] * 81
    fill(answer, 0, dice)
    clues = list(answer)
    for n in dice.shuffled(range(81)):
        if clues.count(0) < blanks and follows([*clues[:n], 0, *clues[n + 1 :]], n):
            clues[n] = 0
    return tuple(clues), tuple(answer)


def options(digits: list[int], n: int) -> frozenset[int]:
    return DIGITS - {digits[peer] for peer in PEERS[n]}


def fill(digits: list[int], n: int, dice: Dice) -> bool:
    for digit in dice.shuffled(sorted(options(digits, n))):
        digits[n] = digit
        if n == 80 or fill(digits, n + 1, dice):
            return True
    digits[n] = 0
    return False


def follows(digits: list[int], wanted: int) -> bool:
    """Whether filling squares with one option, and digits with one square, reaches this one."""
    before = None
    while not digits[wanted] and digits != before:
        before = list(digits)
        open_ = {n: options(digits, n) for n in range(81) if not digits[n]}
        for unit in UNITS:
            seen = [digit for n in unit for digit in open_.get(n, ())]
            for n in unit & open_.keys():
                sure = [d for d in open_[n] if len(open_[n]) == 1 or seen.count(d) == 1]
                digits[n] = sure[0] if sure else digits[n]
    return digits[wanted] > 0
