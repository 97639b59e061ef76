"""Whether a first visit ever crashes or fails, over many of them.

    python -m benchmarks.cold_starts [COUNT]

Run it beside other work: the crashes that it looks for have been seen only on a busy machine.
"""

import os
import sys
from collections import Counter
from statistics import median
from time import monotonic

from playwright.sync_api import Browser, Error

from teabreak.site.assemble import assemble
from teabreak.site.server import serving
from tests.drivers.chromium import PHONE, chromium, new_device, wait_for_screen

STARTS = 500
STARTS_A_BROWSER = 20


def visit(browser: Browser, url: str) -> str:
    """Open the menu on a device that has never seen it, and say how that went."""
    device = new_device(browser, PHONE, service_worker=True)
    signs: list[str] = []
    try:
        page = device.new_page()
        page.on("crash", lambda page: signs.append("the tab crashed"))
        page.on("pageerror", lambda error: signs.append(error.message))
        page.goto(url)
        wait_for_screen(page)
    except (Error, RuntimeError) as error:
        signs.append(str(error).splitlines()[0])
    finally:
        device.close()
    return signs[0] if signs else "started"


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else STARTS
    outcomes: Counter[str] = Counter()
    seconds, loads = [], []
    site = assemble()
    with serving(lambda: site) as url:
        for first in range(0, count, STARTS_A_BROWSER):
            with chromium() as browser:
                for _start in range(min(STARTS_A_BROWSER, count - first)):
                    began = monotonic()
                    outcomes[visit(browser, url)] += 1
                    seconds.append(monotonic() - began)
                    loads.append(os.getloadavg()[0])
            print(
                f"{dict(outcomes)}; median {median(seconds):.1f} s, longest {max(seconds):.1f} s, "
                f"median load {median(loads):.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
