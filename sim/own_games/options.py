"""A designer's options, as those of any game: checked, listed, and tried by the studies."""

from dataclasses import make_dataclass

from sim.kit.declarations import Option
from sim.kit.domains import SWITCH, Domain, choice, number, whole
from sim.kit.own_game import Game
from sim.kit.parameters import READING, SET_UP, VARIANT, BaseOptions, Origin, option
from sim.own_games.blueprint import PLAYERS, Blueprint

STEPS = (10, 5, 1, 0.5, 0.25, 0.1, 0.05, 0.01)


def options_class(blueprint: Blueprint) -> type[BaseOptions]:
    fields = [
        (name, type(each.default), _field(name, each)) for name, each in blueprint.options.items()
    ]
    return make_dataclass("Options", fields, bases=(BaseOptions,), frozen=True)


def domain_of(declared: Option) -> Domain:
    if declared.choices:
        return choice(*declared.choices)
    if isinstance(declared.default, bool):
        return SWITCH
    assert declared.low is not None and declared.high is not None  # noqa: PT018
    if isinstance(declared.default, int):
        return whole(int(declared.low), int(declared.high))
    fitting = (step for step in STEPS if 10 * step <= declared.high - declared.low)
    return number(declared.low, declared.high, next(fitting, STEPS[-1]))


def _field(name: str, declared: Option) -> object:
    is_ours = name in vars(Game) and name != PLAYERS
    is_variant = isinstance(declared.default, bool | str)
    group = READING if declared.is_reading else VARIANT if is_variant else SET_UP
    source: Origin = "assumed" if is_ours or declared.is_reading else "text"
    return option(declared.default, declared.meaning, group, source, domain_of(declared))
