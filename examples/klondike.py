"""The patience of seven columns."""

from functools import cache

from teabreak.kit import Button, Dice, Game, Group, IllegalMoveError, Rect, Scene, Shape, Text

# A card is a number: card % 13 is its rank from the ace, and card // 13 is its suit.
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUITS, SUIT_NAMES = "♠♥♣♦", ["spades", "hearts", "clubs", "diamonds"]
COLUMNS, HOMES, STOCK, WASTE = range(7), range(7, 11), 11, 12
PLACES = [(55 + 100 * n, 232) for n in COLUMNS] + [(55 + 100 * n, 82) for n in (3, 4, 5, 6, 0, 1)]
HEIGHT = 960
PAPER = Rect(0, 0, 92, 130, colour="#fffdf7", corner=10)
BACK: list[Shape] = [PAPER, Rect(0, 0, 82, 120, colour="#b8452b", corner=6)]
BACK += [Rect(0, 0, n, n, colour=None, outline="#f2b48c", turn=0.785) for n in (12, 29, 46)]


class Klondike(Game):
    id = "klondike"
    title = "Klondike"
    help = """
        Tap a card to play it, or drag it.

        Build each suit up from its ace. In the columns, cards go down in alternating colours, and
        only a king fills a space. A win scores more for fewer passes through the stock. Some deals
        cannot be won, so after one pass you can stop there.
    """
    presets = {"Draw one": 1, "Draw three": 3}
    keys = {"d": "draw"}

    def deal(self, dice: Dice, draw: int) -> None:
        cards = dice.shuffled(range(52))
        self.piles = [[cards.pop() for _ in range(n + 1)] for n in COLUMNS]
        self.hidden = {card for pile in self.piles for card in pile[:-1]}
        self.piles += [[], [], [], [], cards, []]
        self.draw, self.passes = draw, 0
        self.set_goals(130, 520, 900)

    def play(self, move: str | int | tuple[int, int]) -> None:
        if move == "stop":
            self.end("over", title="No further this time")
        elif isinstance(move, str):
            self.turn_stock()
        elif isinstance(move, int):
            self.shift(move, [*HOMES, *COLUMNS], "That card has nowhere to go")
        else:
            self.shift(move[0], [move[1]], "That card does not go there")

    def turn_stock(self) -> None:
        stock, waste = self.piles[STOCK], self.piles[WASTE]
        if stock:
            waste += [stock.pop() for _ in stock[: self.draw]]
        else:
            self.piles[STOCK], self.piles[WASTE] = waste[::-1], []
            self.passes += 1
        self.play_sound("flip")

    def shift(self, card: int, targets: list[int], refusal: str) -> None:
        pile = next(pile for pile in self.piles if card in pile)
        run = pile[pile.index(card) :]
        target = next((n for n in targets if self.piles[n] is not pile and self.fits(run, n)), None)
        if target is None:
            raise IllegalMoveError(refusal)
        del pile[-len(run) :]
        self.piles[target] += run
        self.hidden -= set(pile[-1:])
        self.score = 10 * sum(len(self.piles[n]) for n in HOMES)
        self.play_sound("pop-small" if target in HOMES else "flip")
        left = len(self.piles[STOCK] + self.piles[WASTE])
        if not self.hidden and (self.draw == 1 or left <= 1):  # Nothing can now stop a win.
            self.piles = [[] for _ in PLACES]
            self.piles[7:11] = [list(range(ace, ace + 13)) for ace in range(0, 52, 13)]
            self.score = 520 + max(0, 500 - 50 * self.passes // self.draw)
            self.end("won", title="All home!", share=SUITS)

    def fits(self, run: list[int], target: int) -> bool:
        card, pile = run[0], self.piles[target]
        if target in HOMES:
            return run == [13 * (target - HOMES[0]) + len(pile)] and len(pile) < 13
        if not pile:
            return card % 13 == 12
        return pile[-1] % 13 == card % 13 + 1 and pile[-1] // 13 % 2 != card // 13 % 2

    def show(self) -> Scene:
        shapes = [self.space(n) for n in range(len(PLACES))]
        shapes += [shape for n in range(len(PLACES)) for shape in self.cards(n)]
        can_stop = self.passes or not self.piles[STOCK]
        buttons = [Button("Draw", move="draw"), Button("Stop here", "stop" if can_stop else None)]
        return Scene(710, HEIGHT, shapes, colour="#22694f", buttons=[buttons])

    def space(self, n: int) -> Shape:
        x, y = PLACES[n]
        mark = SUITS[n - HOMES[0]] if n in HOMES else "↻" if n == STOCK else ""
        shapes: list[Shape] = [Rect(0, 0, 92, 130, colour="#1b5540", corner=10)]
        space = Group([*shapes, Text(plain(mark), 0, 3, 64, colour="#37856a")], x, y)
        if n == STOCK:
            space.move, space.label = "draw", f"Stock of {len(self.piles[n])}"
        elif n in HOMES:
            space.drop, space.label = n, f"Home of {SUIT_NAMES[n - HOMES[0]]}"
        elif n in COLUMNS and not self.piles[n]:
            space.drop, space.label = n, f"Column {n + 1}, empty"
        return space

    def cards(self, n: int) -> list[Shape]:
        pile, (x, y), shapes = self.piles[n], PLACES[n], list[Shape]()
        hidden = len(self.hidden.intersection(pile))
        gap = min(50, (HEIGHT - 310 - 18 * hidden) // max(1, len(pile) - hidden - 1))
        for depth, card in enumerate(pile):
            is_up, above = n != STOCK and card not in self.hidden, pile[depth + 1 :]
            shape = Group(face(card) if is_up else BACK, x, y, key=card, start=PLACES[STOCK])
            shape.shadow = n in COLUMNS or len(above) < (self.draw if n == WASTE else 1)
            if is_up and (n in COLUMNS or not above):
                shape.move, shape.drag, shape.carries = card, card, above
                shape.drop = None if n == WASTE else n
                where = f"column {n + 1}, {hidden} hidden" if n in COLUMNS else "top row"
                shape.label = f"{RANKS[card % 13]} of {SUIT_NAMES[card // 13]}, {where}"
            shapes.append(shape)
            y += (gap if is_up else 18) if n in COLUMNS else 0
            x += 47 if n == WASTE and len(above) < self.draw else 0
        return shapes

    def figures(self) -> dict[str, int]:
        return {"Hidden": len(self.hidden)}


@cache
def face(card: int) -> list[Shape]:
    suit, colour = plain(SUITS[card // 13]), "#c4302b" if card // 13 % 2 else "#232a3d"
    rank = Text(RANKS[card % 13], -21, -39, 42, colour=colour)
    pips = Text(suit, 25, -40, 36, colour=colour), Text(suit, 0, 24, 80, colour=colour)
    return [PAPER, rank, *pips]


def plain(symbol: str) -> str:
    """A phone would otherwise draw a suit as an emoji."""
    return symbol + "\N{VARIATION SELECTOR-15}"
