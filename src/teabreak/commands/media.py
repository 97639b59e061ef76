"""``--photos`` and ``--music``, which serving and building share."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

import click

from teabreak.core.fields import DataError
from teabreak.site.terminal import cause_of, printable

if TYPE_CHECKING:
    from teabreak.site.files import Site
    from teabreak.site.photos.decks import SiteDecks


def _as_typed(_context: click.Context, _option: click.Parameter, path: Path | None) -> Path | None:
    """Windows shells, and any shell after ``--photos=``, leave a leading ``~`` unexpanded."""
    if path is None:
        return None
    if not path.expanduser().exists():
        raise click.BadParameter(f"There is nothing at {path}.")
    return path.expanduser()


photos_option = click.option(
    "--photos",
    type=click.Path(path_type=Path),
    callback=_as_typed,
    metavar="DIR",
    help="Play Pairs with the pictures in this folder, or in this deck file.",
)
music_option = click.option(
    "--music",
    type=click.Path(file_okay=False, path_type=Path),
    callback=_as_typed,
    metavar="DIR",
    help="Play Falling Leaves with the songs in this folder.",
)


def refusal(path: Path, error: Exception) -> click.ClickException:
    return click.ClickException(f"{path}: {cause_of(error)}")


def prepare_photos(source: Path) -> "SiteDecks":
    from teabreak.site.photos.decks import SiteDecks

    try:
        photos = SiteDecks(source)
    except (DataError, OSError) as error:
        raise refusal(source, error) from error
    for deck in photos.decks:
        click.echo(printable(f"Deck “{deck.name}”: {len(deck.photos)} photos"), err=True)
    return photos


def gift_of(photos: "SiteDecks | None", only: Collection[str], address: str = "") -> "Site | None":
    """Pairs alone with a deck file is a gift: the same site as the page's "Download a website"."""
    if photos and photos.sent and set(only) == {"pairs"}:
        from teabreak.site import assemble, gift

        return gift.fill(assemble.blank_gift(address), *photos.sent, photos.key)
    return None
