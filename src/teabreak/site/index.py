"""The one HTML page, with the menu that shows before Python starts, and its web manifest."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from html import escape
from string import Template

from teabreak.core.codec import to_json
from teabreak.core.offline import SITE_DECKS
from teabreak.media.photos import gift_site
from teabreak.shell.catalogue import TAGLINE, CatalogueEntry
from teabreak.site.files import CONTENT_SECURITY_POLICY, Site, size
from teabreak.site.sources import ASSETS, PACKAGE, STATIC
from teabreak.site.words import Words, texts_in

# What start.js downloads before the menu takes input. Their sizes make its progress bar true.
START_FILES = ("runtime/pyodide.asm.wasm", "runtime/library-start.zip", "code/shell.zip")

_STAR = '<svg class="icon"><use href="#icon-star"/></svg>'
PAPER = "#f7efe1"


class _Page(Template):
    """``${name}`` is a value, or the address of the site's file of that name."""

    braceidpattern = r"[\w./-]+"


def _name_and_description(games: Sequence[CatalogueEntry]) -> tuple[str, str]:
    """A site of one game is that game."""
    if games[0].is_gift:
        return gift_site.BLANK_TITLE, gift_site.DESCRIPTION
    if len(games) == 1:
        return games[0].title, games[0].blurb
    return "Teabreak", TAGLINE


def render_index(site: Site, games: Sequence[CatalogueEntry], words: Mapping[str, Words]) -> bytes:
    name, description = _name_and_description(games)
    values = site.addresses | {
        "name": escape(name),
        "description": escape(description),
        "logo": site.addresses["app_icons/small.png" if len(games) == 1 else "static/logo.svg"],
        # A giver's title is not translated, and a family's photos are not for search engines.
        "menu_mark": " data-title-only" if games[0].is_gift else "",
        "name_mark": 'dir="auto"' if games[0].is_gift else "data-text",
        "robots": "noindex, nofollow, noimageindex" if SITE_DECKS in site.addresses else "all",
        "preview": _preview(site) if site.address else "",
        "policy": CONTENT_SECURITY_POLICY,
        "icons": _icon_symbols(),
        "make_gift": "" if any(game.media == "photos" for game in games) else " hidden",
        "tiles": "".join(_link(site, game, "tile.html") for game in games),
        "dailies": "".join(_link(site, game, "daily.html") for game in games if game.has_daily),
    }
    page = _Page((STATIC / "index.html").read_text(encoding="utf-8"))
    texts = texts_in(page.substitute(values, manifest=""))
    manifest = {
        "addresses": site.addresses,
        "games": json.dumps([to_json(game) for game in games]),
        "store": _store_name(site, games),
        "keyId": site.key_id,
        "startBytes": sum(size(site.files[site.addresses[name]]) for name in START_FILES),
        "words": {
            language: {text: catalogue[text] for text in texts if text in catalogue}
            for language, catalogue in words.items()
        },
    }
    # An escaped "<" cannot end the script element early.
    inline = json.dumps(manifest, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    return page.substitute(values, manifest=inline).encode()


def _store_name(site: Site, games: Sequence[CatalogueEntry]) -> str:
    """It never holds the site's path, which some hosts change at each upload."""
    if len(games) > 1:
        return "teabreak"
    return f"teabreak {'gift' if games[0].is_gift else games[0].id} {site.decks_id}".strip()


def _preview(site: Site) -> str:
    """Chats want the picture's full address."""
    picture = escape(f"{site.address.rstrip('/')}/{site.addresses['app_icons/large.png']}")
    return f'\n  <meta property="og:image" content="{picture}">'


def _link(site: Site, game: CatalogueEntry, template: str) -> str:
    tiles = (name for name in site.addresses if name.startswith(f"games/{game.id}/tile."))
    scene = site.addresses[next(tiles, "static/logo.svg")]
    return _Page((STATIC / template).read_text(encoding="utf-8")).substitute(
        id=game.id, scene=scene, title=escape(game.title), blurb=escape(game.blurb), stars=_STAR * 3
    )


def _icon_symbols() -> str:
    """The icons in use, as SVG symbols. Any folder lists its own in ``icons.txt``."""
    lists = PACKAGE.rglob("icons.txt")
    names = {name for path in lists for name in path.read_text(encoding="utf-8").split()}
    return "".join(_symbol(name) for name in sorted(names))


def _symbol(name: str) -> str:
    if name not in _lucide():
        raise ValueError(f"an icons.txt lists {name!r}, which is not a Lucide icon")
    return f'<symbol id="icon-{name}" viewBox="0 0 24 24">{_lucide()[name]}</symbol>'


@cache
def _lucide() -> dict[str, str]:
    return dict(json.loads((ASSETS / "interface" / "icons.json").read_bytes()))


def add_web_manifest(site: Site, games: Sequence[CatalogueEntry]) -> None:
    name, description = _name_and_description(games)
    to_root = "../../"  # from a hashed address

    def icon(name: str, pixels: int, purpose: str) -> dict[str, str]:
        source = to_root + site.addresses[f"app_icons/{name}.png"]
        return {
            "src": source,
            "sizes": f"{pixels}x{pixels}",
            "type": "image/png",
            "purpose": purpose,
        }

    manifest = {
        "name": name,
        "description": description,
        "start_url": to_root,
        "scope": to_root,
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            icon("small", 192, "any"),
            icon("large", 512, "any"),
            icon("maskable", 512, "maskable"),
        ],
    }
    site.add(gift_site.WEB_MANIFEST, json.dumps(manifest).encode())
