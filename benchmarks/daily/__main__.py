"""``python -m benchmarks.daily [GAME ...]``: do the daily rounds' stars tell skill from luck?"""

import sys
from datetime import date, timedelta
from importlib import import_module
from statistics import fmean

from teabreak.engine.twists import TWISTS

DAYS = [date(2027, 1, 4) + timedelta(count) for count in range(70)]  # from a Monday
PLAYERS = ("careless", "practised", "strong")


def report(game: str) -> None:
    players = import_module(f"benchmarks.daily.{game}")
    stars = [players.stars(day) for day in DAYS]
    means = ", ".join(f"{name} {fmean(day[name] for day in stars):.2f}" for name in PLAYERS)
    practised = [day["practised"] for day in stars]
    week = " ".join(f"{fmean(practised[weekday::7]):.1f}" for weekday in range(7))
    mondays = fmean(earned >= 1 for earned in practised[::7])
    minutes = fmean(map(players.seconds, DAYS)) / 60
    print(f"{game}: mean stars: {means}")
    print(f"  practised, Monday to Sunday: {week}; a star on {mondays:.0%} of Mondays")
    print(f"  about {minutes:.1f} minutes a day", flush=True)


for chosen in sys.argv[1:] or TWISTS:
    report(chosen)
