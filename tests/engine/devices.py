"""A device and its tabs without a browser, and a very small game to play on them."""

from datetime import date
from itertools import count

from teabreak import Dice, Record
from teabreak.core.fields import as_int, invalid
from teabreak.engine import links
from teabreak.engine.documents import RECORDS
from teabreak.engine.game import Game, IllegalMoveError, Status, Step
from teabreak.engine.listing import Listing, Mode
from teabreak.engine.merging import merge
from teabreak.engine.rounds import Rounds
from teabreak.engine.session import Session
from teabreak.engine.store import Store

TODAY = date(2030, 1, 10)

_serial = count(1)  # for both times and seeds, so that no two are alike


def run(coroutine):
    """Nothing here ever waits, so no event loop is needed."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("it waited")


class Sums(Game):
    """Add three digits. The score is their sum."""

    id = "sums"
    has_undo = True

    def __init__(self, number, digits=()):
        self.number, self.digits = number, list(digits)

    @classmethod
    def deal(cls, dice, preset):
        return cls(dice.below(10**9))

    @classmethod
    def replay(cls, record):
        record.require_game(cls.id)
        if len(record.inputs) > 3:
            raise invalid("inputs")
        digits = [as_int(digit, "digit", 0, 9) for digit in record.inputs]
        return cls(as_int(record.setup.get("number"), "number"), digits)

    @property
    def record(self):
        return Record(self.id, {"number": self.number}, tuple(self.digits))

    @property
    def status(self):
        outcome = "won" if self.is_over else None
        return Status(
            score=sum(self.digits), is_played=bool(self.digits), outcome=outcome, category="sums"
        )

    @property
    def is_over(self):
        return len(self.digits) == 3

    def figures(self):
        return {}

    def apply(self, move):
        if move not in range(10):
            raise IllegalMoveError
        self.digits.append(move)

    def script(self):
        return self.restart(), [Step(0, digit) for digit in self.digits]

    def undo(self):
        if not self.digits:
            raise IllegalMoveError
        self.digits.pop()


SUMS = Listing("sums", {"": Mode("Sums", Sums, view="")})


class Device:
    def __init__(self, texts=()):
        self.texts = dict(texts)
        self.tabs = []
        self.is_full = False
        self.today = TODAY

    def rounds(self, game="sums"):
        """What a tab opened now would list."""
        return Rounds(Tab(self, listens=False).store, game).all()

    def take_in(self, backup, games=None):
        merged = merge(self.texts, backup, games or {})
        Tab(self, listens=False).store.write_texts(merged.changes)
        return merged


class Tab:
    """It is its own ``Database`` and ``Dealer``. It learns of other tabs only by ``hear``."""

    def __init__(self, device, deal=lambda seed: Sums.deal(Dice(seed), None), *, listens=True):
        self.device = device
        self.deal = deal
        self.news, self.warnings = [], []
        self.has_failed = False
        self.session = None
        self.store = Store(self, lambda: next(_serial), self.warnings.append)
        self.store.remember(device.texts)
        if listens:
            device.tabs.append(self)

    @property
    def round(self):
        return self.session.round

    def open(self, listing=SUMS, **query):
        """Go to a game's address, from wherever the tab was."""
        self.leave()
        self.session = Session(
            listing, self.store, lambda: self.device.today, lambda: next(_serial)
        )
        run(self.session.open(query, self))
        return self

    def leave(self):
        if self.session:
            self.session.close()

    def play(self, *moves):
        for move in moves:
            assert self.round.play(move)
        return self

    def link(self, sender="", room=2000):
        live = self.round
        extras = {"is_helped": live.is_helped, "sender": sender, "day": live.purpose.day}
        return links.challenge_link(live.game, room, **extras)[0]

    def hear(self):
        while self.news:
            self.store.remember(self.news.pop(0))
        return run(self.session.follow()) if self.session else False

    def write(self, changes, done):
        self.has_failed = self.device.is_full
        if not self.has_failed:
            merged = self.device.texts | changes
            self.device.texts = {key: text for key, text in merged.items() if text is not None}
            for tab in self.device.tabs:
                if tab is not self:
                    tab.news.append(changes)
        done(not self.has_failed)

    async def read(self, key):
        return self.device.texts.get(key)

    async def read_all(self, *, records):
        texts = self.device.texts.items()
        return {key: text for key, text in texts if records or not key.startswith(RECORDS)}

    def names_a_deal(self, query):
        return "seed" in query

    def reopens_unplayed(self):
        return True

    async def deal_linked(self, query):
        return self.deal(int(query["seed"]))

    async def deal_daily(self, day):
        return self.deal(day.toordinal())

    async def deal_new(self):
        return self.deal(next(_serial))
