"""Slide the tiles, and join them up to 2048."""

from typing import NamedTuple

from teabreak.kit import Cell, Dice, Game, Grid, IllegalMoveError

Place = tuple[int, int]

# For 2, 4, 8 and so on: from cream, through amber and red, to the sea's colours and gold.
COLOURS = "#fff6e0 #fbe3ae #f8bd6b #f39a4e #c9502c #b02f45 #86357f #4f4aa8 #2470ab #177f72 #f6c431"
SQUARES = "⬜⬜🟨🟧🟧🟥🟪🟪🟦🟩🌟"


class Tile(NamedTuple):
    number: int
    key: int  # which lets the kit follow it from place to place
    joins: tuple[int, ...] = ()  # the keys of the two that made it


class Twenty48(Game):
    id = "twenty48"
    title = "2048"
    help = """
        Swipe or use the arrows. Two equal tiles join into one.

        The round ends at 2048, or when nothing can slide. Try keeping your largest tile in a
        corner.
    """
    presets = {"Classic": 4, "Roomy": 5}
    keys = {"ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down"}

    def deal(self, dice: Dice, side: int) -> None:
        self.dice, self.side, self.turn = dice, side, 0
        self.tiles: dict[Place, Tile] = {}
        self.add_tile(key=-1)
        self.add_tile(key=-2)
        self.set_goals(2000, 9000, 18000)  # about what a 256, a 1024 and a 2048 take

    def play(self, way: str) -> None:
        tiles, points = self.after(way)
        if tiles == self.tiles:
            raise IllegalMoveError
        self.tiles = tiles
        self.score += points
        self.turn += 1
        self.add_tile(key=100 * self.turn + 99)
        if points:
            self.play_sound("pop-large" if points >= 64 else "pop-small")
        if self.largest == 2048 or all(self.after(way)[0] == tiles for way in self.keys.values()):
            self.finish()

    def after(self, way: str) -> tuple[dict[Place, Tile], int]:
        """The tiles after a slide, and the points that it scores."""
        tiles: dict[Place, Tile] = {}
        points = 0
        along = range(self.side)[:: 1 if way in ("left", "up") else -1]
        for across in range(self.side):
            line = [(n, across) if way in ("left", "right") else (across, n) for n in along]
            waiting = [self.tiles[place] for place in line if place in self.tiles]
            while waiting:
                tile = waiting.pop(0)
                if waiting and waiting[0].number == tile.number:
                    key = 100 * self.turn + len(tiles)
                    tile = Tile(2 * tile.number, key, (tile.key, waiting.pop(0).key))
                    points += tile.number
                tiles[line.pop(0)] = tile
        return tiles, points

    def add_tile(self, key: int) -> None:
        places = [(x, y) for y in range(self.side) for x in range(self.side)]
        place = self.dice.choice([place for place in places if place not in self.tiles])
        self.tiles[place] = Tile(4 if self.dice.below(10) == 0 else 2, key)

    def finish(self) -> None:
        self.end(
            "won" if self.largest == 2048 else "over",
            title=f"You reached {self.largest}",
            share=f"{SQUARES[self.largest.bit_length() - 2]}{self.largest}",
        )

    @property
    def largest(self) -> int:
        return max(tile.number for tile in self.tiles.values())

    def show(self) -> Grid:
        places = range(self.side)
        return Grid([[cell(self.tiles.get((x, y))) for x in places] for y in places])

    def figures(self) -> dict[str, int]:
        return {"Largest": self.largest}


def cell(tile: Tile | None) -> Cell:
    if tile is None:
        return Cell()
    colour = COLOURS.split()[tile.number.bit_length() - 2]
    return Cell(str(tile.number), colour=colour, key=tile.key, joins=tile.joins)
