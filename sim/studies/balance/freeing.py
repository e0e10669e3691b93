"""Freeing: from what the user says may change to the knobs of a search."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from fnmatch import fnmatchcase
from typing import NamedTuple

from sim.experiment.context import StudyContext, those_that_fit
from sim.inputs.errors import InputError, unknown
from sim.inputs.ranges import NUMBER, read_range
from sim.inputs.settings import key_and_value, name_meant, normal_key
from sim.kit.domains import whole
from sim.kit.parameters import READING, SET_UP, Parameter
from sim.optimize.space import Knob
from sim.page.cells import as_typed
from sim.studies.balance import knobs
from sim.studies.balance.knobs import UNSET, is_number
from sim.studies.balance.roles import COST, CURRENCY_KEY, LIMIT, Roles

BUDGET = "points"
CURRENCY = Parameter(
    CURRENCY_KEY, 1, 1, whole(1, 10), "Multiplies every cost and the budget", "assumed", ""
)
TABLE_SIZE = ("players", "teams")
MOST_VALUES = 200
DECIMALS = 2


class Freed(NamedTuple):
    """One --free, as typed."""

    pattern: str
    values: str
    """Empty, if none were named."""

    @classmethod
    def read(cls, text: str) -> "Freed":
        key, values = key_and_value(text) if "=" in text else (normal_key(text), "")
        return cls(re.sub(r"\.(cost|price)s?$", f".{COST}", key), values)

    @property
    def is_wide(self) -> bool:
        return "*" in self.pattern

    @property
    def quoted(self) -> str:
        return f"'{'='.join(filter(None, self))}'"

    def matches(self, key: str, roles: Roles) -> bool:
        """`ship` stands for a unit of any game."""
        is_figure = key.rpartition(".")[0] in roles.prefixes
        names = [key, *([f"ship.{key.partition('.')[2]}"] if is_figure else [])]
        pattern = re.sub(r"[\[?]", r"[\g<0>]", self.pattern)
        return any(fnmatchcase(name, pattern) for name in names)


def free_knobs(
    context: StudyContext, roles: Roles, typed: Sequence[str], usual: Sequence[str]
) -> list[Knob]:
    """Of those typed, or else of the `usual`. A later one wins over an earlier."""
    found: dict[str, Knob] = {}
    for freed in map(Freed.read, typed or usual):
        matched = _matched(freed, context, roles)
        made = [knob for each in matched if (knob := _knob(each, freed, context, roles))]
        if typed and not made:
            raise _nothing_to_change(freed, matched, roles)
        found |= {knob.key: knob for knob in made}
    if CURRENCY.key in found:  # a larger currency is of use only for finer costs
        costs = free_knobs(context, roles, (), [f"ship.*.{COST}"])
        found = {knob.key: knob for knob in costs} | found
    return list(found.values())


def frees_more(
    keys: Sequence[str], free: Sequence[Knob], context: StudyContext, roles: Roles
) -> bool:
    """Whether these would let anything change that those knobs do not."""
    known = {knob.key for knob in free}
    return any(
        parameter.key not in known and _knob(parameter, freed, context, roles)
        for freed in map(Freed.read, keys)
        for parameter in _matched(freed, context, roles)
    )


def _matched(freed: Freed, context: StudyContext, roles: Roles) -> list[Parameter]:
    if freed.pattern in TABLE_SIZE and freed.pattern in roles.parameters:
        raise InputError(
            f"balance cannot change '{freed.pattern}'. Balance each table in turn, with --set."
        )
    if freed.pattern == CURRENCY.key and context.setup.budgets:
        return [CURRENCY]
    matched = [each for key, each in roles.parameters.items() if freed.matches(key, roles)]
    return (
        [each for each in matched if _is_for_wildcards(each, roles)] if freed.is_wide else matched
    )


def _is_for_wildcards(parameter: Parameter, roles: Roles) -> bool:
    """A * frees nothing that we assumed, nor anything that would make an effect another one."""
    if "." not in parameter.key:
        is_ours = parameter.source == "assumed" and parameter.group == SET_UP
        return not (is_ours or parameter.group == READING or parameter.key in TABLE_SIZE)
    if parameter.key.rpartition(".")[2] in roles.balancing.by_name_only:
        return False
    is_unset = roles.in_force(parameter) == UNSET and not parameter.domain.item
    return parameter.domain.kind != "choice" and (not is_unset or parameter.key.endswith(LIMIT))


def _knob(parameter: Parameter, freed: Freed, context: StudyContext, roles: Roles) -> Knob | None:
    if (knob := _every_value(parameter, freed, context, roles)) is None:
        return None
    is_named = bool(freed.values) and not freed.is_wide
    kept = [n == 0 or is_named or roles.keeps_role(parameter, v) for n, v in enumerate(knob.values)]
    if parameter is not CURRENCY and len(knob.values) <= MOST_VALUES:
        edits = {n: {knob.key: value} for n, value in enumerate(knob.values) if n and kept[n]}
        fitting = those_that_fit(context.setup, edits)
        kept = [n == 0 or n in fitting for n in range(len(kept))]
    knob = knobs.only(replace(knob, units=roles.units_of(knob.key), is_named=is_named), kept)
    return knob if len(knob.values) > 1 else None


def _every_value(
    parameter: Parameter, freed: Freed, context: StudyContext, roles: Roles
) -> Knob | None:
    domain, now = parameter.domain, roles.in_force(parameter)
    if domain.kind in ("switch", "choice"):
        return knobs.choice_knob(parameter, _choices(parameter, freed))
    if domain.item and domain.item.choices:
        if freed.values and not freed.is_wide:
            raise InputError(f"Free '{parameter.key}' with no values: it gains or loses one word.")
        return knobs.words_knob(parameter)
    if domain.item and domain.item.step:
        return knobs.seats_knob(parameter, _groups(parameter, context), _numbers(freed))
    if domain.step and isinstance(now, int | float):
        reach = max(1, round(now / 4)) if parameter.key.endswith(f".{COST}") else 0
        return knobs.number_knob(parameter, now, _numbers(freed), reach)
    if domain.step and now == UNSET and not parameter.key.endswith(f".{COST}"):
        return knobs.unset_knob(parameter, _numbers(freed))
    return None


def _groups(parameter: Parameter, context: StudyContext) -> list[int]:
    """Players with the same bot and budget go on sharing a budget. Each seat has its own."""
    if parameter.key != BUDGET or not context.setup.budgets:
        return list(range(len(knobs.entries_of(parameter.value)) or context.setup.seats))
    players = list(zip(context.bots_by_seat(), context.setup.budgets, strict=True))
    return [list(dict.fromkeys(players)).index(player) for player in players]


def _choices(parameter: Parameter, freed: Freed) -> list[object] | None:
    if not freed.values:
        return None
    by_word = {normal_key(as_typed(each)): each for each in parameter.domain.choices}
    words = [normal_key(word) for word in freed.values.split(",") if word.strip()]
    if freed.is_wide:
        return [by_word[word] for word in words if word in by_word] or [parameter.value]
    if wrong := [word for word in words if word not in by_word]:
        raise InputError(f"'{parameter.key}' cannot be {wrong[0]}. Use {parameter.allowed}.")
    return [by_word[word] for word in dict.fromkeys(words)]


def _numbers(freed: Freed) -> list[float] | None:
    if not freed.values:
        return None
    text, numbers = freed.values.replace("−", "-"), set[Decimal]()
    for part in filter(None, map(str.strip, text.split(","))):
        numbers.update([Decimal(part)] if re.fullmatch(NUMBER, part) else _range(freed, part))
        _check_count(freed, len(numbers))
    if any(each != round(each, DECIMALS) for each in numbers):
        raise InputError(f"{freed.quoted} is too fine to print. Use at most {DECIMALS} decimals.")
    return [float(each) for each in sorted(numbers)]


def _range(freed: Freed, text: str) -> list[Decimal]:
    span, said = read_range(freed.pattern, text), freed.quoted
    if span.step is None:
        raise InputError(f"{said} is not in whole numbers, so give it a step, as in {text}:0.5.")
    _check_count(freed, span.size(span.step))
    return span.values(span.step)


def _check_count(freed: Freed, count: int) -> None:
    if count > MOST_VALUES:
        raise InputError(f"{freed.quoted} needs a step that gives it at most {MOST_VALUES} values.")


def _nothing_to_change(freed: Freed, matched: Sequence[Parameter], roles: Roles) -> InputError:
    if not matched:
        return _unknown(freed.pattern, roles)
    first = matched[0]
    if not (first.domain.step or first.domain.choices or first.domain.item):
        return InputError(f"'{first.key}' is text, which balance cannot change. Free its numbers.")
    if not is_number(first.value) and first.key.endswith(f".{COST}"):
        return InputError(f"'{first.key}' has no cost to start from. Give it one, with --set.")
    return InputError(
        f"Nothing in {freed.quoted} can change: the rules refuse each other "
        f"value, or it would take away a unit's role. '{first.key}' is {as_typed(first.value)}, "
        f"and may be {first.allowed}. Name the values to try, as in {first.key}=LO..HI."
    )


def _unknown(pattern: str, roles: Roles) -> InputError:
    if unit := name_meant(pattern, [prefix.partition(".")[2] for prefix in roles.prefixes]):
        return InputError(f"'{pattern}' needs a column, or a * for all: --free 'ship.{unit}.*'.")
    keys = [key for key in roles.parameters if key.count(".") == pattern.count(".")]
    if "*" in pattern:  # so that a slip in the column can be recognised
        keys = [re.sub(r"(?<=\.)[^.]+(?=\.)", "*", key, count=1) for key in keys]
    return unknown("option", pattern, [*dict.fromkeys(keys), CURRENCY_KEY])
