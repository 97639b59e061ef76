"""What the game says: names, help and the result."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.core.translation import _, ngettext
from teabreak.engine.media_keys import with_song_title
from teabreak.games.leaves.rules.difficulty import DIFFICULTY_NAMES, Difficulty
from teabreak.games.leaves.rules.field import TICKS_PER_SECOND
from teabreak.games.leaves.rules.rhythm.round import RhythmRound
from teabreak.games.leaves.rules.song_round import SongRound
from teabreak.media.songs.song import Listing
from teabreak.shell import store
from teabreak.shell.play.result_panel import Ending
from teabreak.shell.widgets.controls import clock_text

_SAVED_FROM = 0.25  # of the tree


def difficulties() -> dict[Difficulty, str]:
    return {difficulty: _(name) for difficulty, name in DIFFICULTY_NAMES.items()}


def byline(listing: Listing) -> str:
    return " · ".join(filter(None, (listing.artist, clock_text(round(listing.seconds)))))


def rhythm_tip() -> str:
    if page.is_touch_screen():
        return _("Slide your thumb to meet each leaf on the line.")
    return _("Meet each leaf on the line: mouse, or ← →.")


def free_fall_tip() -> str:
    if page.is_touch_screen():
        return _("Slide a finger to steer the heart into the falling leaves.")
    return _("Touch the falling leaves with the heart. No need to click.")


def how_to_play() -> Sequence[str]:
    return (
        _(
            "In Rhythm, each leaf reaches the line on its note. Have the heart there and the leaf "
            "flies home. A centred catch scores double, and every ten in a row raise the "
            "multiplier, up to ×4."
        ),
        _(
            "In Free fall, touch a leaf anywhere. It shrinks as it falls and scores its size. "
            "A heart that keeps rushing about turns pale and catches nothing."
        ),
        _(
            "A missed leaf is gone for good. Keep a quarter of the tree until the song ends "
            "and you win. On Calm you cannot lose."
        ),
    )


def keys() -> Mapping[str, str]:
    return {"← ↑ → ↓": _("Steer the heart"), "W A S D": _("Steer the heart")}


def about() -> Sequence[str]:
    return (
        _("Every round grows a new tree, and the song is heard through before a leaf falls."),
        _("After a game by Jerry-the-potato."),
        _("The piano is the Salamander Grand, recorded by Alexander Holm (CC BY 3.0)."),
    )


def label_of(game: SongRound) -> list[str]:
    """The song as it is called now, the mode and the difficulty."""
    return [_(part) for part in with_song_title(store.STORE, game.status.label, game.song.id)]


def describe(played: SongRound, ending: Ending) -> Ending:
    title = _("The tree is saved") if played.is_won else _("The tree has withered")
    if played.is_won and played.life < _SAVED_FROM:  # on Calm, or by misses after the last note
        title = _("The song is over")
    grade = el("span.leaves-grade", el("small", _("Grade")), el("strong", played.grade))
    return replace(
        ending,
        title=title if played.status.is_ranked else _("Passage played"),
        message=" · ".join(label_of(played)),
        figures={
            _("Caught"): f"{int(100 * played.share_caught)}%",
            _("Best combo"): f"{played.best_combo:,}",
            _("Life"): f"{int(100 * played.life)}%",
        },
        grade=played.grade,
        extra=el("div.leaves-review", grade),
    )


def misses_along(played: RhythmRound) -> Element:
    """The song from left to right, with a mark at each miss and a box round the worst passage."""
    first, last = played.deal.first_tick, played.deal.song_ticks

    def time(tick: int) -> str:
        return clock_text(tick / TICKS_PER_SECOND)

    def stretch(name: str, start: int, end: int) -> Element:
        return el(f"rect.leaves-{name}", x=start, y=0, width=end - start, height=10)

    worst = None if played.deal.is_practice else played.worst_passage()
    strip = el(
        "svg",
        stretch("played", first, played.tick),
        stretch("worst", worst.start, worst.stop) if worst else None,
        el("path.leaves-missed", d="".join(f"M{tick} 2v6" for tick in played.misses)),
        viewBox=f"{first} 0 {last - first} 10",
        preserveAspectRatio="none",
        aria_hidden=True,
    )
    count = ngettext("{count} miss", "{count} misses", played.missed).format(count=played.missed)
    if worst:
        count = _("{misses}, most at {time}").format(
            misses=count, time=time((worst.start + worst.stop) // 2)
        )
    scale = el("small", el("span", time(first)), el("span", count), el("span", time(last)))
    return el("div.leaves-misses", strip, scale)
