"""How long SameGame's review of a Classic round takes, when it is asked for at once."""

from time import perf_counter

from tests.drivers.chromium import own_page, stat
from tests.drivers.scenes.same import to_the_end

ROUNDS = 3


def main() -> None:
    with own_page(route="#/same") as page:
        for number in range(1, ROUNDS + 1):
            to_the_end(page)
            page.click("[data-action=review]")
            began = perf_counter()
            page.wait_for_selector("[data-mistake]")
            first = perf_counter() - began
            page.wait_for_selector("[data-review=done]")
            print(
                f"Round {number}, which scored {stat(page, 'score'):.0f}: first findings after "
                f"{first:.1f} s, all after {perf_counter() - began:.1f} s"
            )
            page.click("[data-action=close]")
            page.click("[data-action=again]")


if __name__ == "__main__":
    main()
