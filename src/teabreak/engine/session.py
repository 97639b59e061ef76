"""One visit to a game: which round is open, and going from one round to another."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Generic, Protocol, TypeVar

from teabreak.core import effort
from teabreak.core.dice import Dice
from teabreak.core.fields import DataError
from teabreak.core.names import fingerprint
from teabreak.core.record import Record
from teabreak.core.translation import _
from teabreak.engine import dailies
from teabreak.engine.game import G, OtherRulesError
from teabreak.engine.links import Challenge
from teabreak.engine.listing import Listing
from teabreak.engine.live_round import LiveRound
from teabreak.engine.purpose import Purpose
from teabreak.engine.results import Results, daily_category
from teabreak.engine.rounds import Rounds, SavedRound, State
from teabreak.engine.store import Store

G_co = TypeVar("G_co", covariant=True)


class Dealer(Protocol[G_co]):
    """Deals when the session asks. It may have to load something first, such as a song.

    None means that the player must choose first. ``DataError`` says why there is no such round.
    """

    def names_a_deal(self, query: Mapping[str, str]) -> bool: ...

    def reopens_unplayed(self) -> bool: ...

    async def deal_linked(self, query: Mapping[str, str]) -> G_co | None: ...

    async def deal_daily(self, day: date) -> G_co | None: ...

    async def deal_new(self) -> G_co | None: ...


class Session(Generic[G]):
    """Starting a round, by any route, leaves the one before it where it is."""

    def __init__(
        self, listing: Listing[G], store: Store, today: Callable[[], date], seeds: Callable[[], int]
    ) -> None:
        self.listing = listing
        self.round: LiveRound[G] | None = None
        self.rounds = Rounds(store, listing.id)
        self.today = today
        self._store = store
        self._seeds = seeds

    @property
    def results(self) -> Results:
        return Results(self._store, self.listing.id)

    @property
    def purpose(self) -> Purpose:
        return self.round.purpose if self.round else Purpose()

    def dice(self) -> Dice:
        """Dice for a new deal."""
        return Dice(self._seeds())

    async def open(self, query: Mapping[str, str], dealer: Dealer[G]) -> None:
        """Open what an address asks for, or else the latest unfinished round, or else a new one.

        Raises ``DataError`` if the address asks for something that cannot be had.
        """
        if "challenge" in query:
            await self._open_challenge(query["challenge"], dealer)
        elif "daily" in query:
            await self._open_daily(dailies.read_day(query["daily"], self.today()), dealer)
        elif "round" in query:
            saved = self.rounds.on_branch(query["round"])
            if not (saved and await self.resume(saved)):
                raise DataError(_("That round is no longer on this device."))
        elif dealer.names_a_deal(query):
            self.start(await dealer.deal_linked(query))
        else:
            await self.open_latest(dealer)

    async def open_latest(self, dealer: Dealer[G], *, challenges: bool = True) -> None:
        """A deal that has only been looked at comes back too, if nothing was played since."""
        waiting = self.rounds.to_continue()
        waiting += [
            saved
            for saved in self.rounds.all()[:1]
            if saved.state is State.NEW
            and dealer.reopens_unplayed()
            and not (saved.outcome or saved.challenge or saved.day or saved.is_stuck)
        ]
        for saved in waiting:
            if (challenges or not saved.challenge) and await self.resume(saved):
                return
        self.start(await dealer.deal_new())

    async def resume_like(self, is_wanted: Callable[[Record], bool]) -> bool:
        """Open the latest such unfinished round of free play, and say if there was one."""
        for saved in self.rounds.to_continue():
            loaded = None if saved.day or saved.challenge else await self.rounds.load(saved)
            if loaded and is_wanted(loaded[1].record):
                return await self.resume(saved)
        return False

    async def resume(self, saved: SavedRound) -> bool:
        """Open a kept round. False if it has gone, or is damaged and has been set aside.

        Raises ``OtherRulesError``.
        """
        if self.round:
            self.round.save()  # It may be the very round that is asked for.
        loaded = await self.rounds.load(saved) if self.rounds.can_open(saved) else None
        if loaded is None:
            return False
        saved, contents = loaded
        try:
            game = self.listing.replay(contents.record)
            game.confirm(saved.score, saved.outcome)
            self._store.learnt_needs[saved.key] = game.status.needs
            challenge = (
                Challenge.read(contents.link, self.listing.replay) if contents.link else None
            )
        except Exception as error:
            is_other_rules = isinstance(error, OtherRulesError)
            if isinstance(error, DataError) and not is_other_rules:
                self.rounds.set_aside(saved, contents)
                return False
            # It is kept, in case the rules change back or are mended, but only the list offers it.
            self.rounds.put_back(replace(saved, is_stuck=True), contents)
            if is_other_rules and not saved.is_played:
                return False
            raise
        if not self.rounds.can_open(saved):
            return False
        if saved.is_stuck:  # If it still cannot be shown, it is marked again.
            self.rounds.put_back(saved := replace(saved, is_stuck=False), contents)
        self.close()
        purpose = Purpose(saved.day, challenge, saved.is_counted, contents.whole)
        self.round = LiveRound(self._store, game, saved, self._new_name(), purpose)
        self.round.notes.update(contents.notes)
        self.round.is_paused = game.resumes_paused and not game.is_over
        self.round.save()  # Its last move may have decided it, with nobody there to see the end.
        return True

    def start(self, game: G | None) -> None:
        """Play a new round, or with None leave the player to choose one."""
        self._start(game, Purpose())

    def restart(self) -> None:
        """Play the same deal from the start, for the same purpose."""
        if live := self.round:
            self._start(live.game.restart(), live.purpose)

    def try_from(self, game: G) -> None:
        """Play on from a position that the player has been shown. That counts for nothing."""
        is_same_deal = self.round is not None and self.round.game.deal_id == game.deal_id
        purpose = replace(self.purpose if is_same_deal else Purpose(), is_counted=False)
        self._start(self.listing.replay(game.record), purpose, is_helped=True)

    def practise(self, passage: G) -> None:
        """Play a part of the open round's deal. That counts for nothing."""
        if live := self.round:
            whole = live.purpose.whole or live.game.record.from_the_start()
            self._start(passage, replace(live.purpose, is_counted=False, whole=whole))

    def end_practice(self) -> None:
        """Play the whole deal again, as whatever it was before the practice."""
        purpose = self.purpose
        if purpose.whole:
            self._start(self.listing.replay(purpose.whole), Purpose(purpose.day, purpose.challenge))

    async def follow(self) -> bool:
        """Catch up with another tab that has taken this round further, and say if one had."""
        later = self.round.successor if self.round else None
        return later is not None and await self.resume(later)

    async def would_open(self, link: str, dealer: Dealer[G]) -> bool:
        """False if a link only names its deal, and that was dealt by an earlier release."""
        try:
            challenge = Challenge.read(link, self.listing.replay)
            return bool(challenge.record or await self._deal_of(challenge, dealer))
        except DataError:
            return False

    def close(self) -> None:
        if self.round:
            self.round.close()
        self.round = None

    async def _open_challenge(self, link: str, dealer: Dealer[G]) -> None:
        """One on a day's deal is that daily too, if the player has yet to finish it."""
        name = fingerprint(link)
        if await self._resume_any(lambda saved: saved.challenge == name):
            return
        with effort.limited():
            challenge = Challenge.read(link, self.listing.replay)
        game, day = await self._deal_of(challenge, dealer)
        is_daily = day and day <= self.today() and not self.results.first(daily_category(str(day)))
        self._start(game, Purpose(str(day) if is_daily else "", challenge))

    async def _deal_of(self, challenge: Challenge, dealer: Dealer[G]) -> tuple[G, date | None]:
        """A new round on a challenge's deal, and the day that has it. Raises ``DataError``."""
        day, game = self.today(), None
        with suppress(ValueError):
            day = date.fromisoformat(challenge.day)
        if challenge.day or challenge.record:
            with suppress(DataError):
                game = await dealer.deal_daily(day)
        if game and game.deal_id == challenge.deal_id:
            return game, day
        if challenge.record:
            return self.listing.replay(challenge.record.from_the_start()), None
        if dealer.names_a_deal(challenge.query):
            game = await dealer.deal_linked(challenge.query)
        if game is None or game.deal_id != challenge.deal_id:
            raise DataError(_("This version of the game cannot make that challenge’s deal."))
        return game, None

    async def _open_daily(self, day: date, dealer: Dealer[G]) -> None:
        """A day that is done opens on the round that counts."""
        name = day.isoformat()
        first = self.results.first(daily_category(name))
        if first and await self._resume_any(lambda saved: saved.id == first.round):
            return
        if not await self._resume_any(lambda saved: saved.day == name):
            self._start(await dealer.deal_daily(day), Purpose(day=name))

    async def _resume_any(self, is_wanted: Callable[[SavedRound], bool]) -> bool:
        """The one last played comes first. A practice or a try is not what was asked for."""
        if self.round:
            self.round.save()
        for saved in filter(is_wanted, self.rounds.all()):
            is_offered = saved.is_played and saved.is_counted and not saved.is_stuck
            if is_offered and await self.resume(saved):
                return True
        return False

    def _start(self, game: G | None, purpose: Purpose, *, is_helped: bool = False) -> None:
        self.close()
        if game is None:
            return
        name = self._new_name()
        saved = SavedRound(
            game=self.listing.id,
            id=name,
            history=((name, 0),),
            deal_id=game.deal_id,
            day=purpose.day,
            is_late=purpose.day not in ("", self.today().isoformat()),
            challenge=purpose.challenge.name if purpose.challenge else "",
            sender=purpose.challenge.sender if purpose.challenge else "",
            is_counted=purpose.is_counted,
            is_helped=is_helped,
        )
        self.round = LiveRound(self._store, game, saved, name, purpose)
        self.round.write()

    def _new_name(self) -> str:
        return f"{self._seeds():012x}"
