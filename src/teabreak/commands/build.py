"""``teabreak build``: write the static site."""

from functools import partial
from pathlib import Path

import click

from teabreak.commands.games import check_only, game_option, list_files, only_option, show_traceback
from teabreak.commands.media import gift_of, music_option, photos_option, prepare_photos
from teabreak.core.fields import DataError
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
@click.option(
    "--public", is_flag=True, help="Leave the photos readable by anyone with the address."
)
@click.option("--key", metavar="LINK", help="Encrypt with the key of this earlier link.")
def build(
    out: Path,
    photos: Path | None,
    music: Path | None,
    game_paths: tuple[Path, ...],
    only: tuple[str, ...],
    address: str | None,
    public: bool,
    key: str | None,
) -> None:
    """Write a static site for any file server.

    OUT is a new folder, an empty one, or an earlier build. The site works from any sub-path.
    Photos are encrypted, and the ending to add to the site's address is printed: #k=KEY.
    """
    from teabreak.media.photos.encryption import SiteKey
    from teabreak.media.photos.gift_site import link_to
    from teabreak.site.assemble import assemble
    from teabreak.site.kit.watching import OwnGames
    from teabreak.site.photos.keys import key_for
    from teabreak.site.publishing import check_destination, host_warnings, publish

    out = out.expanduser()
    own = OwnGames(game_paths, show_traceback, for_build=True).now()
    if address and not address.startswith(("https://", "http://")):
        raise click.BadParameter("it must start with https:// or http://", param_hint="--address")
    given = SiteKey.found_in(key or "")
    if key is not None and (public or not photos):
        raise click.UsageError("--key goes with --photos, and not with --public.")
    if key is not None and given is None:
        raise click.BadParameter("give the whole link, or its part after #k=", param_hint="--key")
    check_only(only, own, photos, music)
    check_destination(out)  # before the wait for photos and songs
    decks = prepare_photos(photos) if photos else None
    link = None
    if photos and decks and not public:
        decks.key = key_for(out, photos, decks.sent[0].id if decks.sent else None, given)
        try:
            link = address and link_to(address, decks.key)
        except DataError as error:
            raise click.BadParameter(str(error), param_hint="--address") from error
    extras = [decks.add_to] if decks else []
    if address:
        extras.append(lambda site: setattr(site, "address", address))
    if music:
        from teabreak.site.music import MusicFolder

        songs = MusicFolder(music, for_build=True)
        songs.prepare()
        extras.append(songs.add_to)
    site = gift_of(decks, only, address or "") or assemble(*extras, only=only, own=own)
    size = publish(site, out)

    site_key = decks.key if decks else None
    say = partial(click.echo, err=site_key is not None)  # A script can then read the key alone.
    say(f"Wrote the site to {printable(str(out))}: {len(site.files)} files, {size / 1e6:.1f} MB.")
    list_files([game for game in own if game.listing.id in only or not only], say)
    for warning in host_warnings(site):
        click.echo(warning, err=True)
    if music:
        say(
            "Whoever has the site's address can play and copy the songs. "
            "It holds their titles, artists and file names, and no other tags."
        )
    if site_key:
        say("The photos are encrypted. The link to send is the site's address with this ending:")
        click.echo(site_key.ending)
        if link:
            say(f"That is {printable(link)}")
    elif photos:
        say(
            "Whoever has the site's address can see the pictures and names, and hear the voices. "
            "It holds no originals, locations, camera data or file names."
        )
