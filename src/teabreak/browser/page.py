"""The window: its address, clock, preferences and what it can share."""

import os
from datetime import date

import js
from pyodide.ffi import JsException

from teabreak.browser import history
from teabreak.browser.bridge import js_object, optional, succeeds
from teabreak.browser.dom import ROOT, require

WINDOW = js.window
DOCUMENT = js.document
DARK_THEME = js.matchMedia("(prefers-color-scheme: dark)")

_reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")


def fragment() -> str:
    """The address from its ``#`` on."""
    return js.location.hash


def first_fragment() -> str:
    """The fragment that the page was opened with."""
    return js.teabreak.firstFragment


def full_address(new_fragment: str) -> str:
    return js.location.href.partition("#")[0] + new_fragment


def is_on_loopback() -> bool:
    return js.location.hostname in ("localhost", "127.0.0.1", "[::1]")


def go_to(new_fragment: str) -> None:
    js.location.hash = new_fragment


def rewrite_fragment(new_fragment: str, note: str = "") -> None:
    """Change the address without opening it or adding to the history."""
    history.rewrite(new_fragment, note)


def reload() -> None:
    js.location.reload()


def site_name() -> str:
    """The menu's heading: "Teabreak", or the title of the site's only game."""
    return require("#menu h1").text


def key_id() -> str:
    """Empty unless the site's photos are encrypted."""
    return js.teabreak.manifest.keyId


def set_title(title: str) -> None:
    DOCUMENT.title = title


def name_screen(name: str = "") -> None:
    """Title the page with a screen's name and the site's."""
    site = site_name()
    set_title(site if name in ("", site) else f"{name} · {site}")


def set_language(choice: str) -> str:
    """Translate the menu, and return the language in use: the browser's if the choice is none."""
    return js.teabreak.setLanguage(choice)


def show_today(summary: str) -> None:
    js.teabreak.showToday(summary)


def scroll_to_top() -> None:
    js.scrollTo(0, 0)


def log_error(message: str) -> None:
    js.console.error(message)


def now() -> float:
    """Seconds on a clock that never goes back."""
    return js.performance.now() / 1000


def unix_milliseconds() -> int:
    return int(js.Date.now())


def today() -> tuple[int, int, int]:
    """The player's own year, month and day."""
    now = js.Date.new()
    return now.getFullYear(), now.getMonth() + 1, now.getDate()


def first_day() -> date:
    """The day that the menu showed before Python started."""
    return date.fromisoformat(js.teabreak.firstDay)


def seconds_until_midnight() -> int:
    now = js.Date.new()
    return 86_400 - (now.getHours() * 60 + now.getMinutes()) * 60 - now.getSeconds()


def short_time(unix_ms: int) -> str:
    return _written(unix_ms, month="short", day="numeric", hour="numeric", minute="numeric")


def date_text(value: date, /, **parts: str) -> str:
    """The keywords are those of ``Intl.DateTimeFormat``."""
    return _written((value - date(1970, 1, 1)).days * 86_400_000, timeZone="UTC", **parts)


def _written(unix_ms: int, **parts: str) -> str:
    language = ROOT.get("lang")  # For English, the browser may know the player's own habits.
    is_browsers = language == "en" and js.navigator.language.startswith("en")
    return js.Date.new(unix_ms).toLocaleString(
        None if is_browsers else language, js_object(**parts)
    )


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


def is_hidden() -> bool:
    return DOCUMENT.hidden


def has_had_gesture() -> bool:
    return not hasattr(js.navigator, "userActivation") or js.navigator.userActivation.hasBeenActive


def prefers_reduced_motion() -> bool:
    return _reduced_motion.matches


def matches(media_query: str) -> bool:
    return js.matchMedia(media_query).matches


def is_touch_screen() -> bool:
    return matches("(pointer: coarse)")


def can_fill_screen() -> bool:
    return getattr(DOCUMENT, "fullscreenEnabled", False)


def fills_screen() -> bool:
    return optional(DOCUMENT.fullscreenElement) is not None


async def toggle_full_screen() -> None:
    await succeeds(DOCUMENT.exitFullscreen() if fills_screen() else ROOT.node.requestFullscreen())


async def copy_text(text: str) -> bool:
    return hasattr(js.navigator, "clipboard") and await succeeds(
        js.navigator.clipboard.writeText(text)
    )


def can_share() -> bool:
    return hasattr(js.navigator, "share")


async def share_link(text: str, address: str) -> bool:
    """Open the system's share sheet. Closing it without sharing is no failure."""
    try:
        await js.navigator.share(js_object(text=text, url=address))
    except JsException as error:
        return error.name == "AbortError"
    return True
