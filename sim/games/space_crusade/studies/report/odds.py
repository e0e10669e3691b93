"""Exact odds of what the cards and the dice deal, from the tables in force."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from sim.kit.contract import Setup

from ...boarding.engine_rules import deck_in_use
from ...boarding.rules.chart import AREAS_A_BOARD
from ...decks import D100, DECK, PILE, SPECIAL, card_aliens
from ...kinds import Kind
from ...options.all_modes import Options
from ...options.solo import AREAS
from .conditions import crusade, options_of

Chances = dict[int, Fraction]
NUMBERS = 100


@dataclass(frozen=True)
class Ship:
    """The starting blips, before a redeal for the mission's target."""

    blips: Chances
    points: Fraction
    empty_board: Fraction
    no_dreadnought: Fraction

    @property
    def mean(self) -> Fraction:
        return sum((blips * chance for blips, chance in self.blips.items()), Fraction(0))

    @property
    def variance(self) -> Fraction:
        return sum((n * n * chance for n, chance in self.blips.items()), -(self.mean**2))


def entries(setup: Setup, table: str) -> dict[str, int]:
    rules = (rule for rule in setup.rules if rule.key.startswith(f"{table}."))
    return {rule.key.partition(".")[2]: int(str(rule.value)) for rule in rules}


def kind_of(entry: str) -> Kind:
    return Kind[entry.upper().replace("-", "_")]


def box_of(setup: Setup) -> Counter[Kind]:
    """The miniatures, which are an open battle's pile."""
    return +Counter({kind_of(name): count for name, count in entries(setup, PILE).items()})


def points_of(setup: Setup, aliens: Iterable[Kind]) -> int:
    return sum(crusade(setup).profiles[kind].points for kind in aliens)


def cards_of(setup: Setup) -> list[list[Kind]]:
    profiles, deck = crusade(setup).profiles, entries(setup, DECK)
    return [card_aliens(name, profiles) for name, copies in deck.items() for _ in range(copies)]


def cards_dealt(setup: Setup) -> int:
    options = options_of(setup)
    count = (options if deck_in_use(options) == DECK else Options()).blip_count
    return min(count, len(cards_of(setup)))


def d10_of(setup: Setup) -> list[int]:
    return list(map(int, options_of(setup).d10.split()))


def gap_of(setup: Setup, table: str) -> range:
    """The numbers that the table omits. In both, they follow the androids."""
    numbers = entries(setup, table)
    start = numbers["dreadnought"] + numbers["android"]
    return range(start, start + NUMBERS - sum(numbers.values()))


def d100_of(setup: Setup, table: str) -> dict[Kind, Fraction]:
    """The chance that a blip is each alien, under the readings in force. The rest is nothing."""
    options, numbers = options_of(setup), Counter(entries(setup, table))
    numbers[options.d100_special] += numbers.pop(SPECIAL)
    numbers[options.d100_gap.replace("-", "_")] += len(gap_of(setup, table))
    stand = NUMBERS - numbers.pop("reroll", 0)
    numbers.pop("nothing", 0)
    return {kind_of(name): Fraction(count, stand) for name, count in numbers.items() if count}


def points_a_blip(setup: Setup, table: str) -> Fraction:
    chances = d100_of(setup, table).items()
    return sum((chance * points_of(setup, [kind]) for kind, chance in chances), Fraction(0))


def ship_of_cards(setup: Setup) -> Ship:
    cards, dealt = cards_of(setup), cards_dealt(setup)
    deals, ways = comb(len(cards), dealt), Counter({(0, 0): 1})
    for card in cards:
        ways += Counter({(n + 1, blips + len(card)): w for (n, blips), w in ways.items()})
    return Ship(
        {blips: Fraction(w, deals) for (n, blips), w in sorted(ways.items()) if n == dealt},
        Fraction(dealt * sum(points_of(setup, card) for card in cards), max(1, len(cards))),
        _empty_board(dealt, Fraction(0)),
        Fraction(comb(sum(Kind.DREADNOUGHT not in card for card in cards), dealt), deals),
    )


def ship_of_dice(setup: Setup, table: str = D100) -> Ship:
    options, faces = options_of(setup), d10_of(setup)
    areas = options.blip_count if deck_in_use(options) == table else AREAS
    ways = Counter({0: 1})
    for _ in range(areas):
        ways = sum((Counter({n + face: w for n, w in ways.items()}) for face in faces), Counter())
    other = 1 - d100_of(setup, table).get(Kind.DREADNOUGHT, Fraction(0))
    return Ship(
        {blips: Fraction(w, len(faces) ** areas) for blips, w in sorted(ways.items())},
        Fraction(areas * sum(faces), len(faces)) * points_a_blip(setup, table),
        _empty_board(areas, Fraction(faces.count(0), len(faces))),
        (sum((other**face for face in faces), Fraction(0)) / len(faces)) ** areas,
    )


def _empty_board(dealt: int, blank: Fraction) -> Fraction:
    """`blank` is the chance that an area which is dealt to gets nothing."""
    ways = (
        comb(AREAS_A_BOARD, here) * comb(AREAS - AREAS_A_BOARD, dealt - here) * blank**here
        for here in range(min(dealt, AREAS_A_BOARD) + 1)
    )
    return sum(ways, Fraction(0)) / comb(AREAS, dealt)


def deals_within(cards: Sequence[Sequence[Kind]], dealt: int, box: Mapping[Kind, int]) -> int:
    """How many deals need no miniature that the box lacks."""
    ways = Counter({(dealt, *(box.get(kind, 0) for kind in Kind)): 1})
    for card in cards:
        takes = (1, *(card.count(kind) for kind in Kind))
        after = {tuple(a - b for a, b in zip(k, takes, strict=True)): w for k, w in ways.items()}
        ways += Counter({left: w for left, w in after.items() if min(left) >= 0})
    return sum(w for left, w in ways.items() if left[0] == 0)
