"""``teabreak build``: write the static site."""

from pathlib import Path

import click

from teabreak.commands.games import check_only, game_option, only_option, show_traceback
from teabreak.commands.media import gift_of, music_option, photos_option, prepare_photos
from teabreak.site.terminal import printable


@click.command()
@click.argument("out", type=click.Path(path_type=Path))
@photos_option
@music_option
@game_option
@only_option
@click.option(
    "--address", metavar="URL", help="Where the site will be, so that chats can show its picture."
)
def build(
    out: Path,
    photos: Path | None,
    music: Path | None,
    game_paths: tuple[Path, ...],
    only: tuple[str, ...],
    address: str | None,
) -> None:
    """Write a static site for any file server.

    OUT is a new folder, an empty one, or an earlier build. The site works from any sub-path.
    """
    from teabreak.site.assemble import assemble
    from teabreak.site.kit.watching import OwnGames
    from teabreak.site.publishing import check_destination, host_warnings, publish

    out = out.expanduser()
    own = OwnGames(game_paths, show_traceback, must_import=True).now()
    if address and not address.startswith(("https://", "http://")):
        raise click.BadParameter("it must start with https:// or http://", param_hint="--address")
    check_only(only, own, photos, music)
    check_destination(out)  # before the wait for photos and songs
    decks = prepare_photos(photos) if photos else None
    extras = [decks.add_to] if decks else []
    if address:
        extras.append(lambda site: setattr(site, "address", address))
    if music:
        from teabreak.site.music import MusicFolder

        songs = MusicFolder(music, for_build=True)
        songs.prepare()
        extras.append(songs.add_to)
    site = gift_of(decks, only) or assemble(*extras, only=only, own=own)
    size = publish(site, out)

    folder = printable(str(out))
    click.echo(f"Wrote the site to {folder}: {len(site.files)} files, {size / 1e6:.1f} MB.")
    for warning in host_warnings(site):
        click.echo(warning, err=True)
    if photos:
        click.echo(
            "Whoever has the site's address can see the pictures and names, and hear the voices. "
            "It holds no originals, locations, camera data or file names."
        )
    if music:
        click.echo(
            "Whoever has the site's address can play and copy the songs. "
            "It holds their titles, artists and file names, and no other tags."
        )
