"""A Night through the page. It must end just as it does natively."""

from playwright.sync_api import expect

from teabreak.site.assemble import assemble
from teabreak.site.server import serving
from tests.drivers.accessibility import violations
from tests.drivers.chromium import PHONE, wait_for_screen
from tests.drivers.scenes.chain import (
    NIGHT_MOVES,
    NIGHT_SEED,
    TOP_MOON_MOVES,
    TOP_MOON_SEED,
    open_night,
)

# Every download goes to the network, and none is given up as stalled, however busy the machine.
PATIENT_NETWORK = """{
    delete Navigator.prototype.serviceWorker;
    const later = setTimeout;
    window.setTimeout = (act, ms, ...rest) => ms >= 10000 ? 0 : later(act, ms, ...rest);
}"""


def shoot(pond, x, y, tick):
    """A pond's clock may begin anywhere in a tick, so time passes here in whole ticks."""
    seconds, ticks = divmod(tick, 30)
    pond.wait(seconds, 5)
    pond.wait(ticks / 30, 30)
    pond.click(x, y)
    pond.wait(12, 5)


def test_a_night_is_picked_through_resumed_lost_and_sent_to_a_friend(open_pond):
    pond = open_pond(f"#/chain?mode=night&seed={NIGHT_SEED}", size=PHONE)
    page, cards = pond.page, pond.page.locator("[data-choice]")
    assert pond.stats("level burst target") == [1, 0, 3]
    expect(page.locator(".toolbar button:visible")).to_have_count(3)
    shoot(pond, *NIGHT_MOVES[0])
    expect(cards).to_have_count(3)
    expect(pond.result).to_have_count(0)
    assert violations(page) == []

    page.reload()
    wait_for_screen(page, "chain")
    assert pond.stats("level burst") == [1, 8]
    page.dblclick("[data-choice=comet]")  # The second click is no shot.
    expect(page.locator(".tray .held")).to_have_accessible_name("Comet")
    shoot(pond, *NIGHT_MOVES[2])
    assert pond.stats("level burst") == [2, 9]
    place = [card.get_attribute("data-choice") for card in cards.all()].index("moth")
    page.keyboard.press(str(place + 1))
    expect(page.locator("[data-field]")).to_be_focused()

    pond.press("kind")
    expect(page.locator("[data-moon='2']")).to_be_disabled()
    page.click("dialog label:has-text('Journey')")
    page.click("[data-level='1']")
    pond.press("kind")
    page.click("dialog label:has-text('Night')")
    page.click("[data-moon='1']")
    expect(page.locator(".tray .held")).to_have_accessible_name("Comet, Moth")
    shoot(pond, 2, 2, 0)
    expect(page.locator(".tray")).to_contain_text("No spare shot")
    expect(pond.result).to_have_count(0)
    page.reload()
    wait_for_screen(page, "chain")
    shoot(pond, 2, 2, 0)
    expect(pond.result).to_have_attribute("data-result", "lost")
    expect(pond.result).to_contain_text("The Night ends at pond 3")

    pond.press("replay")
    pond.wait(4.5, 5)
    expect(page.locator(".picked")).to_have_attribute("data-choice", "comet")
    pond.press("stop")
    pond.press("challenge")
    link = page.input_value("[data-link]")
    (score,) = pond.stats("score")
    pond.open(link[link.index("#") :])
    expect(page.locator(".banner")).to_contain_text(f"{score:.0f}")
    shoot(pond, *NIGHT_MOVES[0])
    assert pond.stats("level burst") == [1, 8]


def test_dawn_opens_the_next_moon_from_a_result_that_fits_a_small_phone(open_pond):
    pond = open_pond("#/chain", size=(375, 553), reduced_motion=True)
    page = pond.page
    open_night(page, len(NIGHT_MOVES) - 1)
    shoot(pond, *NIGHT_MOVES[-1])
    expect(pond.result).to_have_attribute("data-result", "won")
    assert pond.stats("burst score") == [60, 9240]
    assert pond.is_idle
    for width, height in ((375, 553), (667, 331)):
        page.set_viewport_size({"width": width, "height": height})
        assert pond.result.evaluate("panel => panel.scrollHeight <= panel.clientHeight")
    pond.press("gifts")
    assert violations(page) == []
    pond.press("close")
    pond.press("again")
    assert pond.stats("level score") == [1, 0]
    expect(page.locator("[data-action=kind]")).to_have_text("Night · Moon 2")
    pond.press("kind")
    expect(page.locator("[data-moon='1']")).to_contain_text("9,240")
    assert violations(page) == []

    pond.open(f"#/chain?mode=night&seed={TOP_MOON_SEED}&moon=8")
    shoot(pond, *TOP_MOON_MOVES[0])
    assert pond.stats("burst") == [11]
    expect(page.locator("[data-choice]")).to_have_count(2)


def test_more_waits_for_a_slow_game_and_a_daily_night_is_tried_again_as_the_daily(open_pond):
    site = assemble(only=["chain"])  # With no other game, the result leads to no other daily.
    with serving(lambda: site) as url:
        pond = open_pond("#/rounds", url=url, before=PATIENT_NETWORK)
        page, held, is_slow = pond.page, [], True
        page.context.route(
            "**/painter.js*", lambda route: held.append(route) if is_slow else route.continue_()
        )
        with page.expect_request("**/painter.js*"):
            page.evaluate("location.hash = '#/chain?daily=2026-01-05'")
        pond.press("more")
        page.keyboard.press("o")
        expect(page.locator("[data-action=new-night]")).to_have_count(0)
        is_slow = False
        for route in held:
            route.continue_()
        wait_for_screen(page, "chain")

        def lose():
            while not pond.result.count():
                if page.locator("[data-choice]").count():
                    page.keyboard.press("1")
                pond.click(2, 2)
                pond.wait(8, 4)
            return pond.stats("level score")

        level, score = lose()
        assert level == 6
        expect(pond.result).to_have_attribute("data-stars", "0")
        pond.press("retry")
        assert pond.stats("level score") == [1, 0]
        expect(page.locator("[data-action=kind]")).to_contain_text("5")
        pond.wait(2)
        assert lose() != [level, score]
        expect(pond.result).to_contain_text(f"first finish is the one that counts: {score:,.0f}")
