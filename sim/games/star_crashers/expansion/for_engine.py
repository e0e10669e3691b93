"""Effects as the records that the engine plays by."""

from collections.abc import Sequence
from decimal import Decimal

from sim.engine.records import copy_into

from ..effect_language.definitions import Definition
from ..effect_language.names import ANY_BLIP, Wanted
from ..effect_language.steps import Step
from ..effect_language.vocabulary import DO, FILTERS, OTHERWISE, RULE, TOKEN_DEEDS, VERBS
from ..options import Options
from ..rules import effect_records as records
from ..rules.effect_records import ANYWHERE, Count, Deed, Destination, Lasts, Pick, Skill, When, Who
from ..rules.effects.sites import SITES
from ..rules.pieces import A_STICK, NOBODY, UNLIMITED, Encounter
from ..rules.state import ADJACENT, Rules
from . import worth
from .effects import Effects

Names = Sequence[str]


def add_effects(rules: Rules, effects: Effects, ships: Names, blips: Names) -> None:
    """To rules that have their ships and blips."""
    steps: list[records.Step] = []
    for index, effect in enumerate(effects.definitions):
        record = _effect(effect, rules, ships, blips, effects.token_names)
        record.first_step = len(steps)
        for key in (DO, OTHERWISE):
            steps += (_step(each, key, effects, ships, blips) for each in effect.steps_of(key))
        record.end_step = len(steps)
        copy_into(rules.effects[index], record)
        rules.action_effects |= (effect.when == When.ACTION) << index
        rules.free_actions |= (effect.when == When.ACTION and not effect["takes"]) << index
        is_errand = (
            effect.when in (When.MOVED, When.ACTION, When.TURN_END) and effect.pick != Pick.CHOSEN
        )
        rules.site_effects |= (record.site != 0 and is_errand) << index
        rules.house_rules |= record.is_rule << index
        rules.triggers |= effects.is_in_play(effect) << effect.when
    rules.effect_count, rules.steps[: len(steps)] = len(effects.definitions), steps
    for kind, token in enumerate(effects.tokens):
        rules.most_tokens[kind] = token.most
        rules.players_tokens |= (token.held_by == "player") << kind
        rules.shared_tokens |= (token.held_by == "all") << kind
    for name, own in effects.of_ships.items():
        rules.models[ships.index(name)].abilities = effects.bits(own)
    for name, blip_type in zip(blips, rules.blip_types, strict=False):
        own = effects.of_blips.get(name, ())
        blip_type.enemy.abilities, blip_type.worth = effects.bits(own), float(blip_type.pays)
        if blip_type.encounter == Encounter.BLANK:
            blip_type.needs_work = needs_work(own)
            blip_type.worth += sum(map(worth.finders_credits, own))
            rules.triggers |= 1 << When.FLIPPED  # which is when one with no more to do is cleared


def needs_work(effects: Sequence[Definition]) -> bool:
    """Whether a blip with these holds up the end of the game."""
    return any(e.when == When.ACTION and _discards(e) and e["required"] for e in effects)


def needed_face(effect: Definition, options: Options) -> int:
    usual = options.escape_on if effect["roll.dice"] == "escape" else options.repair_on
    return int(effect["roll.needs"] or usual)


def _discards(effect: Definition) -> bool:
    return any(step.deed == Deed.DISCARD and step.on == Who.SELF for step in effect.steps)


def _effect(
    effect: Definition, rules: Rules, ships: Names, blips: Names, tokens: Names
) -> records.Effect:
    within, dice, against = effect["within"], effect["roll.dice"], effect["roll.against"]
    deeds = {step.deed for step in effect.steps}
    harmless_anywhere = within is None and not deeds & {Deed.ATTACK, Deed.DAMAGE}
    doer, bearer, about, only = (
        _filter(effect.filter(k), rules, ships, blips, tokens) for k in FILTERS
    )
    site = next((site for site in SITES if doer.needs & site), 0)
    doer.needs &= ~site
    if effect.counted_dice:
        skill, dice = Skill.COUNT, _count(effect.counted_dice, tokens)
    else:
        skill, dice = (Skill[dice.upper()], 0) if isinstance(dice, str) else (Skill.NONE, dice or 0)
    return records.Effect(
        when=effect.when,
        is_rule=effect.heading == RULE,
        by=effect.by,
        doer=doer,
        site=site,
        bearer=bearer,
        about=about,
        first_round=effect["from_round"],
        every=effect["every"],
        takes=effect["takes"],
        price=effect["price"],
        uses=UNLIMITED if effect.uses is None else effect.uses,
        each_round=effect.each_round,
        for_each=sum(effect.for_each),
        by_target=effect.by_target,
        target=effect.target,
        pick=effect.pick,
        reach=_inches(within, rules) or ANYWHERE,
        only=only,
        reaches_all=harmless_anywhere or Deed.FREE in deeds,
        dice=dice,
        skill=skill,
        needs=needed_face(effect, rules),
        against=against if isinstance(against, int) else 0,
        against_target=against == "target",
        discards=_discards(effect),
        to_visitor=worth.to_visitor(effect),
    )


def _inches(sticks: Decimal | None, rules: Rules) -> float:
    """No sticks stands for beside, and none at all gives 0."""
    return 0.0 if sticks is None else max(ADJACENT, float(sticks) * rules.stick)


def _count(name: str, tokens: Names) -> int:
    return tokens.index(name) if name in tokens else Count[name.upper()].value


def _filter(
    wanted: Wanted, rules: Rules, ships: Names, blips: Names, tokens: Names
) -> records.Filter:
    record = records.Filter(
        needs=sum(wanted.traits),
        forbids=sum(wanted.without),
        models=sum(1 << ships.index(name) for name in wanted.ships),
        blip_types=sum(1 << blips.index(name) for name in wanted.blips),
        all_but=wanted.all_but,
        counts=bool(wanted.fewest or wanted.below),
        near=_inches(wanted.within, rules),
        far=_inches(wanted.beyond, rules),
    )
    for bounds, counts in ((record.fewest, wanted.fewest), (record.below, wanted.below)):
        for name, count in counts:
            bounds[_count(name, tokens)] = count
    return record


def _span(step: Step, effects: Effects) -> Lasts:
    """For tokens, it tells a bot whether they outlast a move."""
    if step.deed in TOKEN_DEEDS:
        return Lasts.TURN if worth.is_lost_by_moving(step.name, effects) else Lasts.GAME
    return Lasts.GAME if step.deed == Deed.HULL else step.lasts or Lasts.ROUND


def _step(step: Step, key: str, effects: Effects, ships: Names, blips: Names) -> records.Step:
    takes = VERBS[step.deed].takes
    scale = A_STICK if getattr(takes, "decimals", 0) else 1
    abilities = [effect.name for effect in effects.definitions]
    places = [place.name.lower() for place in Destination]
    of_tokens = dict.fromkeys(TOKEN_DEEDS, effects.token_names)
    lists = {Deed.LAY: blips, Deed.LAUNCH: ships, Deed.TELEPORT: places, **of_tokens}
    listed = lists.get(step.deed, abilities)
    low, high = step.faces or (0, 0)
    is_drawn = (step.deed, step.name) == (Deed.LAY, ANY_BLIP) and ANY_BLIP not in blips
    amount = 1 if step.amount is None else int(step.amount * scale)
    return records.Step(
        deed=step.deed,
        amount=amount + (step.deed == Deed.END),  # the engine counts this round too
        which=NOBODY if is_drawn else listed.index(step.name) if step.name else 0,
        on=step.on,
        times=step.times,
        counted=_count(step.counted, effects.token_names) if step.counted else 0,
        per=step.per,
        lasts=_span(step, effects),
        on_failure=key == OTHERWISE,
        low=low,
        high=high,
        shows=step.shows,
        worth=worth.step_worth(step, effects),
    )
