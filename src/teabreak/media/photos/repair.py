"""Get at a picture that is wrapped or loosely written, in the page and natively alike.

Decoders disagree about such files: browsers show half of one, and Pillow refuses a whole one.
"""

import io
import zipfile

from teabreak.media.photos import jpeg, limits, png

_ZIP = b"PK\3\4"
_STILL_SUFFIXES = (".heic", ".heif", ".jpg", ".jpeg", ".png")
_VIDEO_SUFFIXES = (".mov", ".mp4")


def readings(data: bytes) -> list[bytes]:
    """One or two files that any decoder takes. The picture is whole if they look the same."""
    if data.startswith(_ZIP):
        data = _still_of_live_photo(data)
    if data.startswith(jpeg.START + b"\xff"):
        return jpeg.readings(data)
    return [png.mended(data) if data.startswith(png.START) else data]


def _still_of_live_photo(data: bytes) -> bytes:
    """A .livp file is a ZIP of one picture and its video."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            match [each for each in archive.infolist() if not _is_video_or_clutter(each)]:
                case [still] if still.filename.lower().endswith(_STILL_SUFFIXES):
                    limits.check_file_size(still.file_size)
                    with archive.open(still) as file:
                        return file.read(still.file_size)
    except limits.PhotoError:
        raise
    except Exception as error:  # each kind of compression has errors of its own
        raise limits.damaged() from error
    raise limits.archive()


def _is_video_or_clutter(member: zipfile.ZipInfo) -> bool:
    name = member.filename.lower().rpartition("/")[2]
    return not name or name.startswith(".") or name.endswith(_VIDEO_SUFFIXES)
