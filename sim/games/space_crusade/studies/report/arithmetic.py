"""Each figure that the texts claim, beside what the rules in force give exactly."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import comb
from typing import NamedTuple

from sim.kit.contract import Setup
from sim.page.wording import listed

from ...boarding.engine_rules import USUAL_PLAYERS
from ...boarding.rules.setup import MOST_MARKS
from ...decks import CHAOS_D100, D100, SPECIAL
from ...dice import RED_FACES
from ...kinds import Kind
from ...options.solo import AREAS
from . import odds
from .conditions import options_of
from .mixes import WITH_MARKS, WITHOUT_MARKS, fair_share

SECTORS = 4
ELITES = (Kind.CHAOS_MARINE, Kind.CHAOS_HEAVY, Kind.CHAOS_COMMANDER, Kind.DREADNOUGHT)
# These three are printed in the texts, and no option changes them.
CHAOS_MINIATURES = {
    "dreadnought": 1,
    "android": 4,
    "chaos_commander": 2,
    "chaos_heavy": 2,
    "chaos_marine": 10,
}
MARK_CARDS = ((Fraction(2, 6), 3), (Fraction(3, 6), 4), (Fraction(1), 3), (Fraction(1), 4))
"""For one to four marks: the chance of another card, and its blips."""
ELDAR_BANDS = {5: (31, 50, 51), 10: (41, 60, 61)}
"""By the size of the squad: one level from and to, and two levels for over."""


class Statement(NamedTuple):
    """A figure that the texts claim, and whether the rules bear it out."""

    about: str
    claimed: str
    computed: str
    holds: bool
    in_brief: str = ""
    """How a sentence names its failure, if it is one of the weightier."""


def figure(value: Fraction | float) -> str:
    return f"{float(value):,.2f}".rstrip("0").removesuffix(".")


def statements_of(setup: Setup) -> list[Statement]:
    parts = _of_the_dice, _of_the_pile, _of_the_cards, _of_the_rolls
    return [each for part in parts for each in part(setup)]


def _equal(about: str, claimed: str, computed: Fraction | int, in_brief: str = "") -> Statement:
    """To as many places as the texts ever give. `in_brief` has a place for the true figure."""
    in_brief = in_brief and f"{in_brief.format(figure(computed))}, not {claimed}"
    return Statement(about, claimed, figure(computed), figure(computed) == claimed, in_brief)


def _of_the_dice(setup: Setup) -> Iterator[Statement]:
    faces = odds.d10_of(setup)
    yield _equal(
        "Blips a room by dice",
        "1.4",
        Fraction(sum(faces), len(faces)),
        "rolling for blips gives {} a room",
    )
    box = {kind.name.lower(): count for kind, count in odds.box_of(setup).items()}
    for table, ship, figures in ((D100, "normal", box), (CHAOS_D100, "Chaos", CHAOS_MINIATURES)):
        gap, numbers = odds.gap_of(setup, table), odds.entries(setup, table)
        missing = f"{gap[0]}" + (f" to {gap[-1]}" if len(gap) > 1 else "") if gap else ""
        yield Statement(
            f"The {ship} ship's table of aliens",
            "An entry for every roll",
            f"None for {missing}" if gap else "An entry for every roll",
            not gap,
            f"the {ship} ship's table of aliens has no entry for {missing}",
        )
        each = {Fraction(numbers[name], n) for name, n in (figures | {SPECIAL: 1}).items()}
        yield Statement(
            f"Rolls on the {ship} ship's table for each miniature, and for its Special entry",
            "The same for all",
            listed(map(figure, sorted(each))),
            len(each) == 1,
        )


def _of_the_pile(setup: Setup) -> Iterator[Statement]:
    """The texts count in the rulebook's points."""
    box, share = odds.box_of(setup), fair_share(setup) / setup.currency
    marks = odds.points_of(setup, [Kind.ANDROID] * MOST_MARKS) / setup.currency / USUAL_PLAYERS
    yield _equal(
        "Points of aliens for each player, without marks",
        str(WITHOUT_MARKS),
        share,
        "a third of the pile of blips, which is one player's share, costs {} points",
    )
    yield _equal(
        "Points of aliens for each player, with every mark", str(WITH_MARKS), share + marks
    )
    yield _equal("Blips in the pile", "32", box.total())
    yield _equal("Blips with every mark", "36", box.total() + MOST_MARKS)
    each, over = divmod(sum(box[kind] for kind in ELITES), SECTORS)
    piles = ", ".join(str(each + (pile < over)) for pile in range(SECTORS))
    yield Statement("Elite blips in the four piles", "2, 2, 1, 1", piles, piles == "2, 2, 1, 1")
    squads = (
        [Kind.COMMANDER, *[Kind.ASSAULT_CANNON] * heavies, *[Kind.MARINE] * (4 - heavies)]
        for heavies in (1, 2, 3)
    )
    costs = [odds.points_of(setup, squad) / setup.currency for squad in squads]
    about = "Cost of a squad with one, two and three heavy weapons"
    yield Statement(about, "40", listed(map(figure, costs)), set(costs) == {40})


def _of_the_cards(setup: Setup) -> Iterator[Statement]:
    cards, box, dealt = odds.cards_of(setup), odds.box_of(setup), odds.cards_dealt(setup)
    yield _equal("Blips a room by the cards", "1.33", odds.ship_of_cards(setup).mean / AREAS)
    held = Counter(kind for card in cards for kind in card)
    times = {Fraction(held[kind], count) for kind, count in box.items()}
    computed = listed(map(figure, sorted(times))) if times else "The pile is empty"
    yield Statement("Times that the cards hold each miniature", "2", computed, held == box + box)
    deals, within = comb(len(cards), dealt), odds.deals_within(cards, dealt, box)
    about = "Deals of cards for which one box has enough miniatures"
    yield Statement(about, "All (implied)", f"{within:,} of {deals:,}", within == deals)
    added = [figure(chance * blips) for chance, blips in MARK_CARDS]
    as_pile = [str(marks + 1) for marks in range(MOST_MARKS)]
    about = "Solo blips for each number of marks, on average"
    yield Statement(about, f"{listed(as_pile)} (implied)", listed(added), added == as_pile)


def _of_the_rolls(setup: Setup) -> Iterator[Statement]:
    options = options_of(setup)
    omitted = [str(n) for _, to, over in ELDAR_BANDS.values() for n in range(to + 1, over + 1)]
    yield Statement(
        "Eldar promotion, for squads of 5 and 10",
        "A rule for every high score",
        f"None for exactly {listed(omitted)}" if omitted else "A rule for every high score",
        not omitted,
        f"Eldar promotion has no rule for scores of exactly {listed(omitted)}" if omitted else "",
    )
    chances = {
        "A group of aliens wakes": ("1/6", Fraction(7 - options.wake_roll, 6)),
        "A group lurks": ("1/2", Fraction(RED_FACES.count(0) * options.lurking, len(RED_FACES))),
        "A unit at half strength flees": ("1/2", Fraction(options.rout_roll, 6)),
    }
    for about, (claimed, chance) in chances.items():
        yield Statement(about, claimed, str(chance), str(chance) == claimed)
