"""The template from which a gift's website is made, and making one from it on a computer."""

from collections.abc import Mapping
from dataclasses import replace

from teabreak.core.codec import from_json, to_json
from teabreak.core.fields import as_object, dump_json, parse_json
from teabreak.core.offline import OFFLINE_LIST, SITE_DECKS, OfflineList
from teabreak.media.photos.deck import PhotoDeck
from teabreak.media.photos.deck_file import Part
from teabreak.media.photos.encryption import SiteKey
from teabreak.media.photos.gift_site import (
    BLANK_DECKS_ID,
    BLANK_FILES,
    BLANK_KEY_ID,
    TEMPLATE,
    WEB_MANIFEST,
    GiftSite,
    Template,
)
from teabreak.site.files import Content, Site, is_hashed, read
from teabreak.site.photos.keys import encrypt


def add_blanks(site: Site, address: str) -> None:
    site.add(SITE_DECKS, b"[]")
    site.address, site.decks_id, site.key_id = address, BLANK_DECKS_ID, BLANK_KEY_ID


def add_template(site: Site, blank: Site) -> None:
    """Publish what the page needs to make a gift. The two sites have most files in common."""
    for name, address in blank.addresses.items():
        if name not in BLANK_FILES and address not in site.files:
            site.files[address] = blank.files[address]
            site.addresses[f"gift/{name}"] = address
    site.add(TEMPLATE, dump_json(to_json(_template_of(blank))).encode())


def fill(blank: Site, deck: PhotoDeck, parts: Mapping[Part, Content], key: SiteKey | None) -> Site:
    template = _template_of(blank)
    gift = GiftSite(template, deck, key)
    files = {address: blank.files[address] for address in template.offline.addresses}
    for part, content in parts.items():
        published = encrypt(key, read(content))
        files[gift.add(part, published)] = published
    return Site({**files, **gift.last_files(encrypt(key, gift.listing()))})


def _template_of(blank: Site) -> Template:
    texts = {name: read(blank.files[blank.addresses[name]]) for name in BLANK_FILES}
    blanks = tuple(blank.addresses[name] for name in BLANK_FILES)
    offline = from_json(OfflineList, parse_json(texts[OFFLINE_LIST]))
    root = (address for address in blank.files if not is_hashed(address))
    return Template(
        root_files=tuple((address, read(blank.files[address]).decode()) for address in root),
        blanks=blanks,
        web_manifest=as_object(parse_json(texts[WEB_MANIFEST]), WEB_MANIFEST),
        offline=replace(offline, needed=tuple(n for n in offline.needed if n[0] not in blanks)),
    )
