"""Eat the fruit, and never your own tail."""

from itertools import pairwise

from teabreak.kit import Circle, Dice, Game, IllegalMoveError, Line, Rect, Scene, Shape

# A place is a complex number, so that a step is a sum and turning back is a minus sign.
STEPS = {"left": -1 + 0j, "right": 1 + 0j, "up": -1j, "down": 1j}
WIDTH, HEIGHT = 13, 17
FIELD = [complex(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
FRUIT = ["#e5383b", "#f77f00", "#9d4edd", "#f15bb5"]
SKIN = "#3d63d8"


class Snake(Game):
    id = "snake"
    title = "Snake"
    help = "Swipe or use the arrows to steer to the fruit."
    presets = {"Steady": 10, "Gentle": 15, "Quick": 6}  # ticks for each step
    keys = {
        "ArrowLeft": "left",
        "ArrowRight": "right",
        "ArrowUp": "up",
        "ArrowDown": "down",
        "a": "left",
        "d": "right",
        "w": "up",
        "s": "down",
    }
    ticks_per_second = 60

    def deal(self, dice: Dice, pace: int) -> None:
        self.dice, self.pace, self.waited = dice, pace, 0
        self.body = [complex(x, HEIGHT // 2) for x in (3, 2, 1)]  # from the head
        self.left_behind = self.body[-1] - 1
        self.headings = [STEPS["right"]]  # the present one, then any turns still to make
        self.grow_fruit()

    def play(self, move: str) -> None:
        step, last = STEPS[move], self.headings[-1]
        if step == -last or len(self.headings) > 2:
            raise IllegalMoveError  # A snake cannot turn back, or plan more than two turns.
        if step != last:
            self.headings.append(step)

    def tick(self) -> None:
        self.waited += 1
        if self.waited < self.pace:
            return
        self.headings = self.headings[1:] or self.headings
        head = self.body[0] + self.headings[0]
        if head not in FIELD or head in self.body[:-1]:
            self.outcome = "lost"
            return
        self.waited = 0
        self.body.insert(0, head)
        self.left_behind = self.body[-1] if head == self.fruit else self.body.pop()
        if head == self.fruit:
            self.score += 1
            self.play_sound("pop-medium")
            self.grow_fruit()

    def grow_fruit(self) -> None:
        if free := [place for place in FIELD if place not in self.body]:
            self.fruit = self.dice.choice(free)
        else:
            self.outcome = "won"

    def show(self) -> Scene:
        # The head and the tail are drawn part of the way through their steps, so that it glides.
        share = self.waited / self.pace
        head = self.body[1] + share * (self.body[0] - self.body[1])
        tail = self.left_behind + share * (self.body[-1] - self.left_behind)
        shapes: list[Shape] = [Rect(*centre(place), 1, 1, colour="#b7db7c") for place in FIELD[::2]]
        shapes.append(Circle(*centre(self.fruit), 0.4, colour=FRUIT[self.score % len(FRUIT)]))
        leaf = centre(self.fruit + 0.15 - 0.4j)
        shapes.append(Rect(*leaf, 0.36, 0.18, colour="#2d6a4f", corner=0.09, turn=-0.6))
        for start, end in pairwise([head, *self.body[1:], tail]):
            shapes.append(Line(*centre(start), *centre(end), 0.72, colour=SKIN))
        shapes.append(Circle(*centre(head), 0.45, colour="danger" if self.outcome else SKIN))
        for side in (1j, -1j):
            eye = head + self.headings[0] * (0.08 + 0.22 * side)
            gaze = (self.fruit - eye) / abs(self.fruit - eye)
            shapes.append(Circle(*centre(eye), 0.17, colour="white"))
            shapes.append(Circle(*centre(eye + 0.07 * gaze), 0.09, colour="#1c2444"))
        return Scene(WIDTH, HEIGHT, shapes, colour="#c3e38d", label="A snake in a field")

    def figures(self) -> dict[str, int]:
        return {"Length": len(self.body)}


def centre(place: complex) -> tuple[float, float]:
    return place.real + 0.5, place.imag + 0.5
