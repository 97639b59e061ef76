"""A round that was kept or sent, after its game has been edited."""

import json
from dataclasses import dataclass, replace
from enum import Enum

import numpy as np
import pytest

from teabreak import DataError, Record
from teabreak.engine import links
from teabreak.engine.game import OtherRulesError
from teabreak.kit import Cell, Dice, Game, Grid
from teabreak.kit.digest import digest_of
from teabreak.kit.inputs import Press
from teabreak.kit.round import rules_of
from tests.engine.devices import Device, Tab


class Guess(Game):
    id = "guess"
    title = "Guess"
    words = ["oolong", "sencha", "assam"]

    def deal(self, dice, preset):
        self.answer, self.tried, self.shades = self.words[0], set(), ["#fff", "#000", "#fff"]

    def play(self, word):
        self.tried.add(word)
        if word == self.answer:
            self.score, self.outcome = 188, "won"

    def show(self):
        return Grid([[Cell(word, move=word) for word in self.words]])


class MoreWords(Guess):
    words = ["matcha", *Guess.words]


class Restyled(Guess):
    title, help = "Which tea?", "Guess it."

    def deal(self, dice, preset):
        self.shades, self.secret, self.seen = ["#eee", "#123456", "#eee"], self.words[0], set()

    def play(self, word):
        self.seen.add(word)
        self.last, self.message = word, "Try again"
        if word == self.secret:
            self.score, self.outcome = 188, "won"


def played(*words):
    round_ = rules_of(Guess).deal(Dice(1), None)
    for word in words:
        round_.apply(Press(word))
    return round_


def opened(device, game, **query):
    rules = rules_of(game)
    return Tab(device, lambda seed: rules.deal(Dice(seed), None)).open(rules, **query)


@pytest.mark.parametrize("word", ["oolong", "assam"])
def test_a_round_that_now_leads_elsewhere_is_kept_and_its_result_stands(word):
    device = Device()
    branch = opened(device, Guess).play(Press(word)).round.saved.branch
    with pytest.raises(OtherRulesError, match="has changed since"):
        opened(device, MoreWords, round=branch)
    session = opened(device, MoreWords).session
    assert (session.round.game.inputs, session.results.best("") is None) == ([], word == "assam")
    assert opened(device, Restyled, round=branch).round.game.inputs == [Press(word)]


def test_a_round_with_no_digest_opens_unless_its_score_or_outcome_differs(monkeypatch):
    device = Device()
    with monkeypatch.context() as patch:
        patch.setattr("teabreak.kit.round.digest_of", lambda state: "")
        branch = opened(device, Guess).play(Press("oolong")).round.saved.branch
    with pytest.raises(OtherRulesError):
        opened(device, MoreWords, round=branch)
    assert opened(device, Guess, round=branch).round.game.score == 188


@pytest.mark.parametrize("room", [2000, 230], ids=["with its moves", "without"])
def test_a_challenge_that_now_leads_elsewhere_gets_a_message(room):
    words = [Dice(seed).choice(["assam", "sencha"]) for seed in range(600)]
    link, has_moves = links.challenge_link(
        played(*words, "oolong"), room, is_helped=False, sender="", day=""
    )
    assert has_moves == (room == 2000)
    assert opened(Device(), Restyled, challenge=link).round.purpose.challenge.score == 188
    with pytest.raises(DataError, match="has changed since"):
        opened(Device(), MoreWords, challenge=link)


def test_the_digest_is_no_part_of_the_deal():
    record = played("assam").record
    assert Record.from_json(json.loads(json.dumps(record.to_json()))) == record
    assert record.deal_id == replace(record, digest="").deal_id == played().deal_id


def test_the_digest_of_any_kind_of_state_never_changes():
    @dataclass(slots=True, eq=False)
    class Node:
        value: object
        near: set

    state = Game()
    state.nodes = [Node(number, set()) for number in range(30)]
    for node in state.nodes:
        node.near.update(state.nodes[:8])
    state.plain = {"a": {"x", "y", "z"}, (1, 2): [0.1 + 0.2, -0.0, None, True, 3 + 4j, b"ab"]}
    state.other = np.eye(2), np.int32(4), Enum("Way", "UP")(1), Dice(5), state, len, float("nan")
    assert digest_of(state) == "a19d2bc94694cc16"
