"""Drive the page in a headless Chromium."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from teabreak.site.assemble import assemble
from teabreak.site.server import serving

DESKTOP = (1280, 720)
PHONE = (390, 844)
PHONE_SIDEWAYS = (844, 390)

# A made-up name for loopback. Unlike localhost it is not a secure origin, as a LAN address is not.
INSECURE_HOST = "teabreak.test"

# The headless shell comes first because it opens a page for far less work.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")

PATIENCE_MS = 60_000


def installed_chromium() -> str | None:
    """A Chromium on PATH. Without one, Playwright's own download is used."""
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


@contextmanager
def chromium(flags: Sequence[str] = ()) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=installed_chromium(),
            args=[f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1", *flags],
        )
        try:
            yield browser
        finally:
            browser.close()


def new_device(
    browser: Browser,
    size: tuple[int, int] = DESKTOP,
    *,
    touch: bool = False,
    dark: bool = False,
    locale: str = "en-GB",
    density: float = 1,
    reduced_motion: bool = False,
    service_worker: bool = False,
) -> BrowserContext:
    """A browser profile with nothing stored. Offline caching is off unless asked for."""
    device = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        has_touch=touch,
        is_mobile=touch,
        color_scheme="dark" if dark else "light",
        locale=locale,
        device_scale_factor=density,
        reduced_motion="reduce" if reduced_motion else "no-preference",
        service_workers="allow" if service_worker else "block",
    )
    device.set_default_timeout(PATIENCE_MS)
    return device


def wait_for_screen(page: Page, name: str | None = None) -> None:
    """Wait until Python runs and a screen, or the one named, takes input."""
    screen = f"html[data-screen={name}]" if name else "html[data-screen]"
    page.wait_for_selector(f"{screen}, .crash, #failure[role]", state="attached")
    if failure := page.query_selector(".crash, #failure[role]"):
        raise RuntimeError(f"the page failed: {failure.inner_text()}")


def open_route(page: Page, route: str) -> None:
    """Go to another address in a page that is running, and wait for its screen."""
    # This listener is later than the page's own, so the old screen has gone by the time it runs.
    page.evaluate(
        """route => location.hash === route || new Promise((changed) => {
            addEventListener("hashchange", () => changed(), { once: true });
            location.hash = route;
        })""",
        route,
    )
    wait_for_screen(page)


def stat(page: Page, name: str) -> float:
    """A figure of the HUD."""
    return float(page.locator(f"[data-stat={name}]").get_attribute("data-value") or "nan")


@contextmanager
def own_page(*scripts: str, route: str = "#/") -> Iterator[Page]:
    """Serve the site and open it on a desktop, with these scripts run ahead of its own."""
    with serving(assemble) as url, chromium() as browser:
        page = new_device(browser).new_page()
        for script in scripts:
            page.add_init_script(script)
        page.goto(url + route)
        wait_for_screen(page)
        yield page
