"""What a gift, a site with photos or a site of one game does before it opens a screen."""

from collections.abc import Collection
from importlib import import_module

from teabreak.browser import assets, code, database, page
from teabreak.browser.database import StorageError
from teabreak.core.offline import SITE_DECKS
from teabreak.core.translation import _
from teabreak.shell import preferences, sound, store
from teabreak.shell.catalogue import GAMES, IS_GIFT
from teabreak.shell.widgets import notices

# What tells the links that a player sends: a day, a challenge, a board, and where a gift is opened.
_SENT_LINKS = ("#/?day=", "?challenge=", "#/same?id=", "#/pairs/open")
_IS_GUEST = preferences.flag(f"site-guest/{page.key_id()}")


async def prepare(*fragments: str) -> bool:
    """False if the site is locked: its key is neither in these nor on the device."""
    decks = []
    if assets.has(SITE_DECKS):
        await assets.load_code(code.MEDIA)
        site_decks = import_module("teabreak.media.photos.site_decks")
        if not (site_decks.unlock(*fragments) or _admits_guest(fragments)):
            return False
        decks = [deck.id for deck in await site_decks.decks()]
    if database.is_newly_separate() and (decks or not IS_GIFT):
        try:
            await _take_earlier_rounds(decks)
        except StorageError:
            notices.problem(
                _("Your earlier rounds could not be read. Reload the page to try again.")
            )
    return True


def _admits_guest(fragments: Collection[str]) -> bool:
    """A link that a player sends never holds the key, so it opens the games without the photos."""
    if IS_GIFT or any(each.startswith("#k") for each in fragments):
        return False
    if any(link in each for link in _SENT_LINKS for each in fragments):
        _IS_GUEST.set(True)
    return _IS_GUEST.get()


async def _take_earlier_rounds(decks: Collection[str]) -> None:
    """They are copied, since the full Teabreak may show them too."""
    texts, files = await database.read_shared()
    if texts:
        await assets.load_code(code.LIBRARY)
        from teabreak.engine.media_keys import without_deleted
        from teabreak.engine.migration.shared_store import of_game, of_gift

        game = GAMES[0]
        taken = of_gift(texts, decks) if game.is_gift else of_game(texts, game.id, game.media)
        await store.read_history()
        taken = {key: text for key, text in taken.items() if key not in store.STORE}
        for key in without_deleted(taken, files)[1]:
            if await store.is_sound(files[key]):
                await store.commit_texts({}, {key: files[key]})
        await store.commit_texts(taken, {})
        await store.learn_decks()
        sound.apply_volumes()
    database.note_separate()
