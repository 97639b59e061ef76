"""A photo's recording. It is kept as plain WAV, since that plays in every browser."""

import hashlib
import io
import re
import wave
from array import array
from collections.abc import Sequence

from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.media.file_ids import ID_LENGTH
from teabreak.media.photos import speech

MOST_SECONDS = 5
RATE = 24_000
LARGEST_BYTES = 2 * RATE * MOST_SECONDS + 1000  # with room for a header
WAV = "audio/wav"

SILENT_PEAK = 0.003  # A recording that never gets louder than this is of a dead microphone.
MARGIN_SECONDS = 0.15  # kept at each end, for soft consonants
PEAK = 0.9
MOST_GAIN = 20

# What phones and computers record in, but not every browser reads, by a mark in the file.
_UNCOMMON_FORMATS = {
    "AMR": rb"^#!AMR|stsd.{12}sa(mr|wb)",
    "Apple Lossless": rb"stsd.{12}alac",
    "AIFF": rb"^FORM.{4}AIF",
    "CAF": rb"^caff",
    "WMA": rb"^\x30\x26\xb2\x75",
    "SILK": rb"^.?#!SILK",
}


def from_samples(samples: Sequence[float]) -> bytes:
    """Keep the speech in one channel at ``RATE``, and bring it to a full volume."""
    if not max(map(abs, samples), default=0) > SILENT_PEAK:
        raise DataError(_("There is no sound in the recording."))
    start, end, peak = speech.find(samples)
    spare = RATE * MOST_SECONDS - (end - start)
    margin = min(round(RATE * MARGIN_SECONDS), spare // 2)
    if spare < -RATE * MARGIN_SECONDS:  # Encoders pad, so five seconds may come back a little long.
        raise DataError(_("A recording may last up to {limit} seconds.").format(limit=MOST_SECONDS))
    kept, louder = samples[max(0, start - margin) : end + margin], array("h")
    for first in range(0, len(kept), speech.FRAME):
        frame = kept[first : first + speech.FRAME]  # A tap is made no louder than the speech.
        scale = PEAK / max(PEAK / MOST_GAIN, peak, *map(abs, frame)) * 2**15
        louder.extend(round(sample * scale) for sample in frame)
    return _wav(louder.tobytes())


def undecodable(data: bytes) -> DataError:
    """Why the browser would not read this file, and a way round."""
    names = (name for name, mark in _UNCOMMON_FORMATS.items() if re.search(mark, data, re.DOTALL))
    if name := next(names, None):
        cause = _("This browser cannot read {format}.").format(format=name)
    else:
        cause = _("This browser cannot read it as sound.")
    way_round = _("Convert it to MP3 or WAV, or record the voice here with the microphone.")
    return DataError(f"{cause} {way_round}")


def stripped(data: bytes) -> bytes:
    """One of our own recordings without anything that another program has put in it."""
    try:
        with wave.open(io.BytesIO(data)) as file:
            if file.getparams()[:3] == (1, 2, RATE) and (frames := file.readframes(len(data))):
                return _wav(frames[: 2 * RATE * MOST_SECONDS])
    except (wave.Error, EOFError, RuntimeError):  # The last is for a chunk of a wrong length.
        pass
    raise DataError(_("A recording in the deck file is damaged."))


def id_of(recording: bytes) -> str:
    return hashlib.sha256(recording).hexdigest()[:ID_LENGTH]


def _wav(frames: bytes) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(frames)
    return buffer.getvalue()
