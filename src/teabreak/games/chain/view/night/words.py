"""What a Night says: the gifts' names and uses, each pond's briefing, and the verdict."""

from collections.abc import Sequence

from teabreak.core.translation import N_, _
from teabreak.games.chain.rules.night.gifts import (
    BARGAINS,
    HATCHED,
    KINDS,
    PAIRS,
    PARTNERS,
    Gift,
    Pair,
)
from teabreak.games.chain.rules.night.night import MOON_TITLES, SPARE_BONUS, Night
from teabreak.games.chain.view import words as level_words

GIFTS = {
    Gift.MOTH: (N_("Moth"), N_("Bursts into a far wider glow.")),
    Gift.SPARKLER: (N_("Sparkler"), N_("Splits into sparks that fly out.")),
    Gift.LANTERN: (N_("Lantern"), N_("Its glow lingers for five seconds.")),
    Gift.WHIRLIGIG: (N_("Whirligig"), N_("Draws nearby fireflies in.")),
    Gift.DRAGONFLY: (N_("Dragonfly"), N_("Casts a beam along its path.")),
    Gift.COMET: (N_("Comet"), N_("Its glow flies on across the pond.")),
    Gift.QUEEN: (N_("Queen"), N_("Does all that your other kinds do.")),
    Gift.HATCH: (N_("Hatching"), N_("{count} more of each kind, except queens.")),
    Gift.FLARE: (N_("Flare"), N_("Your own shot is wider.")),
    Gift.SWARM: (N_("Swarm"), N_("Every pond has {count} more fireflies.")),
    Gift.BLAZE: (N_("Blaze"), N_("Fireflies’ glows are half as wide again.")),
    Gift.EMBER: (N_("Ember"), N_("Fireflies’ glows last far longer.")),
}
COSTS = {
    Gift.SWARM: N_("But every target is {count} higher."),
    Gift.BLAZE: N_("But they fade far sooner."),
    Gift.EMBER: N_("But your shot is half as wide."),
}
MOON_RULES = (
    N_("Eight ponds, and a spare shot."),
    N_("Each new kind narrows your shot."),
    N_("More reeds grow."),
    N_("Glows fade sooner."),
    N_("Targets are higher."),
    N_("Only two gifts are offered."),
    N_("Glows are smaller."),
    N_("There is no spare shot."),
)
PAIR_WORDS = {
    Pair.FIREWORKS: (N_("Fireworks"), N_("Both burst wide, in a ring of great sparks.")),
    Pair.WHIRLPOOL: (N_("Whirlpool"), N_("Both linger, and draw in from far away.")),
    Pair.SEARCHLIGHT: (N_("Searchlight"), N_("Both sweep the pond with a beam.")),
}


def name(gift: Gift) -> str:
    return _(GIFTS[gift][0])


def use(gift: Gift) -> str:
    return _(GIFTS[gift][1]).format(count=BARGAINS[gift].fireflies if gift in BARGAINS else HATCHED)


def cost(gift: Gift) -> str:
    return _(COSTS[gift]).format(count=BARGAINS[gift].target)


def moon_rule(moon: int) -> str:
    return _(MOON_RULES[moon - 1])


def moon_line(moon: int) -> str:
    return _("{moon}: {rule}").format(moon=_(MOON_TITLES[moon - 1]), rule=moon_rule(moon))


def card_use(gift: Gift, held: Sequence[Gift]) -> str:
    return _(PAIR_WORDS[PAIRS[gift]][1]) if PARTNERS.get(gift) in held else use(gift)


def card_note(gift: Gift, held: Sequence[Gift]) -> str:
    """How a gift goes with those that are held."""
    if partner := PARTNERS.get(gift):
        words = _("With your {gift}: {pair}") if partner in held else _("Pairs with {gift}")
        return words.format(gift=name(partner), pair=_(PAIR_WORDS[PAIRS[gift]][0]))
    return ""


def card_count(gift: Gift) -> str:
    return f"+{KINDS[gift].fireflies}" if gift in KINDS else ""


def how_to_play(night: Night) -> list[str]:
    spare = _(
        "A spare shot forgives one miss, and a second miss ends the Night."
        " Reach dawn with the spare unused for {points} more points."
    ).format(points=f"{SPARE_BONUS:,}")
    return [
        _(
            "There are {count} ponds until dawn, with one shot at each and a gift between them."
        ).format(count=night.ponds),
        *level_words.how_to_play()[:2],
        _(
            "Most gifts turn a few fireflies of every pond into a kind that bursts in its own way."
            " Aim at those, and collect pairs: two kinds that pair are far stronger together."
        ),
        *([_("In the daily Night, a miss only loses that pond.")] if night.is_daily else []),
        *([spare] if night.terms.spare_shots else []),
        *map(moon_line, range(2, night.moon + 1)),
    ]


def briefing(night: Night) -> tuple[str, str]:
    """A heading, and a line on whatever is new."""
    pond = night.pond
    heading = _("Target: {target} of {balls}").format(target=pond.target, balls=len(pond.balls))
    if night.tallies and night.tallies[-1].pond == pond.number:
        return heading, _("This is your spare shot.")
    return heading, _advice(night)


def _advice(night: Night) -> str:
    pond = night.pond
    if pond.number == 1 and night.gifts:
        return _("{gift}: {use}").format(gift=name(night.gifts[0]), use=use(night.gifts[0]))
    if pond.number == 1 and night.moon > 1:
        return moon_line(night.moon)
    if pond.number == 1:
        return _("Dusk. There are eight ponds until dawn.")
    if pond.number == night.ponds:
        return _("The last pond before dawn.")
    if pond.reeds and not pond.current:
        return _("No firefly bursts among the reeds.")
    if pond.current:
        return _("The current carries glows along.")
    return _("Aim where your new fireflies are heading.")


def shortfall(night: Night) -> str:
    return level_words.shortfall(night.pond.target - night.attempt.burst)


def verdict(night: Night) -> tuple[str, str]:
    """The result's title and message."""
    if night.is_daily:
        title = _("You won {count} of {total} ponds")
        return title.format(count=night.passed, total=night.ponds), ""
    if not night.is_won:
        return _("The Night ends at pond {pond}").format(pond=night.pond.number), shortfall(night)
    bonus = _("{points} points for the unused spare shot.").format(points=f"{SPARE_BONUS:,}")
    return _("You reached dawn"), bonus if night.has_spare else ""


def figures(night: Night) -> dict[str, str]:
    return {
        _("Ponds"): f"{night.passed}/{night.ponds}",
        _("Longest chain"): str(max(tally.longest_chain for tally in night.tallies)),
    }
