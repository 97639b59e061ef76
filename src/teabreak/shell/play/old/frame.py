"""The frame around every game: HUD, stage, tip, banner, the More sheet and the result panel."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from teabreak.browser import page
from teabreak.browser.dom import Child, Element, el
from teabreak.browser.scope import Scope
from teabreak.core.routes import Route
from teabreak.core.translation import _
from teabreak.shell import catalogue, preferences, sound, store
from teabreak.shell.play.hud import Hud
from teabreak.shell.play.result_panel import Ending, Offer, result_panel
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.controls import button, link
from teabreak.shell.widgets.sheet import Sheet


class GameFrame(Screen):
    """A game puts its board on ``stage``, and any scenery on ``backdrop``, behind everything."""

    MUSIC: ClassVar[tuple[str, ...]] = ()  # built-in songs to play in the background

    def __init__(self, scope: Scope, route: Route) -> None:
        super().__init__(scope, route)
        self.game = catalogue.find(route.path[0])
        self.backdrop = el("div.backdrop")
        self.stage = el("div.stage")
        self.hud = Hud(self, self.show_more)
        self._banner = el("div.banner", hidden=True)
        self._tip = el("p.tip", role="status")
        self._has_seen_tip = preferences.flag(f"{self.game.id}/tip-seen")
        # Its row is there for the whole visit or not at all, so the board never jumps.
        self._tip.show(not self._has_seen_tip.get())
        self._result = scope.child()

        title = _(self.game.title)
        page.name_screen(title)
        self.root.toggle_class("game", True)
        self.root.append(
            self.backdrop,
            el("h1.unseen", title),
            self.hud.element,
            self._banner,
            self.stage,
            self._tip,
        )
        if self.MUSIC:
            sound.Playlist(scope, self.MUSIC)

    @abstractmethod
    def how_to_play(self) -> Sequence[str]:
        """A few short paragraphs."""

    def keys(self) -> Mapping[str, str]:
        """What each key does, for the help sheet. The keys of the HUD's buttons are added."""
        return {}

    def options(self, sheet: Sheet) -> Sequence[Child]:
        """What the game puts at the top of the More sheet, such as its presets and switches."""
        return ()

    def more_offers(self) -> Sequence[Offer]:
        """The game's own buttons in the More sheet. Pressing one closes the sheet."""
        return ()

    def show_more(self) -> None:
        """All that play itself does not need is in this one sheet."""

        def offer_button(offer: Offer) -> Element:
            def press() -> None:
                sheet.close()
                self.scope.guard(offer.on_press)

            return button(sheet.scope, offer.label, press, action=offer.action, icon=offer.icon)

        sheet = Sheet(self, _(self.game.title))
        offers = [
            *self.more_offers(),
            Offer("help", _("How to play"), "circle-question-mark", self.show_help),
        ]
        if page.can_fill_screen():
            label = _("Leave full screen") if page.fills_screen() else _("Full screen")
            offers.append(Offer("full-screen", label, "maximize", page.toggle_full_screen))
        statistics = f"#/statistics?game={self.game.id}"
        links = [
            link(_("Your rounds"), "#/rounds", action="rounds", icon="history"),
            link(_("Statistics"), statistics, action="statistics", icon="chart-line"),
        ]
        sheet.fill(
            *self.options(sheet),
            el("div.row.more", *map(offer_button, offers), *links),
            *sound.volume_sliders(sheet.scope),
        )

    def show_help(self) -> None:
        keys = [
            el("div", el("dt", el("kbd", key)), el("dd", use))
            for key, use in {**self.keys(), **self.hud.keys}.items()
        ]
        Sheet(self, _("How to play")).fill(
            *(el("p", paragraph) for paragraph in self.how_to_play()),
            el("dl.keys", *keys) if keys else None,
        )

    def focus_play(self) -> None:
        """Give the keyboard to the board: whatever on the stage has ``tabindex="0"``."""
        (self.stage.find('[tabindex="0"]') or self.root).focus()

    def show_tip(self, text: str) -> None:
        """One line for a first visit. It shows at each visit until ``retire_tip``."""
        if not self._has_seen_tip.get():
            self._tip.text = text

    def retire_tip(self) -> None:
        """Call this once the player has done what the tip says."""
        if self._tip.text and not self._has_seen_tip.get():
            self._tip.toggle_class("retired", True)
            self._has_seen_tip.set(True)

    def show_banner(self, text: str, *buttons: Element) -> None:
        """A line above the stage for as long as something special goes on, such as a replay."""
        self._banner.fill(el("p", text), *buttons)
        self._banner.show()

    def hide_banner(self) -> None:
        self._banner.show(False)

    def show_result(self, ending: Ending) -> None:
        self.hide_result()
        scope = self._result = self.scope.child()
        panel = result_panel(scope, ending)
        self.root.append(panel)
        self.root.toggle_class("ended", True)
        scope.on_close(lambda: self._remove_result(panel))
        if again := panel.find("[data-action=again]"):
            again.focus()
        score = _("Score {score}.").format(score=f"{ending.score:,}")
        notices.announce(" ".join([ending.title, score, ending.message, ending.verdict]))
        store.warn_if_unsaved()

    def hide_result(self) -> None:
        self._result.close()

    def _remove_result(self, panel: Element) -> None:
        had_focus = panel.has_focus
        panel.remove()
        self.root.toggle_class("ended", False)
        if had_focus:
            self.scope.after(0, self.focus_play)  # once the next round is on the stage
