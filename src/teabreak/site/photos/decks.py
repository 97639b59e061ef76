"""The decks that ``--photos`` adds to the site."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from teabreak.core.fields import DataError, dump_json
from teabreak.core.offline import SITE_DECKS
from teabreak.media.file_ids import id_of
from teabreak.media.photos import deck_file, jpeg, limits
from teabreak.media.photos.convert_native import convert, cut
from teabreak.media.photos.deck import Photo, PhotoDeck, tidy_name
from teabreak.media.photos.deck_file import Part
from teabreak.media.photos.encryption import ENCRYPTED_NAME, SiteKey
from teabreak.media.photos.site_listing import file_name_of, listing_of, site_deck_id
from teabreak.site.caches import Cache
from teabreak.site.files import Content, Site, digest, read
from teabreak.site.photos.albums import Album, find_albums
from teabreak.site.photos.captions import read_captions
from teabreak.site.photos.keys import encrypt
from teabreak.site.terminal import Terminal

MOST_THREADS = 4  # each holds a whole decoded picture
RECIPE = 3  # raise this when `convert` gives other pixels


@dataclass(frozen=True)
class Converted:
    photo: Photo
    picture: Content


class SiteDecks:
    """Only names, voices and converted pictures are published: no original, file name or path."""

    def __init__(self, source: Path) -> None:
        """Read a folder tree or a deck file. Raises ``DataError`` if nothing can be played."""
        self.decks: list[PhotoDeck] = []
        self.sent: tuple[PhotoDeck, Mapping[Part, Content]] | None = None  # in a deck file
        self.key: SiteKey | None = None  # to be set before the first ``add_to``, if at all
        self._files: dict[str, Mapping[Part, Content]] = {}  # by the deck's id
        self._terminal = Terminal()
        if source.is_dir():
            self._read_folder(source)
        else:
            self._read_deck_file(source)
        if not self.decks:
            raise DataError("Pairs needs at least two different pictures in one folder.")

    def add_to(self, site: Site) -> None:
        # The files' addresses go in the listing, to keep thousands of names out of the page.
        files, site.addresses[SITE_DECKS] = self._published
        site.files.update(files)
        site.key_id = self.key.id if self.key else ""
        site.decks_id = site.key_id or self._public_id

    @cached_property
    def _published(self) -> tuple[dict[str, Content], str]:
        """Every file by its address, and the address of the listing."""
        key, site, listing = self.key, Site(), []
        for deck in self.decks:
            addresses = {
                part: site.add(file_name_of(part, key), encrypt(key, read(file)) if key else file)
                for part, file in self._files[deck.id].items()
            }
            listing.append(listing_of(deck, addresses))
        text = dump_json(listing).encode()
        return site.files, site.add(ENCRYPTED_NAME if key else SITE_DECKS, encrypt(key, text))

    def _add(self, deck: PhotoDeck, files: Mapping[Part, Content]) -> None:
        if deck.is_playable:
            self.decks.append(deck)
            self._files[deck.id] = files

    def _read_deck_file(self, path: Path) -> None:
        """A file from an earlier release holds the deck's private name, and its photos whole."""
        with path.open("rb") as file:
            head = deck_file.read_head(file.read(deck_file.HEAD_BYTES), path.stat().st_size)
            files = {}
            for entry in head.entries:
                file.seek(entry.start)
                part, data = entry.part, entry.checked(file.read(entry.checksum.length))
                if part.photo.is_cropped:
                    data = data if part.is_voice else cut(data, part.photo.box)
                    part = replace(part, photo=part.photo.as_cut())
                files[part] = data
        photos = tuple(part.photo for part in files if not part.is_voice)
        deck = replace(head.deck.without_private_name(), photos=photos)
        self.sent, self._public_id = (deck, files), site_deck_id(deck.id)
        self._add(replace(deck, id=self._public_id), files)

    def _read_folder(self, root: Path) -> None:
        self._public_id = site_deck_id(ascii(root.resolve().name))
        albums = list(find_albums(root, self._terminal))
        converted = self._convert_all([path for album in albums for path in album.pictures])
        for album, name in zip(albums, _names(albums), strict=True):
            captions = read_captions(album, self._terminal)
            # Of several copies of one picture, a captioned one comes last and so is kept.
            paths = [path for path in album.pictures if path in converted]
            named = [path for path in paths if path in captions]
            unique = {converted[path].photo.id: path for path in [*paths, *named]}
            files = {}
            for path in unique.values():
                photo = replace(converted[path].photo, name=captions.get(path, ""))
                files[Part(photo)] = converted[path].picture
            id = site_deck_id(ascii([root.resolve().name, *album.folder.relative_to(root).parts]))
            deck = PhotoDeck(id, name, tuple(part.photo for part in files))
            if len(unique) == 1 and len(albums) > 1:
                self._terminal.skip(album.folder, DataError("A deck needs two different pictures."))
            self._add(deck, files)

    def _convert_all(self, paths: list[Path]) -> dict[Path, Converted]:
        if not paths:
            return {}
        cache, converted = Cache("photos"), {}
        pool = ThreadPoolExecutor(min(MOST_THREADS, os.cpu_count() or 1))
        try:
            with self._terminal.progress as progress:
                jobs = [(path, pool.submit(_convert_file, path, cache)) for path in paths]
                for path, job in progress.track(jobs, description="Preparing photos"):
                    try:
                        converted[path] = job.result()
                    except (DataError, OSError) as error:
                        self._terminal.skip(path, error)
        finally:
            pool.shutdown(cancel_futures=True)  # so that Ctrl-C does not wait for the rest
        cache.drop_unused()
        return converted


def _names(albums: Sequence[Album]) -> list[str]:
    """Each folder's name, numbered from the second on where names repeat."""
    seen: Counter[str] = Counter()
    names = []
    for album in albums:
        folder = album.folder if album.folder.name not in ("", "..") else album.folder.resolve()
        name = tidy_name(folder.name) or "Photos"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names


def _convert_file(path: Path, cache: Cache) -> Converted:
    """An unchanged original is not read again. Raises ``PhotoError`` or ``OSError``."""
    limits.check_not_raw(path.name)
    status = path.stat()
    limits.check_file_size(status.st_size)
    # The time of change catches an edit by a program that puts the modification time back.
    version = [path.resolve(), status.st_size, status.st_mtime_ns, status.st_ctime_ns]
    id_key = f"{digest(ascii(version).encode())}.id"
    if (known_id := cache.get(id_key)) and (found := _cached(known_id.decode("latin-1"), cache)):
        return found

    id = id_of(path)
    cache.put(id_key, id.encode())
    if found := _cached(id, cache):
        return found
    picture = convert(path.read_bytes())
    cache.put(_picture_key(id), picture)
    return _cached(id, cache) or Converted(Photo.new(id, *jpeg.size(picture)), picture)


def _cached(id: str, cache: Cache) -> Converted | None:
    key = _picture_key(id)
    with suppress(ValueError):  # a damaged entry is made again
        return Converted(Photo.new(id, *jpeg.size(cache.get(key) or b"")), cache.folder / key)
    return None


def _picture_key(id: str) -> str:
    return f"{id}-{RECIPE}.jpg"
