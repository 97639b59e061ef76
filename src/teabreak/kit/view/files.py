"""A game's code, pictures, sounds and words in the page."""

import os
from pathlib import Path

from teabreak.browser import assets, code
from teabreak.core.codec import from_json
from teabreak.core.fields import parse_json
from teabreak.kit.about import ABOUT_FILE, About, add_spellings, asset_name
from teabreak.kit.game import Game
from teabreak.kit.loading import load_game
from teabreak.shell import language, sound
from teabreak.shell.editing import BrokenGameError


class GameFiles:
    def __init__(self, game: str) -> None:
        self._game = game
        self._folder = Path(code.folder_of_kit_game(game))
        self.about = from_json(About, parse_json((self._folder / ABOUT_FILE).read_bytes()))

    def load_game(self) -> type[Game]:
        if self.about.problem:
            raise BrokenGameError(self.about.problem)
        entry = self._folder / self.about.entry
        os.chdir(folder := entry if entry.is_dir() else self._folder)
        add_spellings(folder, self.about.spellings)
        return load_game(entry)

    def translate(self, text: str) -> str:
        return language.translate_for(self._game, text)

    def picture_address(self, name: str) -> str:
        _require("picture", name, self.about.pictures)
        return assets.address(self._asset(name))

    async def load_sounds(self, music: str | None) -> None:
        """The music is left out: it is streamed, since decoded sound takes 23 MB a minute."""
        await sound.load(*(self._sound(name) for name in self.about.sounds if name != music))

    def play_sound(self, name: str) -> None:
        sound.play(self.sound_name(name))

    def sound_name(self, name: str) -> str:
        """The site's name for one of the game's sounds."""
        _require("sound", name, self.about.sounds)
        return self._sound(name)

    def _sound(self, name: str) -> str:
        return self._asset(name) if "." in name else name

    def _asset(self, name: str) -> str:
        return asset_name(self._game, self.about.spellings.get(name, name))


def _require(kind: str, name: str, known: tuple[str, ...]) -> None:
    if name not in known:
        raise LookupError(
            f"there is no {kind} {name!r}. The game has: {', '.join(known) or 'none'}"
        )
