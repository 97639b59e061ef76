"""Reads the text scores in ``buildkit/scores``; docs/built-in-songs.md describes their format."""

import re
from dataclasses import dataclass, replace
from enum import Enum, IntEnum
from fractions import Fraction

from buildkit.places import KIT

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
PIANO_KEYS = range(21, 109)  # A0 to C8, as MIDI numbers
DYNAMICS_DB = {"pp": -12.0, "p": -9.0, "mp": -6.0, "mf": -3.0, "f": 0.0}
EXPRESSIONS = ("<", ">", "breath", "rit", "faster", "roll", "dry")
SETTINGS = ("tempo", "beats", "pedal", "touch", "balance", "reverb", "play")

PITCH = re.compile(r"([A-G])([#b]?)(\d)")
EVENT = re.compile(r"(?P<pitches>[^/~]+)(/(?P<value>1|2|4|8|16|32)(?P<dots>\.*))?(?P<tie>~)?")


class ScoreError(ValueError):
    """The text is not a score. The message says where and why."""


class Instrument(Enum):
    PIANO = "piano"
    BASS = "bass"
    DRUMS = "drums"


class Drum(IntEnum):
    """With its number in General MIDI."""

    KICK = 36
    SNARE = 38
    CLAP = 39
    HAT = 42
    FLOOR = 43
    OPEN = 46
    TOM = 48
    CRASH = 49


@dataclass(frozen=True)
class Note:
    pitch: int  # MIDI number, or a `Drum`
    start: Fraction  # in beats, which are quarter notes
    length: Fraction
    voice: int  # the bar's column, from 0 for the tune
    is_tied: bool = False  # to the next note of its pitch


@dataclass(frozen=True)
class Bar:
    marks: frozenset[str]
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Score:
    tempo: float  # beats a minute
    beats: int  # in a bar
    pedal: Fraction  # beats between changes of the pedal; 0 for none
    touch: float  # the share of its length for which a key is held
    instruments: tuple[Instrument, ...]  # by voice
    balance: tuple[float, ...]  # decibels, by voice
    reverb: float  # decibels
    bars: tuple[Bar, ...]  # in playing order, with repeats written out

    @classmethod
    def parse(cls, text: str) -> "Score":
        settings, sections = _read_lines(text)
        if missing := [name for name in SETTINGS if name not in settings]:
            raise ScoreError(f"the score does not give its {missing[0]}")
        order = settings["play"].split()
        if unknown := [name for name in order if name not in sections]:
            raise ScoreError(f"there is no section [{unknown[0]}] to play")
        return cls(
            tempo=float(settings["tempo"]),
            beats=int(settings["beats"]),
            pedal=Fraction(settings["pedal"]),
            touch=float(settings["touch"]),
            instruments=_instruments(settings),
            balance=tuple(map(float, settings["balance"].split())),
            reverb=float(settings["reverb"]),
            bars=tuple(bar for name in order for bar in sections[name]),
        )

    @property
    def has_drums(self) -> bool:
        return Instrument.DRUMS in self.instruments

    def notes(self) -> list[Note]:
        """Every struck note in order, timed from the first bar, with ties joined."""
        notes: list[Note] = []
        waiting: dict[tuple[int, int, Fraction], int] = {}  # open ties, as places in `notes`
        for number, bar in enumerate(self.bars):
            for written in bar.notes:
                note = replace(written, start=number * self.beats + written.start)
                place = waiting.pop((note.voice, note.pitch, note.start), len(notes))
                if place == len(notes):
                    notes.append(replace(note, is_tied=False))
                else:
                    notes[place] = replace(notes[place], length=notes[place].length + note.length)
                if note.is_tied:
                    waiting[note.voice, note.pitch, note.start + note.length] = place
        if waiting:
            beat = min(end for _, _, end in waiting)
            raise ScoreError(f"a tie leads nowhere in played bar {beat // self.beats + 1}")
        return sorted(notes, key=lambda note: (note.start, note.pitch))


def read_score(song_id: str) -> Score:
    return Score.parse((KIT / "scores" / f"{song_id}.txt").read_text(encoding="utf-8"))


def pitch_of(name: str) -> int:
    """The MIDI number of a name such as ``C4`` (60), ``F#5`` or ``Bb2``."""
    if match := PITCH.fullmatch(name):
        letter, accidental, octave = match.groups()
        pitch = 12 * (int(octave) + 1) + SEMITONES[letter] + ACCIDENTALS[accidental]
        if pitch in PIANO_KEYS:
            return pitch
    raise ScoreError(f"{name} is not a note of the piano")


def _drum_of(name: str) -> int:
    if name.upper() not in Drum.__members__:
        raise ScoreError(f"{name} is not a drum")
    return Drum[name.upper()]


def _instruments(settings: dict[str, str]) -> tuple[Instrument, ...]:
    """Every voice is the piano's unless the score says otherwise."""
    voices = len(settings["balance"].split())
    names = settings.get("instruments", "piano " * voices).split()
    if len(names) != voices or not set(names) <= {each.value for each in Instrument}:
        raise ScoreError("instruments must give piano, bass or drums for each voice of the balance")
    return tuple(map(Instrument, names))


def _read_lines(text: str) -> tuple[dict[str, str], dict[str, list[Bar]]]:
    settings: dict[str, str] = {}  # figures too, under their names with the @
    sections: dict[str, list[Bar]] = {}
    section: list[Bar] | None = None
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        try:
            if not line or line.startswith("#"):
                continue
            if line.startswith("["):
                section = sections.setdefault(line.strip("[]"), [])
            elif section is not None:
                section.append(_read_bar(line, settings))
            else:
                name, _, value = line.partition(":")
                if name not in (*SETTINGS, "instruments") and not name.startswith("@"):
                    raise ScoreError(f"{name} is not a setting")
                settings[name] = value.strip()
        except ScoreError as error:
            raise ScoreError(f"line {number}: {error}") from None
    return settings, sections


def _read_bar(line: str, settings: dict[str, str]) -> Bar:
    if not {"beats", "balance"} <= settings.keys():
        raise ScoreError("beats and balance must be given before the first bar")
    marks, *voices = (column.split() for column in line.split("|"))
    for mark in marks:
        if mark not in (*DYNAMICS_DB, *EXPRESSIONS):
            raise ScoreError(f"{mark} is not a mark")
    if not 0 < len(voices) <= len(settings["balance"].split()):
        raise ScoreError(f"the bar has {len(voices)} voices, which does not fit the balance")
    notes: list[Note] = []
    for voice, words in enumerate(voices):
        words = [part for word in words for part in _written_out(word, settings)]
        notes += _read_voice(words, voice, _instruments(settings)[voice], int(settings["beats"]))
    return Bar(frozenset(marks), tuple(notes))


def _written_out(word: str, figures: dict[str, str]) -> list[str]:
    return figures.get(word, word).split() if word.startswith("@") else [word]


def _read_voice(words: list[str], voice: int, instrument: Instrument, beats: int) -> list[Note]:
    if words[-1:] == ["%"]:
        words = words[:-1] * 2
    read = _drum_of if instrument is Instrument.DRUMS else pitch_of
    notes = []
    start, length = Fraction(0), Fraction(1)
    for word in words:
        event = EVENT.fullmatch(word)
        if event is None:
            raise ScoreError(f"{word} is not a note, a chord or a rest")
        if event["value"]:
            length = Fraction(4, int(event["value"])) * (2 - Fraction(1, 2 ** len(event["dots"])))
        if event["pitches"] != "r":
            pitches = map(read, event["pitches"].split("+"))
            notes += [Note(pitch, start, length, voice, bool(event["tie"])) for pitch in pitches]
        start += length
    if words and start != beats:
        raise ScoreError(f"voice {voice + 1} has {float(start):g} beats, not {beats}")
    return notes
