"""Drive the page in WebKitGTK, which is Safari's engine, with real clicks and keys."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

SYSTEM_PYTHON = "/usr/bin/python3"
PATIENCE_SECONDS = 90


def is_installed():
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        return False
    bindings = "import gi; gi.require_version('WebKit2', '4.1')"
    return subprocess.run([SYSTEM_PYTHON, "-c", bindings], capture_output=True).returncode == 0


@contextmanager
def unseen_display():
    """Gives the value of ``DISPLAY``."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def started(profile, display):
    """One run of the browser. The next with the same ``profile`` folder finds what it stored."""
    (profile / "downloads").mkdir(parents=True, exist_ok=True)
    options = webdriver.WebKitGTKOptions()
    options.set_capability("browserName", "Teabreak")
    options.binary_location = SYSTEM_PYTHON
    options.add_argument(str(Path(__file__).with_name("window.py")))
    options.add_argument(str(profile))
    environment = os.environ | {
        "DISPLAY": display,
        "GDK_BACKEND": "x11",
        "LANGUAGE": "en",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # With no graphics card it is far slower.
    }
    service = webdriver.WebKitGTKService(
        shutil.which("WebKitWebDriver"), env=environment, log_output=str(profile / "browser.log")
    )
    with webdriver.WebKitGTK(options, service) as driver:
        try:
            yield Window(driver, profile / "downloads")
        finally:
            driver.save_screenshot(profile / "last-screen.png")


class Window:
    """Every wait fails at once if the page shows a problem."""

    def __init__(self, driver, downloads):
        self.driver = driver
        self._downloads = downloads

    def wait(self, look, what):
        """Until ``look()`` gives something true, which is returned."""

        def look_or_fail(driver):
            alert = self.evaluate("document.querySelector('[role=alert]')?.textContent")
            assert not alert, f"waiting for {what}, the page said: {alert}"
            return look()

        redrawn = [StaleElementReferenceException]
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, redrawn).until(look_or_fail, what)

    def evaluate(self, expression):
        """A promise is waited for."""
        return self.driver.execute_script(f"return ({expression})")

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        return self.wait(lambda: self.all(selector), selector)[0]

    def open(self, address, screen):
        self.driver.get(address)
        self.find(f"html[data-screen={screen}]")

    def click(self, selector):
        """Wait until the element lies still with nothing over it, and click it."""
        places = [None]

        def click_if_still():
            element = self.find(selector)
            places.append(self.driver.execute_script(_PLACE_IF_ON_TOP, element))
            if is_still := places[-1] and places[-1] == places[-2]:
                element.click()
            return is_still

        self.wait(click_if_still, f"{selector} to lie still")

    def press(self, action):
        self.click(f"[data-action={action}]:not([hidden])")

    def pick(self, file, selector="input[type=file]"):
        self.find(selector).send_keys(str(file))

    def download(self, action):
        """Press a button, and give the path of the file that it saves."""
        before = set(self._downloads.iterdir())
        self.driver.execute_script(_NOTE_SIZES)
        self.press(action)

        def finished():
            """A file has its name before it has all its bytes."""
            new, sizes = set(self._downloads.iterdir()) - before, self.evaluate("sizes")
            is_partial = any(path.suffix == ".wkdownload" for path in new)
            return not is_partial and [path for path in new if path.stat().st_size in sizes]

        return self.wait(finished, "a download")[0]

    def stat(self, name):
        """A figure of the HUD."""
        return float(self.find(f"[data-stat={name}]").get_dom_attribute("data-value"))


_NOTE_SIZES = """
const create = URL.createObjectURL;
window.sizes = [];
URL.createObjectURL = (blob) => (sizes.push(blob.size), create(blob));
"""
_PLACE_IF_ON_TOP = """
const [element] = arguments;
element.scrollIntoView({ block: "nearest", behavior: "instant" });
const { x, y, width, height } = element.getBoundingClientRect();
return element.contains(document.elementFromPoint(x + width / 2, y + height / 2)) && [x, y, width];
"""
