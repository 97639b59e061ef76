"""History: one page in three parts, each with an address of its own."""

from typing import ClassVar

from teabreak.browser.dom import Element, el
from teabreak.core.translation import N_, _
from teabreak.shell.screen import PageScreen

PARTS = {"calendar": N_("Days"), "rounds": N_("Rounds"), "statistics": N_("Bests")}


class HistoryPart(PageScreen):
    PART: ClassVar[str]

    def show(self, *content: Element | None) -> None:
        tabs = (
            el("a", _(title), href=f"#/{part}", aria_current="page" if part == self.PART else None)
            for part, title in PARTS.items()
        )
        self.lay_out(_("History"), el("nav.tabs", *tabs, aria_label=_("History")), *content)
