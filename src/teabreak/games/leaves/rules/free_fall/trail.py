"""The pointer's moves through a round, as a record keeps them."""

from collections.abc import Iterator, Sequence

from teabreak.core.fields import Json, as_int, as_list, invalid
from teabreak.games.leaves.rules.field import FIELD, START, Point
from teabreak.games.leaves.rules.packing import pack, unpack
from teabreak.games.leaves.rules.song_round import Move

MOST_MOVES_A_TICK = 4


class Trail:
    """Each move is three numbers: twice the ticks waited, plus one for a jump; across; down."""

    def __init__(self) -> None:
        self._packed: list[str] = []
        self.last_tick = 0  # with a move in it
        self._place = START

    def __len__(self) -> int:
        return len(self._packed)

    def add(self, tick: int, move: Move) -> None:
        wait = tick - self.last_tick
        step = (2 * wait + move.jump, move.to.x - self._place.x, move.to.y - self._place.y)
        self._packed.append(pack([step]))
        self.last_tick, self._place = tick, move.to

    def to_inputs(self, ticks: int) -> tuple[Json, ...]:
        """The ticks played, and the moves made in them."""
        return (ticks, "".join(self._packed)) if ticks else ()


def read_inputs(inputs: Sequence[Json], most_ticks: int) -> Iterator[list[Move]]:
    """The moves of each tick in turn."""
    if not inputs:
        return
    played, packed = as_list(inputs, "inputs", 2, 2)
    ticks = as_int(played, "inputs", 1, most_ticks)
    columns = [(0, 2 * ticks), (-FIELD, FIELD), (-FIELD, FIELD)]
    moves: dict[int, list[Move]] = {}
    tick, place = 0, START
    for wait, across, down in unpack(packed, "inputs", columns, ticks * MOST_MOVES_A_TICK):
        tick, place = tick + wait // 2, Point(place.x + across, place.y + down)
        moves.setdefault(tick, []).append(Move(place, jump=bool(wait % 2)))
        inside = 0 <= place.x <= FIELD and 0 <= place.y <= FIELD
        if not inside or tick >= ticks or len(moves[tick]) > MOST_MOVES_A_TICK:
            raise invalid("inputs")
    for tick in range(ticks):
        yield moves.get(tick, [])
