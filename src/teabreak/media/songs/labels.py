"""What an audio file says of itself, read without decoding it, natively and in the worker."""

import codecs
import re
from dataclasses import dataclass
from itertools import zip_longest
from typing import BinaryIO

from teabreak.core import text
from teabreak.core.codec import to_json
from teabreak.core.fields import Json
from teabreak.media.file_ids import id_of_file
from teabreak.media.songs.formats import Format, format_of, states_length
from teabreak.media.songs.song import Listing, tidy_title

LIBRARIES = ("page_tags/tinytag.zip", text.LIBRARY)  # that the worker needs for this

# tinytag reads a tag that declares no encoding with this codec, which keeps its bytes for later.
_UNDECLARED = codecs.CodecInfo(
    codecs.ascii_encode,
    lambda data, errors=None: codecs.ascii_decode(data, "surrogateescape"),
)
codecs.register({"undeclared": _UNDECLARED}.get)
_HEAD_BYTES = 64 * 1024


@dataclass(frozen=True)
class Label:
    id: str
    format: Format
    title: str
    artist: str
    seconds: float  # as it is stated, or 0

    def listing(self, file_name: str, title: str = "", artist: str = "") -> Listing:
        """The title and artist are a demuxer's, for a container that tinytag does not read."""
        name = tidy_title(file_name)
        title = self.title or _whole(title) or tidy_title(file_name.rpartition(".")[0]) or name
        return Listing(self.id, title or "♪", 1, self.artist or _whole(artist), name)


def read_label(file: BinaryIO) -> Label:
    """Damaged tags are no reason to refuse a song: it goes by its file's name."""
    from tinytag import ParseError, TinyTag, UnsupportedFormatError

    has_length = states_length(file)
    title, artist, seconds, media_type, bit_depth = "", "", 0.0, "", 0
    try:
        file.seek(0)
        tags = TinyTag.get(file_obj=file, duration=has_length, encoding="undeclared")
        title, artist = _decoded([_best(tags.as_dict().get(name)) for name in ("title", "artist")])
        seconds = (has_length and tags.duration) or 0
        media_type, bit_depth = tags.mime_type or "", tags.bitdepth or 0
    except ParseError:
        media_type = "audio"  # of a kind that it knows, but damaged
    except UnsupportedFormatError:
        pass
    file.seek(0)
    format = format_of(file.read(_HEAD_BYTES), media_type, bit_depth)
    return Label(id_of_file(file), format, title, artist, seconds)


def read_in_worker(_request: Json, file: BinaryIO, _report: object) -> Json:
    return to_json(read_label(file))


def _best(copies: object) -> str:
    """A file may hold a tag twice, once in an old form that has "?" for what it could not write."""
    texts: list[str] = copies if isinstance(copies, list) else []
    return min(texts, key=lambda tag: "??" in tag or "\ufffd" in tag, default="")


def _decoded(tags: list[str]) -> list[str]:
    """Those that declare no encoding are read together, since each is so short."""
    if undeclared := [tag for tag in tags if re.search("[\udc80-\udcff]", tag)]:
        data = "\n".join(tag.replace("\n", " ") for tag in undeclared)
        lines = text.decode(data.encode(errors="surrogateescape")).split("\n")
        read = dict(zip_longest(undeclared, lines, fillvalue=""))
        tags = [read.get(tag, tag) for tag in tags]
    return list(map(_whole, tags))


def _whole(tag: str) -> str:
    """Nothing, if it could not be decoded."""
    return "" if "\ufffd" in tag else tidy_title(tag)
