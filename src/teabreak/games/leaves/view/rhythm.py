"""Rhythm on the stage: leaves that come down to a line, and a scene that keeps the beat."""

from bisect import bisect
from collections import deque
from dataclasses import replace
from functools import partial
from math import cos, pi, sin
from typing import NamedTuple

from teabreak.browser.scope import Scope
from teabreak.core.translation import _
from teabreak.games.leaves.rules.field import FIELD, TICKS_PER_SECOND, Point, clamp
from teabreak.games.leaves.rules.rhythm.chart import Note
from teabreak.games.leaves.rules.rhythm.deal import MARGIN_TICKS
from teabreak.games.leaves.rules.rhythm.round import (
    COMBO_STEP,
    MOST_MULTIPLIER,
    Landing,
    RhythmRound,
)
from teabreak.games.leaves.rules.tree import USUAL_LEAVES, Tree
from teabreak.games.leaves.view import art, words
from teabreak.games.leaves.view.leaves_view import LeavesView
from teabreak.games.leaves.view.looks import Look
from teabreak.games.leaves.view.song_clock import SongClock
from teabreak.games.leaves.view.steering import LINE_CONTROLS
from teabreak.games.leaves.view.ui import LeavesUI
from teabreak.shell import sound
from teabreak.shell.play.result_panel import Ending, Offer

LINE = 905  # units down the field's square, just above the grass

_LEAD_IN_SECONDS = 3.0  # for the tree to grow, and the first leaf to fall
_RUN_UP_SECONDS = 1.5  # of the song played again after a pause, for the hand to find its place
_REWIND_SECONDS = 0.3  # for the leaves to go back up
_CROWN_SHARE = 0.2  # of the way from the top of the field to the line, where leaves let go
_RETURN_TICKS, _WILT_TICKS, _SHAKE_TICKS = 36, 26, 16
_PETAL_FADE_TICKS = 10
_BREATH_SECONDS = 0.35
_BREATH = 0.012  # by which the tree swells on a beat
_BREATH_STEPS = 4  # Each one has the browser restyle the page.
_MOST_BLOSSOMS, _MOST_PETALS = 150, 24
_LEAVES_TRIED = 25  # on either side of a note's column, to play that note
_FAINTEST = 0.04  # Anything fainter is not worth the time to draw.
_CHEER_EVERY = 50  # catches in a row, once the multiplier has stopped rising
_FRAME_SECONDS = 1 / 30  # within which the next frame can be counted on


class Landed(NamedTuple):
    """A leaf on its way home, or wilting under the line."""

    landing: Landing
    leaf: int  # its number on the tree


class RhythmView(LeavesView[RhythmRound]):
    """Which of the tree's leaves plays a note is no part of the rules, so it is chosen here."""

    def __init__(self, ui: LeavesUI, scope: Scope, played: RhythmRound) -> None:
        super().__init__(ui, scope, played)
        self._deal = played.deal
        self._beats = self.track.song.beats or ()
        self._hanging = set(range(round(USUAL_LEAVES * played.life)))
        self._falling: deque[tuple[Note, int]] = deque()  # with its leaf's number
        self._petals: deque[Note] = deque()  # on their way to the line
        self._landed: deque[Landed] = deque()
        self._let_go = self._shown = self._sounded = len(played.landings)  # counts of notes
        self._is_sounded: set[Note] = set()
        self._rewound = self._breath = 0.0
        self._missed_at = -_SHAKE_TICKS - _LEAD_IN_SECONDS * TICKS_PER_SECOND
        seed = self._deal.seed
        self.scene.plant(Tree.grow(seed), seed, self._hanging, is_tall=True)
        self._left_to_right = sorted(range(USUAL_LEAVES), key=lambda n: self.scene.looks[n].x)
        self.scene.show_life(played.life)
        self._blossom(played.combo)
        self.begin(Point(played.heart, LINE), LINE_CONTROLS, words.rhythm_tip())
        scope.on_close(lambda: self._breathe(0))

    @property
    def passage(self) -> tuple[float, float] | None:
        first, last = self._deal.first_tick, self._deal.song_ticks - MARGIN_TICKS
        span = first / TICKS_PER_SECOND, last / TICKS_PER_SECOND
        return span if self._deal.is_passage else None

    @property
    def lead_in_seconds(self) -> float:
        return _LEAD_IN_SECONDS if self.game.tick == self._deal.first_tick else 0

    def resume(self) -> None:
        super().resume()
        again_from = self.game.seconds - _RUN_UP_SECONDS
        if self.steering and again_from < self.song_seconds:
            self._rewound = (self.song_seconds - again_from) * self.scene.is_lively
            self.clock, self.song_seconds = SongClock(again_from, self.passage), again_from

    def describe(self, ending: Ending) -> Ending:
        played, screen = self.game, self.screen
        ending = super().describe(ending)
        if ending.extra:
            ending.extra.append(words.misses_along(played))
        if screen.purpose.whole:
            whole = Offer("whole-song", _("Whole song"), "music", screen.end_practice)
            return replace(ending, offers=[whole])
        if ticks := played.worst_passage():
            practise = partial(screen.practise, played.passage(ticks))
            offers = [*ending.offers, Offer("practise", _("Practise"), "repeat", practise)]
            return replace(ending, offers=offers)
        return ending

    def paint(self, seconds: float, heart: Point | None) -> list[float]:
        played = self.game
        self._rewound = max(0, self._rewound - seconds * _RUN_UP_SECONDS / _REWIND_SECONDS)
        # Leaves are placed by the song itself, which also runs before the round's first tick.
        now = (
            self.tick if played.is_over else (self.song_seconds + self._rewound) * TICKS_PER_SECOND
        )
        x = heart.x if heart else played.heart
        self._catch_up(now)
        if not (played.is_over or self.scene.is_still):
            self._sound_ahead(x)
        pulse = self._pulse(now / TICKS_PER_SECOND)
        self._breathe(pulse)
        rows: list[float] = []
        if not played.is_over:
            rows += self._line_rows(now, pulse)
            self.scene.glows += self._petal_rows(now)
        for landed in self._landed:
            rows += self._landed_rows(landed, max(now, played.tick))
        if not played.is_over:
            for note, leaf in reversed(self._falling):
                rows += self._falling_rows(note, self.scene.looks[leaf], now)
            hurt = clamp(1 - (max(now, played.tick) - self._missed_at) / _SHAKE_TICKS, 0, 1)
            x += 14 * hurt * sin(18 * hurt) * self.scene.is_lively
            rows += self.heart_rows(Point(x, LINE), 1.1 * self._deal.heart_size, 1 - 0.5 * hurt)
        return rows

    # What happens

    def _catch_up(self, now: float) -> None:
        played, notes = self.game, self._deal.notes
        last_due = played.tick if played.is_over else max(played.tick, now + self._deal.fall_ticks)
        while self._let_go < len(notes) and notes[self._let_go].tick <= last_due:
            note = notes[self._let_go]
            if note.is_petal:
                self._petals.append(note)
            else:
                self._falling.append((note, self._pluck(note)))
            self._let_go += 1
        for landing in played.landings[self._shown :]:
            if landing.note.is_petal:
                self._show_petal(self._petals.popleft(), is_caught=bool(landing.points))
            else:
                self._landed.append(Landed(landing, self._falling.popleft()[1]))
                self._show_catch(landing) if landing.points else self._show_miss(landing)
        self._shown = len(played.landings)
        while self._landed and self._landed[0].landing.note.tick + _RETURN_TICKS <= now:
            landing, leaf = self._landed.popleft()
            if landing.points:
                self._hanging.add(leaf)
                self.scene.crown.hang([leaf])

    def _pluck(self, note: Note) -> int:
        """The hanging leaf that is nearest to the top of the note's path."""
        looks, top = self.scene.looks, self._top

        def distance(leaf: int) -> float:
            return 2 * abs(looks[leaf].x - note.x) + abs(looks[leaf].y - top)

        middle = bisect(self._left_to_right, float(note.x), key=lambda leaf: looks[leaf].x)
        above = self._left_to_right[max(0, middle - _LEAVES_TRIED) : middle + _LEAVES_TRIED]
        leaf = min(self._hanging.intersection(above) or self._hanging, key=distance, default=0)
        self._hanging.discard(leaf)
        self.scene.crown.pluck([leaf])
        return leaf

    def _sound_ahead(self, x: float) -> None:
        """A sound takes time to be heard, so it is sent early if the heart is already in place."""
        self._sounded = max(self._sounded, self._shown)
        for note in self._deal.notes[self._sounded : self._let_go]:
            wait = note.tick / TICKS_PER_SECOND - self.song_seconds - self.clock.sound_delay
            if wait > _FRAME_SECONDS or abs(note.x - x) > self._deal.reach(note):
                break
            self._sounded += 1
            self._is_sounded.add(note)
            self._sound(note, max(0, wait))

    def _sound(self, note: Note, delay: float = 0) -> None:
        sound.play("tick", rate=0.7 + 0.5 * note.x / FIELD, volume=note.size / 190, delay=delay)
        if not note.is_petal:
            sound.play("catch", delay=delay)

    def _show_petal(self, note: Note, *, is_caught: bool) -> None:
        place, particles = Point(note.x, LINE), self.scene.particles
        if is_caught and note not in self._is_sounded:
            self._sound(note)
        if self.scene.is_lively and is_caught:
            particles.swell(art.RING, place, 130, 0.2)
        elif self.scene.is_lively:
            particles.blow_away(art.PETAL, place, note.size, 0)

    def _show_catch(self, landing: Landing) -> None:
        note, particles = landing.note, self.scene.particles
        place = Point(note.x, LINE)
        if note not in self._is_sounded:
            self._sound(note)
        self.note_catch()
        self._blossom(landing.combo)
        is_rise = landing.combo < COMBO_STEP * MOST_MULTIPLIER
        if landing.combo % (COMBO_STEP if is_rise else _CHEER_EVERY) == 0:
            self.cheer(place)
        if self.scene.is_lively:
            particles.swell(art.HALO, place, 200, 0.25)
            particles.points(
                Point(note.x, LINE - 30), landing.points, 1.3 + 0.4 * landing.is_centred
            )
            if landing.is_centred:
                particles.swell(art.RING, place, 200, 0.35)
                particles.sparkle(place, 4, 130)

    def _show_miss(self, landing: Landing) -> None:
        scene, x = self.scene, landing.note.x
        sound.play("miss")
        self._missed_at = landing.note.tick
        self._blossom(0)
        scene.show_life(self.game.life)
        on_their_way = len(self._falling) + sum(bool(each.points) for each, _ in self._landed)
        too_many = len(self._hanging) + on_their_way - round(USUAL_LEAVES * self.game.life)
        nearest_first = sorted(self._hanging, key=lambda leaf: abs(scene.looks[leaf].x - x))
        withered = nearest_first[: 5 * max(0, too_many) : 5]  # thinned, and not cut in a swathe
        self._hanging.difference_update(withered)
        scene.wither(withered)

    def _blossom(self, combo: int) -> None:
        closed = self.scene.crown.blossom(min(_MOST_BLOSSOMS, combo))
        for look in closed[:_MOST_PETALS] if self.scene.is_lively else ():
            self.scene.particles.blow_away(art.BLOSSOM, Point(look.x, look.y), look.size, look.turn)

    def _pulse(self, seconds: float) -> float:
        """1 on a beat, and dying away after it."""
        passed = bisect(self._beats, seconds)
        if not passed or not self.scene.is_lively or self.game.is_over:
            return 0
        return max(0, 1 - (seconds - self._beats[passed - 1]) / _BREATH_SECONDS) ** 2

    def _breathe(self, pulse: float) -> None:
        if (breath := _BREATH * round(_BREATH_STEPS * pulse) / _BREATH_STEPS) != self._breath:
            self._breath = breath
            self.scene.crown.canvas.element.style({"transform": f"scale({1 + breath})"})

    # What is drawn, as rows for the painter

    @property
    def _top(self) -> float:
        rise = self.scene.rise
        return _CROWN_SHARE * (LINE + rise) - rise

    def _height(self, tick: float, now: float) -> float:
        """Everything falls at one speed, so the spaces between leaves show the rhythm."""
        return LINE - (LINE - self._top) * (tick - now) / self._deal.fall_ticks

    def _line_rows(self, now: float, pulse: float) -> list[float]:
        middle = FIELD / 2
        rows: list[float] = []
        rows += (art.BAR, middle, LINE, 1.08 * FIELD, 7 + 9 * pulse, 0, 0.55 + 0.45 * pulse)
        if self.scene.is_lively:
            seconds, ahead = now / TICKS_PER_SECOND, 0.8 * self._deal.fall_ticks / TICKS_PER_SECOND
            coming = slice(bisect(self._beats, seconds), bisect(self._beats, seconds + ahead))
            for beat in self._beats[coming]:
                y = self._height(beat * TICKS_PER_SECOND, now)
                rows += (art.BAR, middle, y, FIELD, 3, 0, 0.2 * (1 - (beat - seconds) / ahead))
        return rows

    def _petal_rows(self, now: float) -> list[float]:
        """They keep their size and turn, so that the painter can stamp the same few pictures."""
        rows: list[float] = []
        fall_ticks = self._deal.fall_ticks
        speed = (LINE - self._top) / fall_ticks
        for tick, x, size in self._petals:
            opacity = (fall_ticks - tick + now) / _PETAL_FADE_TICKS
            rows += (
                art.PETAL,
                x,
                LINE - speed * (tick - now),
                size,
                size,
                tick % 5 / 3 - 0.7,
                opacity,
            )
        return rows

    def _falling_rows(self, note: Note, look: Look, now: float) -> tuple[float, ...]:
        """It leaves its twig for its own column, and comes down that to the line."""
        share = 1 - (note.tick - now) / self._deal.fall_ticks
        if share < 0:  # The song has gone back, after a pause.
            return look.row()
        at_home = max(0, 1 - 2.5 * share) ** 2
        x = note.x + (look.x - note.x) * at_home
        y = self._height(note.tick, now) + (look.y - self._top) * at_home
        size = look.size + (note.size - look.size) * (1 - at_home)
        turn = look.turn * at_home + 0.5 * (1 - share) * sin(note.tick + 7 * share)
        near = share**4
        if near > _FAINTEST:
            self.scene.glows += (art.SPARK, note.x, LINE, 30 + 60 * near, 22 + 20 * near, 0, near)
        self.scene.glows += (art.HALO, x, y, 1.5 * size, 1.5 * size, 0, 0.6)
        return look.airborne_sprite, x, y, size, size, turn, 1

    def _landed_rows(self, landed: Landed, now: float) -> tuple[float, ...]:
        note, look = landed.landing.note, self.scene.looks[landed.leaf]
        if not landed.landing.points:
            share = min(1, (now - note.tick) / _WILT_TICKS)
            y, size = LINE + 90 * share * (2 - share), note.size * (1 - share / 2)
            return (
                *(art.BRUISE, note.x, LINE, 320, 150, 0, 1 - share),
                *(look.hanging_sprite, note.x, y, size, size, 2 * share, 1 - share * share),
            )
        # It dims and shrinks at once, so that nobody takes it for a falling one.
        share = min(1, (now - note.tick) / _RETURN_TICKS)
        eased = 1 - (1 - share) ** 2
        x, y = Point(note.x, LINE).towards(Point(look.x, look.y), eased)
        x += 110 * sin(pi * eased) * cos(note.tick)
        size = look.size + (note.size - look.size) * (1 - share) ** 6
        where, shine = (x, y, size, size, look.turn * eased), 0.7 * (1 - share) ** 3
        shining = (look.airborne_sprite, *where, shine) if shine > _FAINTEST else ()
        return (look.hanging_sprite, *where, 1, *shining)
