"""A link whose checksum is right may still hold anything. Each game plays it or says why not."""

import base64
import json
import zlib
from contextlib import suppress
from functools import cache, partial
from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teabreak import DataError, Dice
from teabreak.engine.links import Challenge
from teabreak.shell.catalogue import GAMES
from tests.engine.devices import Device, Tab
from tests.mutations import mutations, read_either

ODD_VALUES = [None, True, -1, 0, 1, 2**53, 10**400, 0.5, 1e308, float("nan"), "", "é", [], [[]], {}]

every_game = pytest.mark.parametrize("game", [game.id for game in GAMES])


def rules_of(game):
    return import_module(f"teabreak.games.{game}.listing").LISTING


@cache
def finished_record(game):
    moves, dice = import_module(f"tests.{game}.moves"), Dice(1)
    live = Tab(Device(), moves.deal).open(rules_of(game)).round
    live.resume()
    for _move in range(200):
        if not live.game.is_over:
            moves.play_on(live, dice)
    text = json.dumps(live.game.record.to_json())
    assert read(game, text.encode()).score == live.game.status.score
    return text


def read(game, content):
    link = "1" + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")
    return Challenge.read(link, rules_of(game).replay)


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


@every_game
@given(st.data())
def test_changed_bytes_give_a_round_or_a_message(game, draws):
    sound = finished_record(game).encode()
    challenge = read_either(partial(read, game), draws.draw(mutations(sound)), sound, DataError)
    assert isinstance(challenge.score, int)


@every_game
def test_an_odd_value_in_any_field_gives_a_round_or_a_message(game):
    record = json.loads(finished_record(game))
    scores = []
    for holder, key in list(places_in(record))[:80]:
        sound = holder[key]
        for holder[key] in ODD_VALUES:
            with suppress(DataError):
                scores.append(read(game, json.dumps(record).encode()).score)
        holder[key] = sound
    scores.append(read(game, json.dumps(record).encode()).score)
    assert set(map(type, scores)) == {int}
