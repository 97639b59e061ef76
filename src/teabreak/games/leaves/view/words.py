"""What the game says: names, help and the result."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.core.translation import _, ngettext
from teabreak.engine.media_keys import with_song_title
from teabreak.games.leaves.rules.field import TICKS_PER_SECOND
from teabreak.games.leaves.rules.rhythm.round import RhythmRound
from teabreak.games.leaves.rules.song_round import SongRound
from teabreak.media.songs.song import Listing
from teabreak.shell import store
from teabreak.shell.play.result_panel import Ending
from teabreak.shell.widgets.controls import clock_text


def byline(listing: Listing) -> str:
    return " · ".join(filter(None, (listing.artist, clock_text(round(listing.seconds)))))


def rhythm_tip() -> str:
    if page.is_touch_screen():
        return _("Sound on! Slide to meet each leaf on the line.")
    return _("Sound on! Meet each leaf on the line: mouse, or ← →.")


def free_fall_tip() -> str:
    if page.is_touch_screen():
        return _("Sound on! Slide the heart into the falling leaves.")
    return _("Sound on! Steer the heart into the falling leaves.")


def how_to_play() -> Sequence[str]:
    return (
        _(
            "In Rhythm, each leaf reaches the line on its note. Have the heart there and the leaf "
            "flies home. A centred catch scores double, and every ten in a row raise the "
            "multiplier, up to ×4. A held note leaves a trail of petals to follow."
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
    if ending.stars is None:
        title = _("Passage played")
    elif not played.is_won:
        title = _("The tree has withered")
    else:
        title = _("The tree is saved") if ending.stars else _("The song is over")
    grade = el("span.leaves-grade", el("small", _("Grade")), el("strong", played.grade))
    return replace(
        ending,
        title=title,
        figures={
            _("Caught"): f"{played.caught:,} / {played.deal.to_catch:,}",
            _("Best combo"): f"{played.best_combo:,}",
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
    missed = len(played.misses)
    count = ngettext("{count} miss", "{count} misses", missed).format(count=missed)
    if worst:
        count = _("{misses}, most at {time}").format(
            misses=count, time=time((worst.start + worst.stop) // 2)
        )
    scale = el("small", el("span", time(first)), el("span", count), el("span", time(last)))
    return el("div.leaves-misses", strip, scale)
