"""The game in which values are measured, into which no typed price can leak.

A figure's points steer the bots, which guard a dear marine and hunt a dear alien. So all of the
figures that are being valued play at one price, and the other side's at the rulebook's. The
missions are put into the rulebook's points too, and the values come back into the user's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sim.experiment.context import rule_value
from sim.inputs.settings import overlay
from sim.kit.contract import Setup

from ...game import make_setup
from ...kinds import MAX_POINTS
from ...profiles import PROFILE_TABLE, Profile, stock_profiles
from ...setups import CrusadeSetup, Settings

USUAL_MARINE, USUAL_ALIEN = 8, 5
"""The mean points of a figure in the rulebook's 40-point squad, and of a blip in its box."""
ANY_SQUAD = {"any_squad": True}
MISSIONS = ("primary_points", "secondary_points")


def profiles_of(setup: Setup) -> Sequence[Profile]:
    assert isinstance(setup, CrusadeSetup)
    return setup.profiles


def rulebook_points(profile: Profile) -> int:
    """Of the figure whose part it plays."""
    return stock_profiles()[profile.like].points


def unpriced(
    setup: Setup, profiles: Sequence[Profile], *, aliens: bool, changes: Mapping[str, object]
) -> Setup:
    """With these profiles. `aliens` says which side is being valued."""
    flat = USUAL_ALIEN if aliens else USUAL_MARINE
    table = [
        replace(each, points=flat if each.is_alien == aliens else rulebook_points(each))
        for each in profiles
    ]
    kept = {key: value for key, value in setup.settings.items() if not PROFILE_TABLE.is_key(key)}
    missions = {
        key: min(MAX_POINTS, round(rule_value(setup, key) / setup.currency)) for key in MISSIONS
    }
    return make_setup(Settings.read(overlay(kept, {**ANY_SQUAD, **missions, **changes}), table))
