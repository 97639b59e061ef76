"""Sending a deck as a file, and taking one in."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count

from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.browser.pictures import Shrinker, UndecodableError
from teabreak.browser.scope import Scope
from teabreak.browser.worker import WorkerFailedError
from teabreak.core.translation import _, ngettext
from teabreak.media.imports import Added
from teabreak.media.photos import deck_file, jpeg, limits, storage, voice
from teabreak.media.photos.deck import (
    LONGEST_NAME,
    Photo,
    PhotoDeck,
    with_later_edits,
    without_edit,
)
from teabreak.media.photos.deck_file import Checksum, Head, Part, parts_of
from teabreak.shell import deleted


async def as_sent(deck: PhotoDeck) -> tuple[PhotoDeck, dict[Part, Blob]]:
    """The deck and its files, less its private name, what is cropped away, and anything lost.

    Raises ``LoadError`` or ``UnreadableError``.
    """
    photos, files, scope = [], {}, Scope()
    shrinker = Shrinker(scope)
    try:
        for photo in deck.photos:
            if picture := await storage.file(deck, Part(photo)):
                spoken = Part(photo, is_voice=True)
                recording = await storage.file(deck, spoken) if photo.voice else None
                if photo.is_cropped:
                    cut = await shrinker.cut(picture, photo.box, limits.CUT_QUALITY / 100)
                    picture, photo = Blob.join([jpeg.stripped(await cut.read())]), photo.as_cut()
                photos.append(photo := photo if recording else replace(photo, voice=""))
                files[Part(photo)] = picture
                if recording:
                    files[Part(photo, is_voice=True)] = recording
    except (UndecodableError, WorkerFailedError) as error:
        raise UnreadableError from error
    finally:
        scope.close()
    return replace(deck.without_private_name(), photos=tuple(photos)), files


async def pack(deck: PhotoDeck) -> Blob:
    """Raises ``LoadError`` or ``UnreadableError``."""
    revision = storage.next_revision(deck)
    deck, files = await as_sent(deck)
    parts = [files[part] for part in parts_of(deck)]
    checksums = [Checksum.of(await part.read()) for part in parts]
    head = deck_file.write_head(deck, checksums, revision)
    return Blob.join([head, *parts], "application/octet-stream")


async def unpack(
    file: Blob, on_progress: Callable[[float], object]
) -> tuple[Head, dict[Part, Blob]]:
    """Check all of a deck file. Raises ``DataError`` if any part is wrong."""
    head = deck_file.read_head(await file.slice(0, deck_file.HEAD_BYTES).read(), file.size)
    files = {}
    for entry in head.entries:
        on_progress(entry.start / file.size)
        data = entry.checked(await file.slice(entry.start, entry.end).read())
        files[entry.part] = Blob.join([data], voice.WAV if entry.part.is_voice else storage.JPEG)
    return head, files


async def receive(head: Head, files: Mapping[Part, Blob]) -> Added:
    """Store a deck, or bring our copy up to date: of two edits to one thing, the later wins."""
    theirs, ours = head.deck, storage.find(head.deck.id)
    known = {photo.id: photo for photo in ours.photos} if ours else {}
    came = storage.origin(theirs)
    is_outdated = came is not None and 0 < head.sent < (came.sent or 0)
    changed, new_files = [], {}
    for sent in theirs.photos:
        before = known.get(sent.id)
        if before is None and is_outdated:  # A later file has left it out.
            continue
        photo, has_new_picture = await _merged(theirs, before, sent) if before else (sent, True)
        if photo != before:
            changed.append(photo)
        if has_new_picture:
            new_files[Part(photo)] = files[Part(sent)]
        spoken = Part(photo, is_voice=True)
        if photo.voice == sent.voice != "" and not (before and await storage.file(theirs, spoken)):
            new_files[spoken] = files[Part(sent, is_voice=True)]
    deck = _with_their_wording(ours, theirs)
    await storage.save(deck, changed, new_files, head.sent)
    withdrawn = _withdrawn(deck, head) if ours else []
    for photo in withdrawn:
        await deleted.delete(storage.photo_as_deleted(deck, photo))

    size = len(theirs.photos)
    if ours is None:
        news = ngettext(
            "Added the deck “{name}”, with {count} photo.",
            "Added the deck “{name}”, with {count} photos.",
            size,
        )
    elif changed or new_files or withdrawn or deck != ours:
        news = _("The deck “{name}” has been brought up to date.")
    else:
        news = _("The deck “{name}” is already here.")
    return Added(deck=deck, is_deck_file=True, news=news.format(name=deck.name, count=size))


async def _merged(deck: PhotoDeck, ours: Photo, theirs: Photo) -> tuple[Photo, bool]:
    """The photo, and whether to take their picture.

    It replaces one that is lost. A later crop brings it too, unless the photo was added here.
    """
    came = storage.origin(deck, ours.id)
    is_later = dict(theirs.edited).get("crop", 0) > dict(ours.edited).get("crop", 0)
    is_recropped = is_later and came is not None and came.sent is not None
    takes_picture = is_recropped or not await storage.file(deck, Part(ours))
    if (ours.width, ours.height) == (theirs.width, theirs.height):
        return with_later_edits(ours, theirs), takes_picture
    if takes_picture:
        merged = with_later_edits(ours, theirs)
        return replace(merged, width=theirs.width, height=theirs.height, crop=theirs.crop), True
    return with_later_edits(ours, without_edit(theirs, "crop")), False


def _with_their_wording(ours: PhotoDeck | None, theirs: PhotoDeck) -> PhotoDeck:
    """A deck from someone else goes by its title, and never by the name of one that is here."""
    if ours is None:
        return replace(theirs, name=_unused_name(theirs))
    deck = with_later_edits(ours, theirs)
    is_renamed_here = dict(ours.edited).get("name", 0) > dict(theirs.edited).get("name", 0)
    is_renamed_there = (deck.name, deck.title) != (ours.name, ours.title)
    if storage.is_received(ours) and is_renamed_there and not is_renamed_here:
        return replace(deck, name=_unused_name(theirs))
    return deck


def _unused_name(deck: PhotoDeck) -> str:
    wanted = _("Photos for you") if deck.heading == _("My photos") else deck.heading
    taken = {other.name for other in storage.decks() if other.id != deck.id}
    numbered = (f"{wanted[: LONGEST_NAME - 6]} ({number})" for number in count(2))
    return wanted if wanted not in taken else next(name for name in numbered if name not in taken)


def _withdrawn(deck: PhotoDeck, head: Head) -> list[Photo]:
    """The photos that an earlier file brought and this one leaves out."""
    still_sent = {photo.id for photo in head.deck.photos}
    gone = (
        (each, storage.origin(deck, each.id)) for each in deck.photos if each.id not in still_sent
    )
    return [
        photo for photo, came in gone if came and came.sent is not None and came.sent < head.sent
    ]
