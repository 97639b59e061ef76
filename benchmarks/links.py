"""How long the costliest challenge links take to open, or to be refused. The target is 2 s."""

from benchmarks.history import TIME_ROUTE, real_rounds
from teabreak.engine import links
from tests.engine import costly_records
from tools.chromium import open_route, own_page


def main() -> None:
    records = {f"a real round of {game.id}": game.record for game in real_rounds()}
    records |= costly_records.costly() | costly_records.too_costly()
    with own_page() as page:
        for name, record in records.items():
            open_route(page, f"#/{record.game}")  # so that loading the game is not timed
            open_route(page, "#/")
            address = f"#/{record.game}?challenge={links.pack(record)}"
            seconds = page.evaluate(TIME_ROUTE, address) / 1000
            print(f"{name:30}{seconds:6.2f} s", *page.get_by_role("alert").all_inner_texts())


if __name__ == "__main__":
    main()
