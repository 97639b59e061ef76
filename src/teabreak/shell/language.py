"""Which language the page speaks."""

from teabreak.browser import assets, page
from teabreak.browser.dom import ROOT
from teabreak.core.fields import as_object, as_text
from teabreak.core.translation import use_catalogue
from teabreak.shell import preferences
from teabreak.shell.widgets import notices

CHOICE = preferences.text("language")  # empty to follow the browser

_words: dict[str, dict[str, dict[str, str]]] = {"en": {}}  # by language, then by game or "shell"


async def load(game: str = "shell") -> None:
    """Use the shell's words and this game's, in the chosen language."""
    language = page.set_language(CHOICE.get())
    if language not in _words:
        try:
            _words[language] = await _fetch(language)
        except assets.LoadError:
            notices.problem("The translation could not be loaded. 無法載入翻譯。")
    parts = _words.get(language, {})
    use_catalogue(parts.get("shell", {}) | parts.get(game, {}))


def translate_for(game: str, text: str) -> str:
    """One of a game's texts, from outside that game."""
    return _words.get(ROOT.get("lang") or "", {}).get(game, {}).get(text, text)


async def _fetch(language: str) -> dict[str, dict[str, str]]:
    parts = as_object(await assets.fetch_json(f"words/{language}.json"), "words")
    return {
        part: {english: as_text(text, english) for english, text in as_object(words, part).items()}
        for part, words in parts.items()
    }
