"""A state machine plays all four games badly, on two devices, one of which has two tabs.

It keeps its own account of which position was played on from which. Whatever has once been
stored must still be there, or something played on from it, unless the player discarded it.
"""

from collections import defaultdict
from datetime import timedelta
from importlib import import_module

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from teabreak import Dice
from teabreak.core.fields import dump_json
from teabreak.engine.documents import RECORDS, unwrap
from teabreak.engine.rounds import Contents
from teabreak.shell.catalogue import GAMES
from tests.engine.devices import TODAY, Device, Tab, run

IDS = [game.id for game in GAMES]
RULES = {game: import_module(f"teabreak.games.{game}.listing").LISTING for game in IDS}
MOVES = {game: import_module(f"tests.{game}.moves") for game in IDS}

STEPS = 30

tabs = st.sampled_from([0, 0, 1, 1, 2])
seeds = st.integers(0, 2)


def position(round_id, record):
    return round_id, dump_json(record.to_json())


def stored_position(device, saved):
    text = device.texts[saved.record_key]
    return position(saved.id, Contents.parse(unwrap(RECORDS, text).data).record)


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices = [Device(), Device()]
        self.tabs = [Tab(self.devices[0]), Tab(self.devices[0]), Tab(self.devices[1])]
        self.next_positions = defaultdict(set)
        self.owed = {device: set() for device in self.devices}
        self.discarded = {device: set() for device in self.devices}
        self.unwritten = defaultdict(set)  # by tab
        self.seen = {}  # by tab: its open round, that round's key and its position
        self.links = []
        self.backups = []

    @initialize(game=st.sampled_from(IDS))
    def share_a_round(self, game):
        self.game = game
        for tab in range(len(self.tabs)):
            self.go(tab)
            self.play(tab, 1, tab)
            self.hear(1)

    def go(self, index, **query):
        tab = self.tabs[index]
        tab.deal = MOVES[self.game].deal
        tab.leave()
        self.note(tab)
        tab.open(RULES[self.game], **query)
        self.note(tab)

    def note(self, tab):
        """Take account of whatever the tab has just saved."""
        if tab in self.seen:
            live, key, before = self.seen[tab]
            if live.saved.key != key:
                after = position(live.saved.id, live.game.record)
                self.next_positions[before].add(after)
                self.seen[tab] = live, live.saved.key, after
                if live.saved.is_played:
                    self.unwritten[tab].add(after)
        if (live := tab.session and tab.round) and live is not self.seen.get(tab, [None])[0]:
            self.seen[tab] = live, live.saved.key, position(live.saved.id, live.game.record)
        if not tab.has_failed:
            self.owed[tab.device] |= self.unwritten.pop(tab, set())

    @rule(tab=tabs, moves=st.integers(1, 6), seed=seeds)
    def play(self, tab, moves, seed):
        tab, dice = self.tabs[tab], Dice(seed)
        tab.round.resume()
        for _ in range(moves):
            if not tab.round.game.is_over:
                MOVES[tab.session.listing.id].play_on(tab.round, dice)
                tab.round.save()
                self.note(tab)
        if tab.round.game.is_over:
            self.links.append((tab.session.listing.id, tab.link()))

    @rule(tab=tabs)
    def undo(self, tab):
        self.tabs[tab].round.undo()
        self.note(self.tabs[tab])

    @rule(tab=tabs, is_pause=st.booleans())
    def let_time_pass_or_ask_for_help(self, tab, is_pause):
        live = self.tabs[tab].round
        live.advance(0.5)
        live.pause() if is_pause else (live.mark_helped(), live.save())
        self.note(self.tabs[tab])

    @rule(tab=tabs)
    def hear(self, tab):
        self.tabs[tab].hear()
        self.note(self.tabs[tab])

    @rule(tab=tabs, game=st.sampled_from([None, None, *IDS]))
    def come_from_the_menu(self, tab, game):
        self.game = game or self.game
        self.go(tab)

    @rule(tab=tabs, seed=seeds)
    def open_a_link(self, tab, seed):
        self.go(tab, seed=str(seed))

    @rule(tab=tabs, days_ago=seeds)
    def open_a_daily(self, tab, days_ago):
        self.go(tab, daily=(TODAY - timedelta(days_ago)).isoformat())

    @rule(tab=tabs, which=seeds)
    def open_a_challenge(self, tab, which):
        if self.links:
            self.game, link = self.links[which % len(self.links)]
            self.go(tab, challenge=link)

    @rule(tab=tabs)
    def restart(self, tab):
        self.tabs[tab].session.restart()
        self.note(self.tabs[tab])

    @rule(tab=tabs)
    def reload(self, tab):
        """The tab dies without a word. What it could not write goes with it, as it had warned."""
        old = self.tabs[tab]
        old.device.tabs.remove(old)
        self.tabs[tab] = Tab(old.device)
        self.go(tab)

    @rule(device=st.integers(0, 1), is_full=st.booleans())
    def fill_or_free_the_storage(self, device, is_full):
        self.devices[device].is_full = is_full

    @rule(device=st.integers(0, 1))
    def export_a_backup(self, device):
        device = self.devices[device]
        self.backups.append((dict(device.texts), set(self.owed[device])))

    @rule(device=st.integers(0, 1), which=seeds)
    def import_a_backup(self, device, which):
        device = self.devices[device]
        if self.backups and not device.is_full:
            texts, owed = self.backups[which % len(self.backups)]
            device.take_in(texts)
            self.owed[device] |= {each for each in owed if each[0] not in self.discarded[device]}
            assert not device.take_in(texts).changes

    @rule(tab=tabs, which=seeds)
    def discard(self, tab, which):
        tab = self.tabs[tab]
        kept = tab.session.rounds.all()
        if kept and not tab.device.is_full:
            saved = kept[which % len(kept)]
            if loaded := run(tab.session.rounds.load(saved)):
                saved, contents = loaded
                tab.session.rounds.discard(saved)
                self.note(tab)
                gone = position(saved.id, contents.record)
                owed = self.owed[tab.device]
                owed -= {each for each in owed if gone in self.played_on_from(each)}
                self.discarded[tab.device].add(saved.id)

    def played_on_from(self, start):
        found = [start]
        for each in found:
            found += self.next_positions[each] - set(found)
        return set(found)

    @invariant()
    def no_round_with_a_move_has_gone(self):
        for device in self.devices:
            kept = {stored_position(device, saved) for game in IDS for saved in device.rounds(game)}
            for owed in self.owed[device]:
                assert kept & self.played_on_from(owed), f"round {owed[0]} is lost"

    @invariant()
    def nothing_is_called_damaged(self):
        assert [warning for tab in self.tabs for warning in tab.warnings] == []


TestNoRoundIsLost = Player.TestCase
TestNoRoundIsLost.settings = settings(max_examples=60, stateful_step_count=STEPS)
