"""How long the costliest challenge links take to open, or to be refused. The target is 2 s.

This is the processor time of the page's thread, which other programs hardly change.
"""

from benchmarks.history import real_rounds
from teabreak.engine import links
from tests.drivers.chromium import open_route, own_page
from tests.engine import costly_records


def main() -> None:
    records = {f"a real round of {game.record.game}": game.record for game in real_rounds()}
    records |= costly_records.costly() | costly_records.too_costly()
    with own_page() as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def seconds_worked() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")

        for name, record in records.items():
            open_route(page, f"#/{record.game}")  # so that loading the game is not timed
            open_route(page, "#/")
            address = f"#/{record.game}?challenge={links.pack(record)}"
            before = seconds_worked()
            open_route(page, address)
            seconds = seconds_worked() - before
            print(f"{name:30}{seconds:6.2f} s", *page.get_by_role("alert").all_inner_texts())


if __name__ == "__main__":
    main()
