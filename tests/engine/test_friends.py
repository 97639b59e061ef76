"""Days that travel by link."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teabreak import DataError
from teabreak.engine.friends import MOST_FRIENDS, DayResult, Friends, week_of
from tests.engine.devices import TODAY, Device, Tab

GAMES = ("same", "chain", "pairs", "leaves")
WEEK = [TODAY - timedelta(back) for back in range(7)]


def person(device=None):
    return Friends(Tab(device or Device()).store)


def played(last=TODAY, score=1234, games=GAMES):
    day = {game: DayResult(score + n, n % 4, n == 2) for n, game in enumerate(games)}
    return {last - timedelta(back): day for back in range(7)}


def test_a_link_carries_a_nickname_and_seven_days():
    days = played() | {WEEK[2]: {}, WEEK[3]: {"pairs": DayResult(-5, None)}}
    me = person()
    assert me.take(person().link("  阿嬤 <b>\u202e ", days, 1)) == "阿嬤 <b>"
    (friend,) = me.on_days(WEEK)
    assert friend.days == days
    assert (friend.stars(TODAY), friend.stars(*WEEK)) == (6, 30)


def test_the_longest_week_is_under_300_characters_and_many_games_send_fewer_days():
    link = person().link("🐈" * 40, played(score=1_600_000), 36**8 - 1)
    assert len(f"/?day={link}") < 300
    me = person()
    me.take(link)
    assert me.on_days(WEEK)[0].days == played(score=1_600_000)

    many = [f"game-number-{n}" for n in range(9)]
    link = person().link("Ann", played(games=many), 1)
    assert len(f"/?day={link}") < 300
    me.take(link)
    assert me.on_days([TODAY])[0].days[TODAY].keys() == set(many)


def test_links_may_come_twice_or_out_of_order_and_the_last_nickname_stands():
    ann, me = person(), person()
    morning = ann.link("Ann", played() | {TODAY: {"same": DayResult(1, 1)}}, 1)
    evening = ann.link("Annie", played(), 2)
    for link in (evening, morning, evening):
        me.take(link)
    (friend,) = me.on_days(WEEK)
    assert (friend.name, friend.days) == ("Annie", played())


def test_two_friends_may_share_a_nickname_and_ones_own_link_adds_nobody():
    me = person()
    assert me.take(me.link("Mum", played(), 1)) is None
    for sender in (2, 3):
        me.take(person().link("Mum", played(), sender))
    assert [friend.name for friend in me.on_days([TODAY])] == ["Mum", "Mum"]


def test_a_21st_friend_waits_for_one_to_be_removed():
    me, links = person(), [person().link("", played(), n) for n in range(MOST_FRIENDS + 1)]
    for link in links[:-1]:
        me.take(link)
    with pytest.raises(DataError, match="up to 20 friends"):
        me.take(links[-1])
    me.take(links[0])
    me.remove(me.on_days([])[0])
    me.take(links[-1])
    assert len(me.on_days([])) == MOST_FRIENDS


def test_a_backup_joins_the_days_that_each_device_had():
    ann, phone, tablet = person(), Device(), Device()
    person(phone).take(ann.link("Ann", played(TODAY - timedelta(7)), 1))
    person(tablet).take(ann.link("Ann", played(), 1))
    phone.take_in(tablet.texts)
    fortnight = [TODAY - timedelta(back) for back in range(14)]
    assert person(phone).on_days(fortnight)[0].stars(*fortnight) == 14 * 6


LINK = person().link("Ann", played(), 1)


@given(st.integers(1, len(LINK) - 1), st.sampled_from("Aa0.~é"))
def test_a_cut_or_altered_link_is_refused_with_a_message(place, letter):
    me = person()
    for link in {LINK[:place], LINK[:place] + letter + LINK[place + 1 :]} - {LINK}:
        with pytest.raises(DataError, match="cut short or altered"):
            me.take(link)
    assert me.on_days([]) == []


def test_an_overlong_link_and_a_newer_one_say_so():
    with pytest.raises(DataError, match="too long"):
        person().take(LINK * 3)
    with pytest.raises(DataError, match="newer version"):
        person().take("2" + LINK[1:])


def test_the_calendars_first_day_can_be_shared():
    days, me = {date.min: played()[TODAY]}, person()
    me.take(person().link("Ann", days, 1))
    assert me.on_days(days)[0].days == days


def test_a_week_runs_from_monday():
    assert [day.strftime("%a") for day in week_of(TODAY)] == ["Mon", "Tue", "Wed", "Thu"]
