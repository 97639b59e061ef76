"""``--game`` and ``--only``, which serving and building share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from teabreak.shell.catalogue import GAMES

if TYPE_CHECKING:
    from teabreak.site.kit.own_game import OwnGame

MOST_LEFT_OUT = 20  # that are named

game_option = click.option(
    "--game",
    "game_paths",
    multiple=True,
    type=click.Path(path_type=Path),
    callback=lambda _context, _option, paths: tuple(path.expanduser() for path in paths),
    metavar="PATH",
    help="Add the game in this Python file or folder. May be repeated.",
)
only_option = click.option(
    "--only",
    multiple=True,
    metavar="ID",
    help="Leave out all other games. May be repeated. With one game, the site is that game.",
)


def show_traceback(text: str) -> None:
    from teabreak.site.terminal import printable

    click.echo("\n".join(["", *map(printable, text.splitlines())]), err=True)


def list_files(own: "Sequence[OwnGame]", say: Callable[[str], object]) -> None:
    from teabreak.site.terminal import printable

    for game in own:
        if game.contents:
            say(printable(f"{game.listing.title} is published with: {', '.join(game.contents)}"))
        if names := list(game.left_out):
            if (more := len(names) - MOST_LEFT_OUT) > 1:
                names[MOST_LEFT_OUT:] = [f"and {more:,} more"]
            say(printable(f"Left out, since it does not name them: {', '.join(names)}"))


def check_only(
    only: Sequence[str], own: "Sequence[OwnGame]", photos: Path | None, music: Path | None
) -> None:
    ids = [game.listing.id for game in own] + [game.id for game in GAMES]
    for wanted in only:
        if wanted not in ids:
            raise click.ClickException(
                f"--only: no game has the id {wanted!r}. The ids are {', '.join(ids)}."
            )
    for option, given, user in (("--photos", photos, "pairs"), ("--music", music, "leaves")):
        if given and only and user not in only:
            raise click.ClickException(f"{option} is for the game {user}, which --only leaves out.")
