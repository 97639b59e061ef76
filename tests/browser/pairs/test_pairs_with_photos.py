"""Pairs on the player's own photos, on a site's, and with pictures that go missing."""

from playwright.sync_api import expect

from teabreak.site.assemble import assemble
from teabreak.site.photos.decks import SiteDecks
from teabreak.site.server import serving
from tests.drivers.chromium import stat, wait_for_screen
from tests.drivers.scenes.pairs import card, deal_with, open_options, pairs_showing, states, study
from tests.photos import samples


def photo_cards(page):
    return page.locator("[data-card][aria-label*=Photo]")


def test_two_photos_are_topped_up_on_request_and_a_round_outlives_one_of_them(visit):
    page = visit("#/pairs/photos", clock=True, reduced_motion=True, audio=False)
    files = [{"name": f"{n}.jpg", "mimeType": "", "buffer": samples.numbered(n)} for n in (1, 2)]
    page.locator("input[type=file]").set_input_files(files)
    expect(page.locator("[data-photo] img")).to_have_count(2)
    page.locator("[data-action=play]").click()
    page.get_by_role("button", name="Against the clock").click()
    expect(page.locator("[data-card]")).to_have_count(4)
    open_options(page)
    for option in "Add animals", "A match fills the screen":
        page.get_by_label(option).click()
    page.locator("[data-action=close]").click()
    deal_with(page)
    expect(page.locator("[data-card]")).to_have_count(16)
    expect(photo_cards(page)).to_have_count(4)
    pairs = study(page)
    for number in pairs[0]:
        card(page, number).click()
    before = states(page)

    page.locator("[data-action=kind]").click()
    expect(page.locator("dialog")).to_contain_text("fill 2 × 2, so 6 built-in pictures join them")
    page.get_by_label("Take your time").click()
    page.locator("[data-action=photos]").click()
    page.locator("[data-action=play]").click()  # It does not ask again.
    expect(photo_cards(page)).to_have_count(4)
    expect(page.locator("[data-stat=seconds]")).to_have_count(0)
    page.go_back()
    page.locator("[data-photo] [data-action=delete]").first.press("Enter")
    expect(page.locator("[data-photo] img")).to_have_count(1)
    expect(page.locator(".toast")).to_contain_text("Deleted: A photo")
    page.go_back()
    expect(page.locator(".toast")).to_contain_text("another stands in for it")
    page.locator("[data-action=start]").click()
    assert states(page) == before
    for pair in pairs[1:]:
        for number in pair:
            card(page, number).click()
    page.clock.run_for(700)
    expect(page.locator("[data-result=won]")).to_be_visible()
    expect(photo_cards(page)).to_have_count(2)
    expect(page.locator("[data-action=challenge]")).to_have_count(0)


def test_a_site_opens_on_its_photos_and_deals_them_all(visit, tmp_path):
    (folder := tmp_path / "family").mkdir()
    for number in range(6):
        (folder / f"{number}.jpg").write_bytes(samples.numbered(number))
    sites = [assemble()]
    visit.expect_errors("Failed to load resource")
    with serving(lambda: sites[-1]) as url:
        page = visit("#/pairs?deck=none", url=url, clock=True, reduced_motion=True, audio=False)
        expect(page.get_by_role("alert")).to_contain_text("That deck is not here")
        page.locator("[data-action=dismiss]").click()
        page.route("**/teapot.svg", lambda route: route.abort())
        deal_with(page, "Treats", "6 × 6")
        if not page.get_by_role("alert").count():  # two deals are sure to hold every picture
            page.keyboard.press("n")
        expect(page.get_by_role("alert")).to_contain_text("left out: Teapot")
        assert len(pairs_showing(page)) == 18
        page.locator("[data-action=dismiss]").last.click()
        deal_with(page, "3 × 2")

        sites.append(assemble(SiteDecks(folder).add_to))
        page.reload()
        wait_for_screen(page, "pairs")
        dealt = set()
        for _ in range(2):
            expect(photo_cards(page)).to_have_count(6)
            labels = photo_cards(page).evaluate_all("all => all.map(each => each.ariaLabel)")
            dealt |= {label.partition(": ")[2] for label in labels}
            page.keyboard.press("n")
        assert dealt == {f"Photo {number}" for number in range(1, 7)}

        for number in study(page)[0]:
            card(page, number).click()
        page.clock.run_for(6000)
        expect(page.locator(".slides img").last).to_be_in_viewport(ratio=1)
        assert stat(page, "seconds") == 30  # No time passes while the photo fills the screen.
        page.keyboard.press("Enter")
        page.clock.run_for(2400)
        assert stat(page, "seconds") == 28

        open_options(page)
        page.locator("[data-action=gallery]").click()
        page.locator(".gallery").get_by_role("button", name="Photo 2", exact=True).click()
        page.clock.run_for(100)
        page.keyboard.press("ArrowRight")
        expect(page.locator(".slides figcaption")).to_have_text("Photo 3")
        page.go_back()
        expect(page.locator(".slides")).to_have_count(0)
        expect(page.locator(".gallery")).to_be_visible()
