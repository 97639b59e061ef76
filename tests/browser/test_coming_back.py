"""Every mode of every game opens at any point of a round, by any route, and play goes on.

The modes come from each game's listing. ``tests/<game>/moves.py`` deals and plays its rounds.
"""

import json
from functools import partial
from importlib import import_module

import pytest
from playwright.sync_api import expect

from teabreak import Dice, Record
from teabreak.engine.replay import Replay
from teabreak.kit.loading import load_game
from teabreak.kit.round import listing_of, rules_of
from teabreak.shell.catalogue import GAMES, find
from tests.drivers.chromium import PHONE, open_route, wait_for_screen
from tests.drivers.scenes import kit as kit_scenes
from tests.engine.devices import Device, Tab
from tests.kit import moves as kit_moves
from tests.kit.games import EXAMPLES

LISTINGS = {game.id: import_module(f"teabreak.games.{game.id}.listing").LISTING for game in GAMES}
MODES = [(game, mode) for game, listing in LISTINGS.items() for mode in listing.modes]

FIGURES = """() => Object.fromEntries([...document.querySelectorAll("[data-stat]")]
    .map((figure) => [figure.dataset.stat, Number(figure.dataset.value)]))"""
FIND_SCREEN = """
import gc, json
from teabreak.shell.play.screen import PlayScreen
(screen,) = (o for o in gc.get_objects() if isinstance(o, PlayScreen) and not o.scope.is_closed)"""
SHOWN_RECORD = "screen.view and json.dumps(screen.view.game.record.to_json())"
KEPT_ROUNDS = """
from teabreak.engine.rounds import Rounds
from teabreak.shell.store import STORE
len(Rounds(STORE, {game!r}).all())"""


def in_python(page, code):
    return page.evaluate("code => teabreak.python.runPython(code)", code)


def figures_of(game):
    return {name: figure.value for name, figure in game.figures().items()}


def records_through(sample, steps, *, is_good, shares):
    """One round's record at each of these shares of the way from its start to its end."""

    def play():
        game = sample()
        yield game
        for step in steps(game, Dice(1), is_good=is_good):
            game.advance(step.ticks)
            if step.move is not None and not game.is_over:
                game.apply(step.move)
            yield game
            if game.is_over:
                return

    last = sum(1 for _game in play()) - 1
    wanted = {round(share * last) for share in shares}
    return [game.record for count, game in enumerate(play()) if count in wanted]


def keep(page, listing, record):
    """Store the round as the engine does, and give what lists know of it."""
    tab = Tab(device := Device(), deal=lambda seed: listing.replay(record)).open(listing)
    in_python(page, f"from teabreak.shell.store import STORE; STORE.write_texts({device.texts!r})")
    return tab.round.saved


def stored_key(page, saved):
    prefix = saved.key.partition(saved.id)[0] + saved.id
    return in_python(page, f"from teabreak.shell.store import STORE; str(STORE.keys({prefix!r}))")


def check_coming_back(page, listing, sample, steps, play_on):
    records = records_through(sample, steps, is_good=True, shares=(0, 0.3, 0.7, 1))
    records += records_through(sample, steps, is_good=False, shares=(0.3, 0.7, 1))
    assert listing.replay(records[-1]).is_over
    assert {listing.replay(record).mode for record in records} == {sample().mode}
    check_records(page, listing, records, play_on)


def check_records(page, listing, records, play_on, *, reloads=True):
    """The page's clock stands still, so that a round is found exactly as it was left."""
    for record in {repr(record): record for record in records}.values():
        game = listing.replay(record)
        open_route(page, "#/rounds")
        saved = keep(page, listing, record)

        def check(game=game):
            wait_for_screen(page, listing.id)
            assert page.evaluate(FIGURES) == figures_of(game)
            expect(page.locator("[data-result]")).to_have_count(int(game.is_over))
            expect(page.get_by_role("alert")).to_have_count(0)

        open_route(page, f"#/{listing.id}?round={saved.branch}")
        check()
        if reloads or record is records[1]:
            page.reload()
            check()
        if saved.is_played:
            open_route(page, "#/rounds")
            page.click(f"[data-round='{saved.id}']")
            check()
        if game.is_over:
            check_replay(page, game)
        else:
            before = stored_key(page, saved)
            if page.locator("[data-action=start]").count():
                page.click("[data-action=start]")
            play_on(page)
            open_route(page, "#/rounds")
            assert stored_key(page, saved) != before


def check_replay(page, game):
    page.click("[data-result] [data-action=replay]")
    replay = Replay(game.script)
    for share in (0.7, 0.3, 1, 0):
        replay.seek(int(share * replay.length))
        page.locator(".scrubber").fill(str(replay.position))
        page.clock.run_for(100)
        for name, value in figures_of(replay.game).items():
            expect(page.locator(f"[data-stat={name}]")).to_have_attribute("data-value", str(value))
    page.click("[data-action=replay-pause]")
    page.clock.run_for(500)
    page.click("[data-action=stop]")
    expect(page.locator("[data-result]")).to_be_visible()


def check_bare_mode(page, listing, sample, steps, play_on):
    """It keeps no rounds, so each is handed to its screen, and a reload deals afresh."""

    def start(record):
        code = f"screen.start(screen.ui.listing.replay({record!r}))"
        in_python(page, f"{FIND_SCREEN}\nfrom teabreak import Record\n{code}")

    def shown():
        for _attempt in range(200):
            if text := in_python(page, f"{FIND_SCREEN}\n{SHOWN_RECORD}"):
                return listing.replay(Record.from_json(json.loads(text)))
            page.wait_for_timeout(100)
        raise AssertionError("no round came on the stage")

    mode = sample().mode
    open_route(page, f"#/{listing.id}/{mode}")
    for is_good in (True, False):
        for record in records_through(sample, steps, is_good=is_good, shares=(0, 0.3, 0.7, 1)):
            start(record)
            game = shown()
            assert (game.mode, game.record) == (mode, record)
            expect(page.locator("[data-stat], [data-result], [role=alert]")).to_have_count(0)
            if game.is_over:  # The next round comes by itself.
                page.clock.run_for(30_000)
                assert shown().deal_id != game.deal_id
            else:
                play_on(page)
                assert moves_in(shown()) > moves_in(game)
    play_on(page)
    page.reload()
    wait_for_screen(page, mode)
    assert (shown().mode, shown().status.is_played) == (mode, False)
    play_on(page)
    assert shown().status.is_played
    assert in_python(page, KEPT_ROUNDS.format(game=listing.id)) == 0


def moves_in(game):
    return sum(step.move is not None for step in game.script()[1])


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_round_left_at_any_point_comes_back_as_it_was(visit, game, mode):
    moves, scenes = (
        import_module(f"tests.{game}.moves"),
        import_module(f"tests.drivers.scenes.{game}"),
    )
    page = visit(size=PHONE, clock=True)
    check = check_bare_mode if mode in find(game).pages else check_coming_back
    check(page, LISTINGS[game], lambda: moves.sample(mode), moves.steps, scenes.play_on)


def test_a_round_of_each_kit_example_comes_back_as_it_was(visit, examples_url, subtests):
    """They share one view, so each is reloaded at only one of its points."""
    page = visit(url=examples_url, size=PHONE, clock=True)
    for example in sorted(EXAMPLES.glob("*.py")):
        with subtests.test(example.stem):
            rules = rules_of(load_game(example))
            play_on = partial(kit_scenes.play_on, keys=rules.GAME.keys)
            check_records(page, listing_of(rules), kit_moves.records(rules), play_on, reloads=False)
