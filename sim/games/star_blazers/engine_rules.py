"""Options and cards, as the record that the engine reads."""

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean, pstdev

from .cards import CardType, tags_of
from .effects import BONUSES, PARTNERED, Effect
from .options import Options
from .rules.state import GAMILONS, PLACES, STAR_FORCE, Bonus, Card, Rules, Scope, Use

Mask = Callable[[Iterable[str]], int]


def engine_rules(options: Options, cards: Sequence[CardType]) -> Rules:
    rules = options.as_record(
        Rules,
        gamilons_win_ties=options.ties == "gamilons",
        two_damage_dice=options.damage_roll == "two-dice",
        one_unique_defends=options.defence_uniques == "one",
        companions_exempt=options.companions == "exempt",
        one_move_card=options.move_cards == "one",
        kinds=len(cards),
    )
    bits = {tag: 1 << place for place, tag in enumerate(tags_of(cards))}

    def mask(tags: Iterable[str]) -> int:
        return sum(bits.get(tag, 0) for tag in set(tags))

    rules.cards[: len(cards)] = [_card(card, options, mask) for card in cards]
    _describe_usual_defence(rules, cards)
    return rules


def _card(printed: CardType, options: Options, mask: Mask) -> Card:
    tags, force = printed.all_tags, printed.force or 0
    if printed.seat == GAMILONS and options.gamilon_cards == "all":
        tags += ("gamilon",)
    card = Card(
        force=force,
        force_at=[force, force],
        suits=[int(other not in tags) for other in reversed(PLACES)],
        fights=printed.force is not None,
        unique="unique" in tags,
        leader="leader" in tags,
        tags=mask(tags),
    )
    for effect in printed.effects:
        _add_effect(card, effect, mask(effect.tags))
    if printed.seat == GAMILONS and options.sickness == "flavour":
        card.negates_all = 0
    return card


def _add_effect(card: Card, effect: Effect, tags: int) -> None:
    if effect.verb in PARTNERED:
        card.partners |= tags
    if effect.verb in BONUSES:
        card.bonuses[card.bonus_count] = Bonus(Scope[effect.verb.upper()], tags, effect.amount)
        card.bonus_count += 1
    match effect.verb:
        case "at":
            card.force_at[PLACES.index(effect.words[0])] += effect.amount
        case "needs":
            card.needs = tags
        case "joins":
            card.joins = tags
        case "negate":
            card.negates_one = tags
        case "negate-all":
            card.negates_all = tags
        case "use":
            card.use, card.draws = Use[effect.words[0].upper()], effect.amount


def _describe_usual_defence(rules: Rules, cards: Sequence[CardType]) -> None:
    pairs = zip(rules.cards, cards, strict=False)
    deck = [card for card, row in pairs if row.seat == STAR_FORCE for _ in range(row.copies)]
    for place in range(len(PLACES)):
        forces = [card.force_at[place] * (card.fights and card.suits[place]) for card in deck]
        rules.usual_cover[place] = fmean(forces or [0])
        rules.cover_spread[place] = pstdev(forces or [0])
