from datetime import date

import pytest
from playwright.sync_api import expect

from benchmarks.daily.leaves import dealt_on
from teabreak.games.leaves import Difficulty, RhythmRound
from tests.browser.frames import HAND_CRANKED_FRAMES
from tests.browser.leaves.conftest import SONGS, Game
from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, open_route

LEAD_IN = 3  # seconds
LINE = 0.905  # of the way down the field's square
SHORT, BUSY, ONE_NOTE = SONGS[:3]

# Whatever lies outside the window, or is hidden in a part of the panel that would have to scroll.
OUT_OF_SIGHT = """() => [...document.querySelectorAll("[data-result], [data-result] *")]
  .filter((part) => part instanceof HTMLElement && !part.matches(".unseen"))
  .filter((part) => {
    const { right, bottom } = part.getBoundingClientRect();
    const scrolls = getComputedStyle(part).overflowY === "auto";
    const isCut = scrolls && part.scrollHeight > part.clientHeight + 1;
    return isCut || right > innerWidth + 1 || bottom > innerHeight + 1;
  })
  .map((part) => `${part.className} ${part.scrollHeight}/${part.clientHeight}`)"""

# What History counts its wins from.
OUTCOMES = """
from teabreak.engine.results import Results
from teabreak.shell.store import STORE
" ".join(result.outcome for result in Results(STORE, "leaves"))
"""


def notes_of(song, difficulty=Difficulty.NORMAL):
    seconds = song.listing.seconds
    return RhythmRound.new(song.onsets, seconds, difficulty, beats=song.beats).deal.notes


def start(game):
    game.page.click("[data-action=start]")
    game.page.wait_for_selector(".leaves-progress", state="attached")
    game.page.wait_for_timeout(200)  # for the stage to take its size
    game.run(LEAD_IN, rate=5)


def follow(game, notes, move, missing=()):
    """From the song's start. Each move comes a twentieth of a second after the note before."""
    now = 0
    for note in notes:
        across = note.x / 1000
        move(*game.place((across + 0.5) % 1 if note in missing else across, 1.1))
        game.run((note.tick + 3) / 60 - now, rate=20)
        now = (note.tick + 3) / 60
    game.run(2, rate=5)


def resize(game, width, height):
    game.page.set_viewport_size({"width": width, "height": height})
    game.page.wait_for_timeout(300)


def test_a_new_player_plays_by_thumb_sees_the_misses_and_practises_for_no_best(leaves):
    game = leaves("busy", mode=None, size=PHONE, touch=True)
    page, notes = game.page, notes_of(BUSY)
    screen = page.context.new_cdp_session(page)

    def touch(kind, *fingers):
        points = [{"x": x, "y": y} for x, y in fingers]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        if kind == "touchMove":  # The browser holds a move back until its next real frame.
            page.wait_for_function("x => Math.abs(window.x - x) < 1", arg=fingers[0][0], polling=10)

    expect(page.get_by_label("Rhythm")).to_be_checked()
    start(game)
    page.evaluate("addEventListener('pointermove', (event) => (window.x = event.clientX))")
    pause = page.locator("[data-action=pause]").bounding_box()
    touch("touchStart", (pause["x"] + 20, pause["y"] + 20))  # It steers from a button too.
    follow(game, notes, lambda *place: touch("touchMove", place), missing=notes[-4:-1])
    touch("touchEnd")
    score = game.stat("score")
    expect(page.locator("[data-result=won][data-grade=B][data-stars='2']")).to_contain_text(
        "3 misses"
    )
    assert not violations(page)
    for size in ((375, 553), (667, 331)):
        resize(game, *size)
        assert page.evaluate(OUT_OF_SIGHT) == [], size

    page.click("[data-action=practise]")
    game.run(LEAD_IN + 14, rate=5)
    expect(page.locator("[data-result=won]")).to_contain_text("Passage played")
    expect(page.locator(".standing")).to_have_count(0)
    page.click("[data-action=kind]")
    expect(page.locator("[data-pick=busy] b")).to_have_text(["", "★★", ""])
    expect(page.locator("[data-pick=busy]").get_by_label("Difficulty")).to_be_visible()
    assert not violations(page)
    open_route(page, "#/leaves?song=busy")
    expect(page.locator("[data-action=song]")).to_contain_text(f"Best{score:,.0f}")
    page.get_by_label("Free fall").check()
    expect(page.locator("[data-action=song]")).not_to_contain_text("Best")


def test_a_leaf_is_drawn_on_the_line_at_its_note_and_a_tiny_window_plays_on(leaves):
    game = leaves("one-note", "rhythm", reduced_motion=True)
    (note,) = notes_of(ONE_NOTE)
    game.page.click("[data-action=start]")
    game.page.wait_for_timeout(300)
    game.page.keyboard.down("ArrowLeft" if note.x > 500 else "ArrowRight")
    game.run(LEAD_IN, rate=5)
    game.run(note.tick / 60 - 1 / 60, rate=60)
    x, y = game.place(note.x / 1000, LINE)
    # Most of a leaf, which is 80 pixels across, lies a little above its middle.
    assert game.drawn(left=x - 50, right=x + 50) == pytest.approx([x, y], abs=14)

    resize(game, 200, 120)
    game.run(12, rate=5)
    expect(game.page.locator("[data-result=won][data-grade=D]")).to_be_attached()


def test_a_mouse_scores_what_the_rules_give_and_a_win_leads_to_the_next_song(leaves):
    game = leaves("short", "rhythm")
    start(game)
    follow(game, notes_of(SHORT), game.page.mouse.move)
    assert game.stat("score") == 100 * len(notes_of(SHORT)) > 0
    expect(game.page.locator("[data-result=won][data-grade=S]")).to_be_visible()
    expect(game.page.locator("[data-action=practise]")).to_have_count(0)
    game.page.click("[data-action=next-song]")
    expect(game.page.locator("[data-action=kind]")).to_have_text("Busy · Normal")


def play_idly(game):
    """Gives the score of a heart that stays at one place, which tells one chart from another."""
    game.page.wait_for_selector(".leaves-progress", state="attached")
    if game.page.query_selector(".veil"):
        game.page.click("[data-action=start]")
    game.page.mouse.move(*game.place(0.3, 0.5))
    for _ in range(30):
        if not game.result:
            game.run(4, rate=4)
    return game.stat("score")


def send_and_open(page):
    page.click("[data-action=challenge]")
    link = page.input_value("input[data-link]")
    assert len(link) <= 2000
    open_route(page, "#" + link.partition("#")[2])


def test_a_daily_and_a_challenge_stay_what_they_were_through_a_practice(visit):
    day = date(2026, 1, 8)
    options = {"audio": False, "before": HAND_CRANKED_FRAMES, "reduced_motion": True}
    game = Game(visit(f"#/leaves?daily={day}", size=(667, 331), **options))
    page, marks = game.page, ",".join(map(str, dealt_on(day).goals.marks))

    def practise_and_go_back():
        assert page.evaluate(OUT_OF_SIGHT) == []
        page.click("[data-action=practise]")
        play_idly(game)
        page.click("[data-action=whole-song]")
        expect(page.locator("[data-goals]")).to_have_attribute("data-goals", marks)

    score = play_idly(game)
    assert (game.result, game.progress, score > 0) == ("over", 1, True)
    practise_and_go_back()
    expect(page.locator("[data-action=kind]")).to_contain_text("Jan")
    assert play_idly(game) == score
    send_and_open(page)
    assert play_idly(game) == score
    expect(page.locator("[data-action=challenge]")).to_have_text("Send it back")
    practise_and_go_back()
    expect(page.locator(".banner")).to_contain_text(f"scored {score:,.0f}")
    results = page.evaluate("code => teabreak.python.runPython(code)", OUTCOMES)
    assert set(results.split()) == {"over"}  # A practice always ends as won, but leaves no result.

    # Free fall's deal is too long for a link, so it is made again from its seed.
    open_route(page, "#/leaves?song=ode-to-joy&mode=free&difficulty=hard&seed=7")
    marks, score = page.get_attribute("[data-goals]", "data-goals"), play_idly(game)
    send_and_open(page)
    expect(page.locator(".banner")).to_contain_text(f"scored {score:,.0f}")
    expect(page.locator("[data-goals]")).to_have_attribute("data-goals", marks)
