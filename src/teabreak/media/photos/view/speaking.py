"""Saying a photo's name: with its recording, or else with the device's own voice."""

from contextlib import suppress

from teabreak.browser import audio, voices
from teabreak.browser.blobs import Blob, UnreadableError
from teabreak.browser.dom import ROOT
from teabreak.browser.scope import Scope
from teabreak.shell import sound

QUIET_MUSIC = 0.05  # the music's gain under a voice
TAIL_SECONDS = 0.5  # for a device that is slow to start


async def play(scope: Scope, recording: Blob) -> float | None:
    """Start a recording, and give its length in seconds, or None if it cannot be played."""
    with suppress(audio.UndecodableError, UnreadableError):
        if output := sound.output():
            clip = await audio.decode(await recording.buffer())
            playing = scope.child()
            voices.play(playing, output, clip)
            playing.after(clip.duration + TAIL_SECONDS, playing.close)
            if not sound.MUTED.get():  # The silent switch would mute it, and nobody be told.
                audio.hold_session(playing, "playback")
            if output.music.gain.value > QUIET_MUSIC:
                output.music.gain.setTargetAtTime(QUIET_MUSIC, output.context.currentTime, 0.05)
                playing.on_close(sound.apply_volumes)
            return clip.duration
    return None


def speak(scope: Scope, name: str) -> None:
    if not sound.MUTED.get():
        is_chinese = any("\u3400" <= character <= "\u9fff" for character in name)
        chinese = "zh-CN" if ROOT.get("lang") == "zh-Hans" else "zh-TW"
        voices.speak(scope, name, chinese if is_chinese else "en", sound.EFFECTS_VOLUME.get() / 100)
