"""The game of release 1's guide, which must keep working unchanged."""

from itertools import combinations

from playwright.sync_api import expect

from tools.chromium import stat, wait_for_screen

FLIPS = [0b1011, 0b10111, 0b100110, 0b1011001, 0b10111010]
FLIPS += [0b100110100, 0b11001000, 0b111010000, 0b110100000]


def lit(page):
    lamps = page.locator(".lamps button").all()
    return sum((lamp.get_attribute("aria-pressed") == "true") << n for n, lamp in enumerate(lamps))


def solution(pattern):
    for count in range(10):
        for lamps in combinations(range(9), count):
            left = pattern
            for lamp in lamps:
                left ^= FLIPS[lamp]
            if not left:
                return lamps
    raise AssertionError("every pattern can be put out")


def press(page, *lamps):
    for lamp in lamps:
        page.locator(".lamps button").nth(lamp).click()


def waste_two_presses(page):
    lamp = next(lamp for lamp in range(9) if FLIPS[lamp] != lit(page))
    press(page, lamp, lamp)


def test_it_is_played_saved_and_sent_to_a_friend(visit, lights_url):
    page = visit(url=lights_url)
    page.get_by_role("link", name="Lights").click()
    wait_for_screen(page, "lights")
    deal = lit(page)
    waste_two_presses(page)
    page.reload()
    wait_for_screen(page, "lights")
    assert (lit(page), stat(page, "score")) == (deal, 90)

    press(page, *solution(deal))
    score = 90 - 5 * len(solution(deal))
    expect(page.locator("[data-result=won] .score")).to_contain_text(str(score))
    page.locator("[data-action=challenge]").click()
    challenge = page.locator("[data-link]").input_value().removeprefix(lights_url)
    page.keyboard.press("Escape")
    page.locator("[data-action=menu]").click()
    expect(page.locator("[data-game=lights]")).to_contain_text(f"Best {score}")

    friend = visit("#/lights", url=lights_url)
    waste_two_presses(friend)
    own_deal = lit(friend)
    friend.goto(lights_url + challenge)
    expect(friend.locator(".banner")).to_have_text(f"Score to beat: {score}")
    assert lit(friend) == deal
    press(friend, *solution(deal))
    expect(friend.locator("[data-result]")).to_contain_text(f"You beat your friend’s {score}!")

    friend.goto(lights_url + challenge[:-3])
    expect(friend.get_by_role("alert")).to_contain_text("cut short or altered")
    assert (lit(friend), stat(friend, "score")) == (own_deal, 90)


# Each name in the last table of that guide, used as it was then.
GOING_FURTHER = """
import gc
from teabreak.browser.canvas import Painter
from teabreak.browser.scope import FrameLoop
from teabreak.browser.worker import Worker
from teabreak.core.ticker import Ticker
from teabreak.shell import preferences
from teabreak.shell.widgets import controls
from teabreak.shell.game_screen import GameScreen
from teabreak.shell.play.pause import Pause
from teabreak.shell.widgets.sheet import Sheet

(screen,) = (each for each in gc.get_objects() if GameScreen in type(each).__mro__)
ticks, ticker, large = [], Ticker(100), preferences.flag("lights/large")
frames = FrameLoop(screen.scope, lambda seconds: ticks.append(ticker.advance(seconds)))
frames.start()
Pause(screen, frames.stop, frames.start).allow(True)

def show_options():
    sheet = Sheet(screen, "Options")
    sheet.fill(controls.toggle(sheet.scope, "Large", large.get(), large.set))

screen.hud.button("options", "Options", "sliders-horizontal", show_options)
(await Painter.load()).use_sprites([])
Worker(screen.scope, "lights", numpy=False).stop()
"""


def test_the_guides_further_names_work_and_its_round_is_listed(visit, lights_url):
    def python(code):
        return page.evaluate("code => teabreak.python.runPythonAsync(code)", code)

    page = visit("#/lights", url=lights_url)
    waste_two_presses(page)
    python(GOING_FURTHER)
    page.wait_for_function("() => teabreak.python.runPython('sum(ticks) > 0')")
    page.click("[data-action=options]")
    page.get_by_role("switch").check()
    assert python("large.get() and not frames.is_running")

    page.goto(lights_url + "#/rounds")
    page.click("[data-round][data-game=lights][data-state=unfinished]")
    wait_for_screen(page, "lights")
    assert stat(page, "score") == 90
