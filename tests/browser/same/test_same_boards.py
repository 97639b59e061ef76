"""Choosing, importing and exporting boards."""

from datetime import date

from playwright.sync_api import expect

from teabreak.games.same import Board, daily_deal
from teabreak.games.same.rules.playouts import goal_search
from tests.drivers.accessibility import violations
from tests.drivers.chromium import open_route, stat, wait_for_screen
from tests.drivers.scenes.same import (
    ball,
    choose,
    choose_board,
    choose_option,
    paste,
    play_on,
    shown_board,
    to_the_end,
)

SAVE_FILE = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :9:Same Game
PARAMS  :7:3x2c3s2
CPARAMS :7:3x2c3s2
DESC    :11:1,1,2,3,3,2
NSTATES :1:2
STATEPOS:1:2
MOVE    :4:M3,4
"""


def test_presets_and_the_daily_board_wait_when_half_played_and_goals_are_as_on_cpython(visit):
    device = visit.device(reduced_motion=True, audio=False)
    # Before the page loads, since the fake clock cannot cancel a timer that the real one set.
    device.clock.set_fixed_time("2030-01-01T12:00")
    page = visit("#/same", device=device)
    choose(page, "options")
    page.get_by_label("Say whether the board can still be cleared").uncheck()
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(page.locator(".outlook")).to_be_hidden()
    for action, balls in {"small": 64, "tournament": 225}.items():
        choose_board(page, action)
        assert stat(page, "left") == balls

    open_route(page, "#/same?daily=2030-01-01")
    play_on(page)
    boards = [shown_board(page)]
    choose_board(page, "small")
    play_on(page)
    boards.append(shown_board(page))
    open_route(page, "#/same?id=3x2:1,1,2,3,3,2")
    assert stat(page, "left") == 6
    open_route(page, "#/same?daily=2030-01-01")
    expect(page.locator("[data-action=kind]")).to_have_text("Today")
    assert shown_board(page) == boards[0]
    open_route(page, "#/rounds")
    page.locator("[data-round][data-state=unfinished]", has_text="Small").click()
    wait_for_screen(page, "same")
    assert shown_board(page) == boards[1]

    open_route(page, "#/same?daily=2030-01-01")
    choose(page, "restart")
    assert shown_board(page) == daily_deal(date(2030, 1, 1)).board
    goals = page.locator("[data-goals]").get_attribute("data-goals")
    marks = goal_search(daily_deal(date(2030, 1, 1))).finish()
    assert goals == ",".join(map(str, marks))
    to_the_end(page)
    stars = sum(stat(page, "score") >= mark for mark in marks)
    expect(page.locator("[data-result]")).to_have_attribute("data-stars", str(stars))


def test_boards_come_in_and_go_out_as_text(visit):
    page = visit("#/same?id=3x2%3A1%2C1,2")
    expect(page.get_by_role("alert")).to_contain_text("has 6 cells, but the game ID has 3")
    assert stat(page, "left") == 144
    page.locator("[data-action=dismiss]").click()

    choose_option(page, "import")
    picker = page.locator("input[type=file]")
    picker.set_input_files({"name": "<b>.txt", "mimeType": "text/plain", "buffer": b"11\n1."})
    expect(page.get_by_role("alert")).to_contain_text("<b>.txt: In the board at line 1: The ball")
    assert violations(page) == []
    grid = "My board\r\nA;A;B\r\nC;C;B\r\n".encode("utf-16")
    picker.set_input_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": grid})
    expect(page.locator("[data-col]")).to_have_count(6)
    assert shown_board(page) == Board.parse("112\n332")

    paste(page, "3x2c3s1:1,1,2,3,3,2")
    ball(page, 0, 0).click()
    assert stat(page, "score") == 1

    choose_option(page, "export")
    text = page.locator("[data-export]")
    expect(text).to_have_value("3x2c3s1:1,1,2,3,3,2")
    page.get_by_label("As it stands").check()
    page.get_by_label("Grid", exact=True).check()
    with page.expect_download() as saving:
        page.locator("[data-action=save]").click()
    assert saving.value.path().read_text() == "..2\n112\n"
    assert violations(page) == []
    page.get_by_label("Link", exact=True).check()
    link = text.input_value()
    page.get_by_label("Moves", exact=True).check()
    moves = text.input_value()
    page.keyboard.press("Escape")
    paste(page, link)
    assert (stat(page, "score"), stat(page, "left")) == (0, 4)

    paste(page, "11\n22\n\n123\n123")
    expect(page.locator("[data-action=board]")).to_have_count(2)
    assert violations(page) == []
    page.locator("[data-action=board]").last.click()
    assert shown_board(page) == Board.parse("123\n123")

    paste(page, moves)
    expect(page.locator(".banner")).to_contain_text("Imported moves")
    expect(page.locator(".banner")).to_be_hidden()
    assert shown_board(page) == Board.parse("112\n332")

    paste(page, SAVE_FILE)
    expect(page.locator("[data-action=kind]")).to_have_text("A try")
    assert shown_board(page) == Board.parse("..2\n112")
