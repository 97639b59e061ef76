"""Line up four before the computer does."""

from math import tau

from teabreak.kit import (
    Circle,
    Dice,
    Game,
    Group,
    IllegalMoveError,
    Polygon,
    Rect,
    Scene,
    Shape,
    cos,
    sin,
)

# A side's discs are the bits of a number. Each column has six, from the bottom, and a spare.
COLUMNS = [0b111111 << 7 * x for x in range(7)]
BOARD = sum(COLUMNS)
BOTTOM = sum(1 << 7 * x for x in range(7))
WAYS = (1, 6, 7, 8)  # from one disc of a line to the next
NAMES = ("Red", "Yellow")
SHADES = (("#c3372c", "#ee5a48"), ("#dfa012", "#ffd24d"))
HOLES = [(x + 0.7, y + 0.7) for x in range(7) for y in range(6)]


class ConnectFour(Game):
    id = "connect-four"
    title = "Connect Four"
    help = """
        Tap a column to drop a disc. Four in any line wins.

        A win earns two stars, or three within twelve moves. A draw earns one.
    """
    presets = {"Steady": 3, "Gentle": 1, "Sharp": 5, "Two players": 0}  # moves that it looks ahead
    keys = {str(x + 1): x for x in range(7)}
    score_label = "Moves"
    lower_is_better = True

    def deal(self, dice: Dice, depth: int) -> None:
        self.depth, self.sides = depth, [0, 0]
        self.discs: list[int] = []  # their bits' places, in the order played
        self.line = 0
        # Of columns that seem equally good, the computer takes the first: mostly a middle one.
        self.order = sorted(range(7), key=lambda x: abs(x - 3) + dice.between(0, 2))

    def play(self, x: int) -> None:
        side, disc = len(self.discs) % 2, (sum(self.sides) + BOTTOM) & COLUMNS[x]
        if not disc:
            raise IllegalMoveError("That column is full")
        self.sides[side] |= disc
        self.discs.append(disc.bit_length() - 1)
        self.score += side == 0
        self.line = lines_in(self.sides[side])
        self.play_sound("pop-small" if side else "pop-medium")
        if self.line and not self.depth:
            self.end("over", title=f"{NAMES[side]} wins!", ranked=False)
        elif self.line and side:
            self.end("lost", title="The computer got there first", stars=0)
        elif self.line:
            self.end("won", title="Four in a row!", stars=2 + (self.score <= 12), share="🔴" * 4)
        elif len(self.discs) == 42:
            self.end("over", title="A draw", stars=1 if self.depth else None, ranked=False)

    def think(self) -> int:
        theirs, mine = self.sides
        free = (theirs + mine + BOTTOM) & BOARD

        def harm(x: int) -> int:
            return worth(theirs, mine | (free & COLUMNS[x]), self.depth - 1, -1000, 1000)

        return min((x for x in self.order if free & COLUMNS[x]), key=harm)

    def show(self) -> Scene:
        side = len(self.discs) % 2
        is_computers = self.depth and side
        words = (
            "Thinking…" if is_computers else "Your turn" if self.depth else f"{NAMES[side]} to play"
        )
        discs = [self.disc(turn, place) for turn, place in enumerate(self.discs)]
        return Scene(
            7.4,
            6.4,
            [*discs, FRAME, *map(self.column, range(7))],
            colour="#16264f",
            message="" if self.outcome else words,
            reply=self.think if is_computers else None,
        )

    def disc(self, turn: int, place: int) -> Shape:
        rim, face = SHADES[turn % 2]
        shapes = [Circle(0, 0, 0.45, colour=rim), Circle(0, 0, 0.3, colour=face)]
        if self.line >> place & 1 or (turn == len(self.discs) - 1 and not self.line):
            shapes.append(Circle(0, 0, 0.19 if self.line else 0.07, colour="white"))
        elif turn % 2:  # so that colour is not the only difference
            shapes.append(Circle(0, 0, 0.14, colour=None, outline=rim, outline_width=0.05))
        x, y = place // 7 + 0.7, 5.7 - place % 7
        return Group(shapes, x, y, key=turn, start=(x, -0.5))

    def column(self, x: int) -> Shape:
        names = [NAMES[turn % 2] for turn, place in enumerate(self.discs) if place // 7 == x]
        label = f"Column {x + 1}: {', '.join(names) or 'empty'}"
        return Rect(x + 0.7, 3.2, 1, 6.2, colour=None, move=x, label=label)


def lines_in(discs: int) -> int:
    """Those of the discs that are in a line of four."""
    found = 0
    for way in WAYS:
        pairs = discs & discs >> way
        firsts = pairs & pairs >> 2 * way
        found |= firsts | firsts << way | firsts << 2 * way | firsts << 3 * way
    return found


def threats(discs: int) -> int:
    """The places that would complete a line."""
    found = 0
    for way in WAYS:
        before, after = discs << way & discs << 2 * way, discs >> way & discs >> 2 * way
        found |= before & (discs << 3 * way | discs >> way) | after & (
            discs >> 3 * way | discs << way
        )
    return found & BOARD


def worth(mine: int, theirs: int, depth: int, low: int, high: int) -> int:
    """How good it is for the side to play, within the bounds that can still matter."""
    free = (mine + theirs + BOTTOM) & BOARD
    if lines_in(theirs):
        return -200 - depth
    if threats(mine) & free:
        return 100 + depth
    if not (depth and free):
        return (threats(mine) & ~theirs).bit_count() - (threats(theirs) & ~mine).bit_count()
    for x in (3, 2, 4, 1, 5, 0, 6):
        if low < high and (disc := free & COLUMNS[x]):
            low = max(low, -worth(theirs, mine | disc, depth - 1, -high, -low))
    return low


def frame() -> Shape:
    """One outline, which also runs the other way around each hole, and so leaves it open."""
    points = [(0.0, 0.0), (7.4, 0), (7.4, 6.4), (0, 6.4), (0, 0)]
    ring = [(0.41 * cos(-tau * step / 32), 0.41 * sin(-tau * step / 32)) for step in range(33)]
    for x, y in HOLES:
        points += [*((x + right, y + down) for right, down in ring), (0, 0)]
    rims = [Circle(*at, 0.42, colour=None, outline="#21489c", outline_width=0.06) for at in HOLES]
    return Group([Polygon(points, colour="#2f62c4"), *rims])


FRAME = frame()
