"""``--music``: the songs of a folder tree, analysed once, at the start or behind the server."""

import os
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from teabreak.core.codec import from_json, to_object
from teabreak.core.fields import DataError, JsonObject, as_object, as_text, dump_json, parse_json
from teabreak.media import songs
from teabreak.media.songs.decode_native import Recording
from teabreak.media.songs.song import SITE_SONGS, SITE_SONGS_NOW, Listing
from teabreak.site.caches import Cache
from teabreak.site.files import HASHED_FOLDER, Content, Site, digest
from teabreak.site.folders import walk
from teabreak.site.terminal import Terminal

# Covers, playlists, lyrics and notes that lie beside music. Any other file is tried as a song.
_COMPANIONS = (
    "accurip avif bmp cue db gif heic htm html ini itc itl jpeg jpg json log lrc m3u m3u8 md md5 "
    "nfo pdf pls png sfv tif tiff txt url webp wpl xml xspf"
)
_LARGEST_BUILT_BYTES = 25 * 2**20  # for Cloudflare Pages; a converted song is always smaller
_STOP_SECONDS = 3  # the longest that Ctrl-C waits for the song in hand

# The file extension for each pair of container and codec that every browser plays.
# Safari reads Ogg only from version 18.4.
_PLAYABLE = {
    ("aac", "aac"): "aac",
    ("flac", "flac"): "flac",
    ("mov,mp4,m4a,3gp,3g2,mj2", "aac"): "m4a",
    ("mp3", "mp3"): "mp3",
    ("wav", "pcm_u8"): "wav",
    ("wav", "pcm_s16le"): "wav",
    ("wav", "pcm_s24le"): "wav",
}

# Whatever another version of the code made is made again.
_VERSION = digest(b"".join(map(Path.read_bytes, sorted(Path(songs.__path__[0]).glob("*.py")))))


@dataclass(frozen=True)
class Track:
    """Its addresses hold hashes that are already known, so that no page load reads a library."""

    listing: Listing
    audio_address: str
    audio: Content
    song_address: str
    song: Content
    warning: str

    @property
    def files(self) -> dict[str, Content]:
        return {self.audio_address: self.audio, self.song_address: self.song}

    def to_json(self) -> JsonObject:
        return {**to_object(self.listing), "audio": self.audio_address, "song": self.song_address}


class MusicFolder:
    """The songs under a folder. ``add_to`` gives a site those that are ready so far."""

    def __init__(self, folder: Path, *, for_build: bool = False) -> None:
        """A build is for a public host, so its songs are small, and have no tags."""
        self._for_build = for_build
        self._folder = folder
        self._cache = Cache("songs")
        self._terminal = Terminal()
        self._tracks: list[Track | None] = []  # a place for each file, in the folder's order
        self._is_in_background = False
        self._is_finished = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self.prepare, name="music", daemon=True)

    def start(self) -> None:
        """Prepare in the background."""
        self._is_in_background = True
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(_STOP_SECONDS)
        self._terminal.progress.stop()  # gives the terminal its cursor back

    def prepare(self) -> None:
        """A file that cannot be a song is reported, and the rest go on."""
        try:
            paths = self._find_files()
            self._tracks = [recall_track(path, self._cache, self._for_build) for path in paths]
            self._analyse_new(paths)
        finally:
            self._is_finished = True
        if not self._stopping.is_set():
            for path, track in zip(paths, self._tracks, strict=True):
                if track and track.warning:
                    self._terminal.say(f"{path}: {track.warning}")
            count = len(self._ready())
            self._terminal.say(
                f"{count or 'No'} {'song' if count == 1 else 'songs'} from {self._folder}."
            )
            self._cache.drop_unused()

    def add_to(self, site: Site) -> None:
        is_finished = self._is_finished  # read first, or it might pass over the last song
        tracks = self._ready()
        for track in tracks:
            site.files.update(track.files)
        listed = [track.to_json() for track in tracks]
        index = dump_json({"songs": listed, "complete": is_finished}).encode()
        site.add(SITE_SONGS, index)
        site.is_growing = not is_finished
        if self._is_in_background or not is_finished:  # never so in a static build
            site.files[SITE_SONGS_NOW] = index

    def _ready(self) -> list[Track]:
        """Copies of one file count once."""
        unique: dict[str, Track] = {}
        for track in filter(None, self._tracks):
            unique.setdefault(track.listing.id, track)
        return list(unique.values())

    def _find_files(self) -> list[Path]:
        companions = {f".{extension}" for extension in _COMPANIONS.split()}
        paths = (path for _folder, files in walk(self._folder, self._terminal) for path in files)
        return [path for path in paths if path.suffix.lower() not in companions]

    def _analyse_new(self, paths: list[Path]) -> None:
        places = [place for place, track in enumerate(self._tracks) if track is None]
        if not places:
            return
        with self._terminal.progress:
            for place in self._terminal.progress.track(places, description="Analysing songs"):
                if self._stopping.is_set():
                    return
                try:
                    track = make_track(paths[place], self._cache, self._for_build)
                except (DataError, OSError) as error:
                    self._terminal.skip(paths[place], error)
                else:
                    self._tracks[place] = track


def recall_track(path: Path, cache: Cache, for_build: bool) -> Track | None:
    """What an earlier run made of the file, if it is unchanged."""
    key = _key(path, for_build)
    try:
        note = as_object(parse_json(cache.get(key) or b""), "note")
        audio = cache.folder / f"{key}.audio" if note.get("converted") else path
        track = Track(
            from_json(Listing, note),
            as_text(note.get("audio"), "audio"),
            audio,
            as_text(note.get("song"), "song"),
            cache.folder / f"{key}.song",
            as_text(note.get("warning"), "warning"),
        )
        for content in track.files.values():
            if isinstance(content, Path) and content != path:
                os.utime(content)  # fails if it is gone, and keeps it in the cache if not
    except (DataError, OSError):
        return None
    return track


def make_track(path: Path, cache: Cache, for_build: bool) -> Track:
    """Analyse a file, and convert it if browsers cannot play it. Raises as ``Recording`` does."""
    key = _key(path, for_build)
    recording = Recording(path)
    song = recording.song()
    audio, extension = _playable(recording, for_build)
    audio_address = _address(digest(audio), extension)
    if not isinstance(audio, Path):
        cache.put(f"{key}.audio", audio)
    text = dump_json(song.to_json()).encode()
    track = Track(
        song.listing, audio_address, audio, _address(digest(text), "song"), text, recording.warning
    )
    cache.put(f"{key}.song", text)
    cache.put(
        key,
        dump_json(
            {**track.to_json(), "converted": audio != path, "warning": track.warning}
        ).encode(),
    )
    # The copies in the cache leave memory free. There are none if it cannot be written.
    return recall_track(path, cache, for_build) or track


def _playable(recording: Recording, for_build: bool) -> tuple[Content, str]:
    """The audio to publish, and its extension. The recording must have been read through."""
    extension = _PLAYABLE.get((recording.container, recording.codec))
    if extension and not (recording.warning or recording.is_joined or recording.has_video):
        if not for_build:
            return recording.path, extension
        frames = recording.without_tags() if extension in ("aac", "mp3") else b""
        if 0 < len(frames) <= _LARGEST_BUILT_BYTES:
            return frames, extension
    return recording.as_mp3(), "mp3"


def _key(path: Path, for_build: bool) -> str:
    version = None
    with suppress(OSError):
        status = path.stat()
        version = (status.st_size, status.st_mtime_ns)
    return digest(ascii([path.absolute(), version, for_build, _VERSION]).encode())


def _address(content_hash: str, extension: str) -> str:
    return f"{HASHED_FOLDER}/{content_hash}/track.{extension}"
