"""Checks that an effect's parts make sense together. What could never happen is refused."""

from collections.abc import Mapping, Sequence

from sim.inputs.errors import InputError, blamed_on

from ...blip_kinds import BlipKind
from ...rules.pieces import Encounter
from ...rules.state import Source
from ..definitions import Definition
from . import keys, pieces, steps


def check_definitions(
    definitions: Sequence[Definition], kinds: Mapping[str, BlipKind], die_sides: int
) -> None:
    taken, step_count = {*kinds, *map(str.lower, Source.__members__)}, 0
    for count, effect in enumerate(definitions, 1):
        step_count += len(effect.steps)
        is_blank = effect.name in kinds and kinds[effect.name].encounter == Encounter.BLANK
        faults = [
            *keys.of_size(count, step_count),
            *keys.of_name(effect, taken),
            *keys.of_trigger(effect, is_blank),
            *keys.of_uses(effect),
            *keys.of_target(effect),
            *keys.of_roll(effect, die_sides),
            *steps.of_steps(effect, is_blank, die_sides),
        ]
        for key, message in faults[:1]:
            with blamed_on(f"{effect.prefix}.{key}"):
                raise InputError(message)
        pieces.check_holders(effect)
        pieces.check_only(effect, kinds)
        taken.add(effect.name)
