"""Push every tea chest onto a mat."""

from collections import deque

from teabreak.kit import (
    Button,
    Circle,
    Dice,
    Game,
    Group,
    IllegalMoveError,
    Levels,
    Line,
    Rect,
    Scene,
    Shape,
)

# Each is its rows and its fewest steps. # is a wall, $ a chest, . a mat, * both, and @ you.
LEVELS = [
    ("#--# -$-- --.- #@-#", 7),
    ("--##@- --*.$- #-#.-# #--$-# ###--#", 8),
    ("--### -.-$- -*#-- -.$-# ##@-#", 9),
    ("----# -#$*@ --.-- #--##", 10),
    ("##--## ------ -.##*- -$.@$- #--###", 16),
    ("##--# -$@$- -.#.- ----- #--##", 19),
    ("--#-- -..-- --#$@ #-$-# #---#", 21),
    ("-@### -$.-- -#.#- ---$- ##--#", 21),
    ("#---# --#$- -...- -$$-- ##@-#", 34),
    ("###--# ---.$- -#.#-- --$.-# #$-### #@-###", 43),
    ("#@--## #$#-$- -$.-#- -.#.-- ----## #--###", 54),
    ("---### -#.$-- --.-#- #$.$@- #--###", 55),
]
# A place is a complex number, so that a step is a sum.
STEPS = {"left": -1 + 0j, "up": -1j, "down": 1j, "right": 1 + 0j}
ARROWS = [Button(arrow, move=way, label=way) for arrow, way in zip("←↑↓→", STEPS, strict=True)]
EDGE = 0.8  # from the scene's side to the middle of its first square


class Sokoban(Game):
    id = "sokoban"
    title = "Sokoban"
    help = """
        Swipe or tap to push each chest onto a mat.

        You can push one chest at a time, and never pull. Par is the fewest steps possible.
    """
    presets = Levels(LEVELS)
    keys = {f"Arrow{way.title()}": way for way in STEPS}
    keys |= dict(zip("awsd", STEPS, strict=True))
    score_label = "Steps"
    lower_is_better = True

    def deal(self, dice: Dice, level: tuple[str, int]) -> None:
        rows, self.par = level[0].split(), level[1]
        self.plan = {
            complex(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)
        }
        self.floor, self.mats = self.find("-.$*@"), self.find(".*")
        self.chests, (self.at,) = self.find("$*"), self.find("@")
        self.facing = STEPS["down"]
        self.set_goals(4 * self.par, 3 * self.par // 2, 11 * self.par // 10)

    def find(self, marks: str) -> list[complex]:
        return [place for place, mark in self.plan.items() if mark in marks]

    def play(self, move: str | tuple[int, int]) -> None:
        if isinstance(move, str):
            self.step(STEPS[move])
        elif complex(*move) - self.at in STEPS.values():
            self.step(complex(*move) - self.at)
        else:
            self.walk(complex(*move))
        if set(self.chests) == set(self.mats):
            self.end("won", title="All in place")

    def step(self, way: complex) -> None:
        to, beyond = self.at + way, self.at + 2 * way
        if to not in self.floor:
            raise IllegalMoveError
        if to in self.chests:
            if beyond not in self.floor or beyond in self.chests:
                raise IllegalMoveError("That chest is blocked")
            self.chests[self.chests.index(to)] = beyond
            self.play_sound("match" if beyond in self.mats else "flip")
        self.at, self.facing = to, way
        self.score += 1

    def walk(self, to: complex) -> None:
        steps, reached = {self.at: 0}, deque([self.at])
        while reached:
            place = reached.popleft()
            for near in (place + way for way in STEPS.values()):
                if near in self.floor and near not in self.chests and near not in steps:
                    steps[near] = steps[place] + 1
                    reached.append(near)
        if not steps.get(to):
            raise IllegalMoveError("Stand next to a chest to push it" if to in self.chests else "")
        self.at = to
        self.score += steps[to]

    def show(self) -> Scene:
        width, height = (side + EDGE for side in centre(list(self.plan)[-1]))
        walls = [wall(place) for place in self.find("#")]
        chests = [self.chest(number, place) for number, place in enumerate(self.chests)]
        shapes = [*walls, *map(self.square, self.floor), *chests, self.keeper()]
        return Scene(width, height, shapes, colour="#2f4a48", buttons=[ARROWS])

    def square(self, place: complex) -> Shape:
        x, y = int(place.real), int(place.imag)
        shapes: list[Shape] = [
            Rect(0, 0, 0.98, 0.98, colour=("#efe0c0", "#e8d6b1")[(x + y) % 2], corner=0.08)
        ]
        if place in self.mats:
            shapes += [Circle(0, 0, 0.3, colour="#7fb685"), Circle(0, 0, 0.17, colour="#4f9162")]
        label = f"{'Mat' if place in self.mats else 'Floor'} {named(place)}"
        return Group(shapes, *centre(place), move=(x, y), label=label)

    def chest(self, number: int, place: complex) -> Shape:
        light, dark = ("#63b078", "#2f7048") if place in self.mats else ("#e09a4f", "#a45f26")
        box = Rect(0, 0, 0.84, 0.84, colour=dark, corner=0.12)
        lid = Rect(0, -0.02, 0.68, 0.66, colour=light, corner=0.05)
        slats = [
            Line(-0.3, -0.02 + rise, 0.3, -0.02 - rise, 0.08, colour=dark) for rise in (0.3, -0.3)
        ]
        label = f"Chest {named(place)}"
        return Group([box, lid, *slats], *centre(place), key=number, shadow=True, label=label)

    def keeper(self) -> Shape:
        shapes = [Circle(0, 0, 0.38, colour="#b8452b"), Circle(0, -0.03, 0.33, colour="#e4684a")]
        for side in (-0.13, 0.13):
            eye, gaze = (side - 0.05j + reach * self.facing for reach in (0.08, 0.12))
            shapes.append(Circle(eye.real, eye.imag, 0.11, colour="white"))
            shapes.append(Circle(gaze.real, gaze.imag, 0.055, colour="#232a3d"))
        return Group(
            shapes, *centre(self.at), key="you", shadow=True, label=f"You {named(self.at)}"
        )

    def figures(self) -> dict[str, int]:
        return {"Par": self.par}


def wall(place: complex) -> Shape:
    bricks = [(-0.24, -0.24, 0.43), (0.24, -0.24, 0.43), (0, 0.24, 0.91)]
    shapes = [Rect(x, y, width, 0.42, colour="#3f605c", corner=0.07) for x, y, width in bricks]
    return Group(shapes, *centre(place))


def centre(place: complex) -> tuple[float, float]:
    return place.real + EDGE, place.imag + EDGE


def named(place: complex) -> str:
    return f"at row {place.imag + 1:g}, column {place.real + 1:g}"
