"""Real pages in Chromium. A console error or a request to another host fails the test."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from teabreak.site.assemble import assemble
from teabreak.site.kit.watching import OwnGames
from teabreak.site.server import serving
from tests.drivers.chromium import INSECURE_HOST, chromium, new_device, wait_for_screen
from tests.kit.games import EXAMPLES

expect.set_options(timeout=20_000)

NOON = 1_893_499_200  # 1 January 2030, in Unix seconds
NO_AUDIO = "delete window.AudioContext; delete window.OfflineAudioContext;"
# Optimising Pyodide's WebAssembly costs each new page more than a short test gets back.
BASELINE_COMPILER_ONLY = "--js-flags=--liftoff-only"


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    with chromium([BASELINE_COMPILER_ONLY]) as launched:
        yield launched


@pytest.fixture(scope="session")
def site_url():
    site = assemble()
    with serving(lambda: site) as url:
        yield url


@pytest.fixture(scope="session")
def examples_url():
    site = assemble(own=OwnGames(sorted(EXAMPLES.glob("*.py")), pytest.fail).now())
    with serving(lambda: site) as url:
        yield url


class Visitor:
    def __init__(self, browser, site_url):
        self._browser = browser
        self._site_url = site_url
        self._expected = []
        self.devices = []
        self.faults = []

    def __call__(self, route="#/", *, url=None, device=None, clock=False, wait=True, **options):
        """Open a route on a new device, or in another tab of ``page.context``.

        With ``clock``, time stands still until ``page.clock.run_for``.
        """
        page = (device or self.device(**options)).new_page()
        if clock:
            page.clock.install(time=NOON - 1000)
            page.clock.pause_at(NOON)
        page.goto((url or self._site_url) + route)
        if wait:
            wait_for_screen(page)
        return page

    def device(self, *, audio=True, before="", **options):
        """``before`` is a script to run ahead of the page's own; the rest go to ``new_device``."""
        device = new_device(self._browser, **options)
        device.add_init_script(before + ("" if audio else NO_AUDIO))
        device.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        device.on("weberror", lambda thrown: self.faults.append(str(thrown.error)))
        device.on("request", self._check_host)
        self.devices.append(device)
        return device

    def expect_errors(self, pattern):
        """Let console errors that match through, for a test that breaks something on purpose."""
        self._expected.append(pattern)

    def unexpected_faults(self):
        return [
            fault
            for fault in self.faults
            if not any(re.search(pattern, fault) for pattern in self._expected)
        ]

    def _check_host(self, request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", "localhost", INSECURE_HOST):
            self.faults.append(f"a request to another host: {request.url}")


@pytest.fixture
def visit(browser, site_url):
    visitor = Visitor(browser, site_url)
    yield visitor
    faults = visitor.unexpected_faults()
    for device in visitor.devices:
        device.close()
    assert not faults, "\n".join(faults)
