"""How a day went for the player and their friends: on the menu, on the day's card and in a link."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from teabreak.browser import page
from teabreak.browser.dom import Element, el
from teabreak.browser.scope import Scope
from teabreak.core.fields import DataError
from teabreak.core.translation import _
from teabreak.engine.friends import DayResult, Friends, Sender, days_sent, week_of
from teabreak.engine.goals import MOST_STARS
from teabreak.engine.twists import named_twists
from teabreak.shell import catalogue, store, today
from teabreak.shell.screen import Screen
from teabreak.shell.widgets import notices
from teabreak.shell.widgets.bests import streak_line
from teabreak.shell.widgets.controls import button, icon, link, stars
from teabreak.shell.widgets.link_sheet import send_link
from teabreak.shell.widgets.sheet import Sheet

FRIENDS = Friends(store.STORE)


def standings(scope: Scope, day: date, on_change: Callable[[], object] | None = None) -> Element:
    """The player and each friend, by the week's stars. With ``on_change``, one can be removed."""

    def remove(friend: Sender, changed: Callable[[], object]) -> None:
        def put_back() -> None:
            store.STORE.write(documents)
            changed()

        documents = FRIENDS.remove(friend)
        changed()
        message = _("{name} was removed.").format(name=_name(friend))
        notices.toast(message, undo=put_back)

    def row(sender: Sender) -> Element:
        tally = _("{stars} this week").format(stars=f"{sender.stars(*week):,} ★")
        heading = el("div", el("bdi", _name(sender)), el("small", tally))
        cells = (_cell(game, sender.days[day].get(game)) for game in dailies.games)
        item = el("li", heading, el("div.results", *cells), data_stars=sender.stars(day))
        item.set(data_friend=sender is not own, data_own=sender is own)
        if on_change and sender is not own:
            label = _("Remove {name}").format(name=_name(sender))
            press = partial(remove, sender, on_change)
            heading.append(button(scope, label, press, action="remove", icon="x", look="round"))
        return item

    dailies, week = today.dailies(), week_of(day)
    own, friends = Sender("", _("You"), dailies.results_on(week)), FRIENDS.on_days(week)
    everyone = sorted([own, *friends], key=lambda sender: -sender.stars(*week))
    return el("ul.standings", *map(row, everyone), hidden=not friends)


def show_card(screen: Screen, day: date) -> None:
    """What a day ends on."""
    dailies, sheet = today.dailies(), Sheet(screen, _("Your day"))
    own = Sender("", "", dailies.results_on([day]))
    earned, most = own.stars(day), MOST_STARS * len(dailies.games)
    total = el("p.total", icon("star"), el("b", str(earned)), f"/ {most}", data_stars=earned)
    table = standings(sheet.scope, day)
    has_friends = table.get("hidden") is None
    games = (
        el("div", el("span", _(catalogue.find(game).title)), None if has_friends else cell)
        for game in dailies.games
        for cell in [_cell(game, own.days[day].get(game))]
    )
    is_today = day == today.date_now()
    sheet.fill(
        el(
            "div.day-card",
            total,
            streak_line(dailies.streak(day) if dailies.is_in_streak(day) else 0),
            el("div.results", *games),
            table,
            el("p.note", tomorrow(day)) if is_today else None,
        )
    )
    sheet.set_buttons(
        link(_("Menu"), catalogue.MENU_ADDRESS, action="menu", icon="house"),
        button(
            sheet.scope,
            _("Share"),
            partial(share, screen, day),
            action="share-day",
            icon="send",
            look="primary",
        ),
    )


def twists_text(day: date) -> str:
    games = {game.id for game in catalogue.GAMES if not game.is_kit}
    return " · ".join(_(twist.title) for game, twist in named_twists(day).items() if game in games)


def tomorrow(day: date) -> str:
    twists = twists_text(day + timedelta(1))
    return _("Tomorrow: {twists}").format(twists=twists) if twists else _("More tomorrow.")


def share(screen: Screen, day: date) -> None:
    """A few lines for a chat, which say how each round went and nothing of its deal."""
    dailies = today.dailies()
    days = dailies.results_on(days_sent(day))
    streak = dailies.streak(day) if dailies.is_in_streak(day) else 0
    lines = [f"🍵 {page.site_name()} {day.isoformat()}" + (f" 🔥{streak}" if streak > 1 else "")]
    for game in dailies.games:
        if result := dailies.result(game, day):
            earned = "✅" if result.stars is None else ("⭐" * result.stars).ljust(MOST_STARS, "➖")
            title, mark = _(catalogue.find(game).title), "💡" * result.is_helped
            lines.append(f"{earned} {title} {result.score:,} {result.picture}{mark}".strip())

    def address(nickname: str) -> str:
        link = FRIENDS.link(nickname, days, page.fresh_seed())
        return page.full_address(f"#/?day={link}")

    note = _("The link puts your last seven days beside your friend’s own.")
    send_link(screen, _("Share your day"), "\n".join(lines), address, note)


def take(link: str) -> None:
    """Keep the days in a friend's link."""
    try:
        name = FRIENDS.take(link)
    except DataError as error:
        notices.problem(str(error))
        return
    if name is None:
        notices.toast(_("That is your own link. Send it to a friend."))
    else:
        notices.announce(_("{name} shared their day.").format(name=name))


def _name(sender: Sender) -> str:
    return sender.name or _("A friend")


def _cell(game: str, result: DayResult | None) -> Element:
    title = el("span.unseen", _(catalogue.find(game).title))
    if result is None:
        return el("span.day-result", title, "–")
    helped = (icon("lightbulb"), el("span.unseen", _("with help"))) if result.is_helped else ()
    earned = icon("check") if result.stars is None else stars(result.stars)
    return el("span.day-result", title, earned, el("small", f"{result.score:,}", *helped))
