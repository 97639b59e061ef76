"""``teabreak`` by itself: serve the games and open them in the browser."""

import io
import threading
import time
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import click
from click.core import ParameterSource

from teabreak.commands.games import check_only, game_option, list_files, only_option, show_traceback
from teabreak.commands.media import gift_of, music_option, photos_option, prepare_photos
from teabreak.site.access import Access, lan_access, lan_addresses
from teabreak.site.files import Site, digest

DEFAULT_PORT = 8327  # fixed, since a browser keeps saves by port; TEAS on a telephone's keys


@click.group(
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=DEFAULT_PORT,
    metavar="N",
    help=f"Serve on this port, not {DEFAULT_PORT}. Each port has its own saves.",
)
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
@click.option("--lan", is_flag=True, help="Let phones on this network play, by a QR code.")
@click.option(
    "--allow-host",
    multiple=True,
    metavar="NAME",
    help="Also answer to this name for the computer. May be repeated.",
)
@photos_option
@music_option
@game_option
@only_option
@click.version_option(package_name="teabreak", message="%(prog)s %(version)s")
@click.pass_context
def teabreak(
    context: click.Context,
    port: int,
    no_open: bool,
    lan: bool,
    allow_host: tuple[str, ...],
    photos: Path | None,
    music: Path | None,
    game_paths: tuple[Path, ...],
    only: tuple[str, ...],
) -> None:
    """Four small games for a few quiet minutes.

    With no command, serves them on this computer and opens the browser.
    """
    if context.invoked_subcommand:
        _refuse_serving_options(context)
        return

    from teabreak.site.assemble import assemble
    from teabreak.site.kit import editing
    from teabreak.site.kit.watching import OwnGames
    from teabreak.site.ports import listen
    from teabreak.site.server import serving

    own = OwnGames(game_paths, show_traceback)
    check_only(only, own.now(), photos, music)
    first_ids = [game.listing.id for game in own.now()]
    first_page = f"#/{first_ids[0]}" if len(first_ids) == 1 and not only else ""
    addresses = lan_addresses() if lan else []
    access = (lan_access(addresses) if lan else Access()).also_named(allow_host)
    # This file's path tells one installation from another.
    sources = [path and path.resolve() for path in (Path(__file__), photos, music, *game_paths)]
    options = digest(ascii([sources, lan, sorted(allow_host), sorted(only)]).encode())

    def announce(headline: str) -> None:
        click.echo(headline.format(url=access.url(port)))
        if lan:
            _invite_phones([access.url(port, address) for address in addresses])
        if not no_open:
            _open_browser(access.url(port) + first_page)

    listener = listen(access, port, options)
    if listener is None:
        announce("Teabreak is already running at {url}")
        return
    with listener, suppress(KeyboardInterrupt), ExitStack() as running:
        decks = prepare_photos(photos) if photos else None
        extras = [decks.add_to] if decks else []
        if music:
            from teabreak.site.music import MusicFolder

            songs = MusicFolder(music)
            running.callback(songs.stop)
            extras.append(songs.add_to)

        def site_now() -> Site:
            games = own.now()
            renamed = {old: game.listing.id for old, game in zip(first_ids, games, strict=True)}
            ids = [renamed.get(each, each) for each in only]  # An edit may change an id.
            version = partial(editing.add_version, games)
            return gift_of(decks, ids) or assemble(*extras, version, only=ids, own=games)

        endpoints = editing.endpoints(own, show_traceback) if game_paths else None
        running.enter_context(serving(site_now, access, listener, options, endpoints))
        announce("Teabreak is at {url}")
        list_files(own.now(), partial(click.echo, err=True))
        click.echo("Press Ctrl-C to stop.", err=True)
        if music:
            songs.start()  # last, so that its progress bar does not run through the lines above
        if game_paths:
            own.watch()
        while True:
            time.sleep(3600)


def _refuse_serving_options(context: click.Context) -> None:
    """An option before a command would be silently lost."""
    for option in context.command.params:
        if context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE:
            command = context.invoked_subcommand
            raise click.UsageError(f"{option.opts[0]} cannot come before `{command}`.")


def _invite_phones(urls: list[str]) -> None:
    import segno

    if not urls:
        click.echo("This computer is on no network, so phones cannot reach it.", err=True)
        return
    click.echo(f"\nOn a phone on the same network, scan this or open {urls[0]}\n")
    segno.make(urls[0], micro=False).terminal(code := io.StringIO(), border=2, compact=True)
    for line in code.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black")  # a light theme would invert it
    for url in urls[1:]:
        click.echo(f"If that does not load, try {url}")
    click.echo("\nWhoever is on this network and has that address can see everything served.")


def _open_browser(url: str) -> None:
    import webbrowser

    # Some systems wait for the browser to close, and Ctrl-C must work meanwhile.
    opening = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
    opening.start()
    opening.join(timeout=2)
