"""The settings page's cards that only inform, and the look that all its cards share."""

from teabreak.browser import assets
from teabreak.browser.dom import Child, Element, el
from teabreak.browser.file_sharing import is_home_screen_app
from teabreak.browser.scope import Scope
from teabreak.core.translation import N_, _
from teabreak.shell import offline
from teabreak.shell.offline import Stage, Status
from teabreak.shell.widgets.controls import button, icon, link, relabel, unique_id

# An icon and a sentence for each stage.
WORDING = {
    Stage.READY: ("circle-check", N_("Ready. All the games play with no connection.")),
    Stage.ASKING: (
        "cloud-off",
        N_("This browser is set to save data, so the games are copied only if you ask."),
    ),
    Stage.COPYING: ("cloud-download", N_("Copying the games to this device…")),
    Stage.INTERRUPTED: (
        "cloud-off",
        N_("The copy is not complete. It will go on when there is a connection."),
    ),
    Stage.NO_ROOM: (
        "cloud-off",
        N_("This browser has no room for a copy of the games."),
    ),
    Stage.UNAVAILABLE: (
        "cloud-off",
        N_("Not available here. It needs an https address, and a browser that allows storage."),
    ),
}

CREDITS = {
    N_("Original games"): "木澤 · yangyusong · Jerry-the-potato",
    N_("Piano"): "Salamander Grand Piano, Alexander Holm (CC BY 3.0)",
    N_("Pictures and icons"): "Fluent Emoji, Microsoft · Lucide",
    N_("Typeface"): "Fredoka",
    N_("Built with"): "Python · Pyodide · NumPy · libheif",
}


def card(name: str, icon_name: str, title: str, *content: Child) -> Element:
    heading = el("h2", el("span.emblem", icon(icon_name)), title, id=unique_id())
    return el(f"section.panel.{name}", heading, *content, aria_labelledby=heading.get("id"))


def remark(icon_name: str, text: str) -> Element:
    return el("p.remark", icon(icon_name), el("span", text))


def size_text(size: int) -> str:
    return f"{max(1, size // 1000)} KB" if size < 1_000_000 else f"{size / 1_000_000:,.1f} MB"


def offline_card(scope: Scope) -> Element:
    news = el("div.outcome", role="status")
    bar = el("progress", aria_label=_("Offline play"))
    copy = button(scope, "", offline.copy_now, action="copy-offline")
    asking = el("div.row", copy)
    install = remark(
        "smartphone",
        _(
            "To have it as an app, choose Install or Add to Home Screen in the browser’s menu. On "
            "an iPhone or iPad the app starts empty: export a backup first, and import it there."
        ),
    )

    def show(status: Status) -> None:
        bar.set(value=status.fraction)
        if news.get("data-stage") != status.stage.value:  # or a screen reader would repeat it
            icon_name, text = WORDING[status.stage]
            news.set(data_stage=status.stage.value)
            news.fill(remark(icon_name, _(text)))
            bar.show(status.stage is Stage.COPYING)
            asking.show(status.stage in (Stage.ASKING, Stage.INTERRUPTED))
            label = _("Copy now ({size})").format(size=size_text(status.missing_bytes))
            is_asking = status.stage is Stage.ASKING
            relabel(copy, label if is_asking else _("Try again"), "cloud-download")
            install.show(status.stage is not Stage.UNAVAILABLE and not is_home_screen_app())

    offline.watch(scope, show)
    return card("offline", "wifi-off", _("Offline play"), news, bar, asking, install)


def about_card() -> Element:
    summary = _(
        "Teabreak is free software, written in Python. It has no adverts, accounts or "
        "tracking, and your photos and songs never leave this device."
    )
    credits = (el("div", el("dt", _(part)), el("dd", names)) for part, names in CREDITS.items())
    licences = link(_("Licences"), assets.address("licences.txt"), icon="scroll-text")
    licences.set(target="_blank")
    return card(
        "about",
        "heart",
        _("About"),
        el("p", summary),
        el("dl.credits", *credits),
        el("div.row", licences),
    )
