import re
from collections import defaultdict
from string import Formatter

import pytest

from buildkit.places import PACKAGE
from teabreak.site.words import TRANSLATED, catalogue_path, read_words
from tools.translations import folders, marked_texts, up_to_date


def placeholders(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("folder", folders(), ids=lambda folder: folder.name)
def test_every_text_is_translated_and_keeps_its_placeholders(folder, language):
    messages = [message for message in up_to_date(folder, language) if message.id]
    assert messages
    for message in messages:
        english = message.id if isinstance(message.id, str) else message.id[-1]
        translated = "".join(message.string or "")
        assert translated, f"{english!r} is missing: run python -m tools.translations"
        assert placeholders(translated) == placeholders(english)


def words_of(folder, language):
    return read_words(catalogue_path(folder, language).read_text("utf-8"))


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize(
    "game", sorted(PACKAGE.glob("games/*/locale")), ids=lambda path: path.parent.name
)
def test_a_text_has_one_translation_in_all_the_catalogues_that_a_game_merges(game, language):
    translations = defaultdict(dict)
    for folder in folders():
        if folder.is_relative_to(game.parent) or not folder.is_relative_to(PACKAGE / "games"):
            for english, translated in words_of(folder, language).items():
                translations[english][translated] = folder.name
    assert {english: found for english, found in translations.items() if len(found) > 1} == {}


@pytest.mark.parametrize("language", TRANSLATED)
def test_what_photos_and_songs_both_say_names_neither_unless_the_english_does(language):
    for english, translated in words_of(PACKAGE / "media", language).items():
        assert not re.search("[照相]片|[張张牌]", translated) or re.search("photo|deck", english)
        assert not re.search("[歌首]", translated) or "song" in english


def test_texts_are_found_inside_f_strings_too():
    source = """_("Tea"), f"{_('Milk')}!", _(name), ngettext("A cup", "Cups", 2)"""
    assert list(marked_texts(source)) == ["Tea", "Milk", ("A cup", "Cups")]


def test_no_text_is_built_before_it_is_translated():
    sources = {path: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
    assert [path for path, text in sources.items() if re.search(r'\b_\(\s*f"', text)] == []
