"""What the game says: its help, and its verdict on a round."""

from teabreak.core.translation import _, ngettext
from teabreak.engine.goals import MOST_STARS
from teabreak.games.chain.level_history import LevelHistory
from teabreak.games.chain.rules.levels import Layout, Level, LevelMode
from teabreak.games.chain.rules.round import Round


def how_to_play() -> list[str]:
    return [
        _(
            "You have one shot. It makes a glow, and each firefly that touches a glow bursts"
            " into another. Burst enough of them to meet the target."
        ),
        _(
            "Tap the pond to shoot, or drag to aim and then lift your finger."
            " Hold while the chain runs to fast-forward."
        ),
        _(
            "A firefly scores 10 points for each link between it and your shot."
            " Burst more than the target for a second and a third star. Retry as often as you like."
        ),
        _("Press the level’s name to choose another, or to play Night or Expert."),
    ]


def keys() -> dict[str, str]:
    return {
        "← ↑ → ↓": _("Aim"),
        _("Space"): _("Shoot; hold to fast-forward"),
        "L": _("Levels and moons"),
        "1 2 3": _("Pick a gift"),
    }


def briefing(layout: Layout) -> str:
    return _("Level {level}: burst {target} of {balls} fireflies.").format(
        level=layout.level, target=layout.target, balls=len(layout.balls)
    )


def verdict(attempt: Round) -> str:
    if not attempt.flying:
        return _("Every last one!")
    if attempt.is_won:
        return (_("Target met"), _("A lovely chain"), _("Brilliant!"))[attempt.stars - 1]
    return _("So close") if attempt.burst >= 0.75 * attempt.layout.target else _("Not this time")


def shortfall(missing: int) -> str:
    return ngettext(
        "You needed {count} more firefly.", "You needed {count} more fireflies.", missing
    ).format(count=missing)


def next_target(level: Level) -> str:
    return _("Next level: burst {target} of {balls}.").format(
        target=level.target, balls=level.balls
    )


def farewell(mode: LevelMode) -> tuple[str, str]:
    """The title and message for winning a mode's last level."""
    if mode is LevelMode.JOURNEY:
        return _("Journey complete"), _("The whole pond is alight. Thank you for playing.")
    return _("Expert complete"), _("There is no harder chain than that one. Well played.")


def chain_figures(attempt: Round) -> dict[str, str]:
    return {
        _("Burst"): f"{attempt.burst}/{len(attempt.layout.balls)}",
        _("Longest chain"): str(max(blast.depth for blast in attempt.blasts)),
    }


def totals(history: LevelHistory, mode: LevelMode) -> dict[str, str]:
    return {
        _("Stars"): f"{history.total_stars(mode)}/{MOST_STARS * len(mode.levels)}",
        _("Total"): f"{history.total(mode):,}",
    }
