"""Where photos, voices and songs are stored, for the backups and lists that do not load them."""

from collections.abc import Iterable, Mapping

from teabreak.core.fields import as_object, as_text
from teabreak.engine.deleted import DELETED
from teabreak.engine.documents import SET_ASIDE
from teabreak.engine.store import Store

DECKS = "photo-decks/"  # then the deck's id
PHOTOS = "photos/"  # then the deck's id, a slash and the photo's: a document, and the picture
VOICES = "voices/"  # then the same, a slash and the voice's id: a file that its photo names
SONGS = "songs/"  # then the song's id: a document, and the audio
ONSETS = "song-onsets/"  # then the song's id: a file that holds its analysis


def deck_key(deck_id: str) -> str:
    """What a round with this deck needs. A built-in deck has a short name, and is always here."""
    return DECKS + deck_id if len(deck_id) == 32 else ""


def with_song_title(store: Store, label: tuple[str, ...], song_id: str) -> tuple[str, ...]:
    """A round's label keeps the title that its song had. This gives it the one that it has now."""
    title = store.read(
        SONGS + song_id, lambda data: as_text(as_object(data, "song").get("title"), "title")
    )
    has_title = len(label) > 2  # before its mode and difficulty; release 1 kept none
    return (title, *label[has_title:]) if title else label


def without_deleted(
    documents: Mapping[str, str], file_keys: Iterable[str]
) -> tuple[dict[str, str], list[str]]:
    """The documents and the keys of the files that the player still has."""
    kept = {key: text for key, text in documents.items() if not key.startswith(DELETED)}
    return kept, [key for key in file_keys if _is_in_use(key, kept)]


def _is_in_use(file_key: str, documents: Mapping[str, str]) -> bool:
    owner, voice = file_key.replace(ONSETS, SONGS), ""
    if file_key.startswith(VOICES):
        owner, _slash, voice = file_key.replace(VOICES, PHOTOS).rpartition("/")
    text = documents.get(owner) or documents.get(SET_ASIDE + owner)
    return text is not None and voice in text
