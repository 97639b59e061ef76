"""Gather the whole site from the package. It is quick enough to do on every page load."""

import json
import posixpath
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from teabreak.shell import catalogue
from teabreak.shell.catalogue import CatalogueEntry
from teabreak.site import gift
from teabreak.site.archives import pack, unpack
from teabreak.site.files import HASHED_FOLDER, INDEX, Site, digest
from teabreak.site.index import add_web_manifest, render_index
from teabreak.site.kit.own_game import OwnGame
from teabreak.site.offline import add_offline_copying
from teabreak.site.sources import (
    ASSETS,
    GAMES,
    MEDIA,
    PACKAGE,
    STATIC,
    compiled_name,
    import_path,
    package_version,
    page_modules,
)
from teabreak.site.words import TRANSLATED, words_by_part

# Build products that the page fetches file by file, as "<last folder named>/<path>".
PUBLISHED_PRODUCTS = (
    "demuxer",
    "heic",
    "magick",
    "page_numpy",
    "page_qr",
    "page_tags",
    "pictures",
    "songs",
    "song_notes/songs",
    "sounds",
)

APP_ICONS = ("small", "large", "maskable", "apple")

_FILE_URL = re.compile(r'url\("(?!data:|#)([^"]+)"\)')
_IMPORT = re.compile(r'from "\./([^"]+)"')

_Files = tuple[tuple[str, bytes], ...]


def assemble(
    *extras: Callable[[Site], None], only: Collection[str] = (), own: Sequence[OwnGame] = ()
) -> Site:
    """The site as it stands now, of every game or ``only`` of those with these ids.

    Each extra adds files of its own, such as a folder's photos. ``own`` are an author's games.
    """
    own = [game for game in own if game.listing.id in only or not only]
    games = [game.listing for game in own]
    games += [game for game in catalogue.GAMES if game.id in only or not only]
    version = package_version()
    if any("gift" in game.pages for game in games):
        extras = (*extras, lambda site: gift.add_template(site, _blank_gift(version, "")))
    used = tuple(start for game in games for start in game.uses) if only else ("",)
    return _assemble(version, games, used, extras, own)


def blank_gift(address: str = "") -> Site:
    """A site of Pairs alone, which ``gift`` fills with a title and a deck."""
    return _blank_gift(package_version(), address)


@lru_cache(maxsize=1)
def _blank_gift(version: int, address: str) -> Site:
    pairs = replace(catalogue.find("pairs"), is_gift=True, has_daily=False)
    return _assemble(version, [pairs], pairs.uses, [lambda site: gift.add_blanks(site, address)])


def _assemble(
    version: int,
    games: Sequence[CatalogueEntry],
    used: tuple[str, ...],
    extras: Iterable[Callable[[Site], object]],
    own: Sequence[OwnGame] = (),
) -> Site:
    packaged = _from_package(version, tuple(games), used)
    site = Site(dict(packaged.files), dict(packaged.addresses))
    _add_app_icons(site, games, own)
    for game in own:
        game.add_to(site)
    wanted = {"shell", *(game.id for game in games)}
    words = {
        language: {part: each for part, each in words_by_part(language).items() if part in wanted}
        for language in TRANSLATED
    }
    for language, parts in words.items():
        for game in own:
            game.add_words(language, parts)
        site.add(f"words/{language}.json", json.dumps(parts, ensure_ascii=False).encode())
    for add_extra in extras:
        add_extra(site)
    add_web_manifest(site, games)
    add_offline_copying(site)
    shell_words = {language: parts["shell"] for language, parts in words.items()}
    site.files[INDEX] = render_index(site, games, shell_words)
    return site


@lru_cache(maxsize=4)
def _from_package(version: int, games: tuple[CatalogueEntry, ...], used: tuple[str, ...]) -> Site:
    """Every page load waits for the site, so this part is made again only for a new version."""
    site = Site()
    _add_products(site, used)
    _add_scripts_and_styles(site, [game for game in games if not game.is_kit])
    _add_code(site, games)
    return site


def _add_products(site: Site, used: tuple[str, ...]) -> None:
    for name, path in _files_of(ASSETS / "runtime").items():
        site.add(name, path)
    products = ["runtime", "interface"]
    for product in PUBLISHED_PRODUCTS:
        for name, path in _files_of(ASSETS / product).items():
            if name.startswith(used):
                site.add(name, path)
                products.append(product)
    site.add("fredoka.woff2", ASSETS / "interface" / "fredoka.woff2")
    notices = [
        f"{path.stem}\n{'=' * len(path.stem)}\n\n{path.read_text(encoding='utf-8')}"
        for path in sorted(ASSETS.glob("*/licences/*.txt"))
        if path.parent.parent.name in products
    ]
    site.add("licences.txt", "\n\n".join(notices).encode())


def _add_app_icons(site: Site, games: Sequence[CatalogueEntry], own: Sequence[OwnGame]) -> None:
    """A site of one game has that game's icon."""
    drawn = own[0].icons() if own and len(games) == 1 else {}
    for name in APP_ICONS:
        tile = ASSETS / "app_icons" / f"{games[0].id}-{name}.png"
        built = tile if len(games) == 1 and tile.exists() else tile.with_name(f"{name}.png")
        site.add(f"app_icons/{name}.png", drawn.get(name, built))


def _add_scripts_and_styles(site: Site, games: Sequence[CatalogueEntry]) -> None:
    site.add("js/idb.js", ASSETS / "interface" / "idb.js")
    for name in _files_of(STATIC / "js"):
        _add_script(site, name)
    folders = {game.id: GAMES / game.id for game in games}
    if any(game.media for game in games):
        folders["media"] = MEDIA
    for folder in (STATIC, *folders.values()):
        for picture in sorted(folder.rglob("*.svg")):
            site.add(picture.relative_to(PACKAGE).as_posix(), picture)
    for part, folder in {"shell": STATIC / "css", **folders}.items():
        built = ASSETS.glob(f"*/{part}.css")
        _add_style_sheet(site, f"styles/{part}.css", [*sorted(folder.rglob("*.css")), *built])


def _files_of(folder: Path) -> dict[str, Path]:
    """A folder's files by name, less the build's own: stamps, licences and compressed copies."""
    return {
        path.relative_to(folder.parent).as_posix(): path
        for path in sorted(folder.rglob("[!.]*.*"))
        if path.suffix != ".br" and path.parent.name != "licences"
    }


def _add_script(site: Site, name: str) -> str:
    """Point each ``from "./…"`` at its module's hashed address."""

    def address(match: re.Match[str]) -> str:
        hashed = _add_script(site, f"js/{match[1]}")
        return f'from "..{hashed.removeprefix(HASHED_FOLDER)}"'

    if name not in site.addresses:
        site.add(name, _IMPORT.sub(address, (STATIC / name).read_text(encoding="utf-8")).encode())
    return site.addresses[name]


def _add_style_sheet(site: Site, name: str, parts: Iterable[Path]) -> None:
    """Join the parts, and point each ``url("…")`` at its file's hashed address.

    A URL is relative to its part, or with a leading slash is any name that the site has.
    """
    site.add(name, "\n".join(_with_addresses(site, part) for part in parts).encode())


def _with_addresses(site: Site, part: Path) -> str:
    folder = part.parent.relative_to(PACKAGE).as_posix()

    def address(match: re.Match[str]) -> str:
        name = posixpath.normpath(posixpath.join(folder, match[1])).lstrip("/")
        # A file that is not there stays as written, for the browser to report.
        hashed = site.addresses.get(name, name)
        return f'url("..{hashed.removeprefix(HASHED_FOLDER)}")'

    return _FILE_URL.sub(address, part.read_text(encoding="utf-8"))


def _add_code(site: Site, games: Sequence[CatalogueEntry]) -> None:
    """The page's Python as zip files: the shell's, media's, the kit's, and each built-in game's."""
    files = _precompiled(page_modules())
    files |= {import_path(path): path.read_bytes() for path in GAMES.rglob("*.json")}
    wanted = {game.id for game in games} | {"media" for game in games if game.media}
    wanted |= {"kit" for game in games if game.is_kit}
    folders = {"media": "media", "kit": "kit"}
    folders |= {game.id: f"games/{game.id}" for game in catalogue.GAMES}
    for part, folder in folders.items():
        names = [name for name in files if name.startswith(f"teabreak/{folder}/")]
        own = tuple((name, files.pop(name)) for name in names)
        if part in wanted:
            site.add(f"code/{part}.zip", _pack(own))
    site.add("code/shell.zip", _pack(tuple(files.items())))


def _precompiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    archive = ASSETS / "compiled" / "compiled.zip"
    compiled = _unpack(archive, digest(archive))
    files = {}
    for name, source in sources.items():
        if bytecode := compiled.get(compiled_name(name, source)):
            files[f"{name}c"] = bytecode
        else:
            files[name] = source
    return files


@lru_cache(maxsize=1)
def _unpack(archive: Path, version: str) -> dict[str, bytes]:
    return unpack(archive)


@lru_cache(maxsize=16)
def _pack(files: _Files) -> bytes:
    return pack(dict(files))
