"""What each scenario changes at set-up, as data. What it changes in play is in rules/scenarios."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .options import Options


@dataclass(frozen=True)
class ScenarioSetUp:
    """What one scenario changes before the first turn."""

    defaults: Mapping[str, object] = field(default_factory=dict)
    extra_blips: int = 0
    """For each player."""
    treats: Mapping[str, str] = field(default_factory=dict)
    """Blips that are played as others."""
    must_deal: str = ""
    needs: str = ""
    """A blip without which the scenario would change nothing."""
    bans: tuple[str, ...] = ()
    switches: Mapping[str, bool] = field(default_factory=dict)
    """Fields of the engine's `Rules`."""


SCENARIOS = {
    "none": ScenarioSetUp(),
    "prison-break": ScenarioSetUp(treats={"ambush": "prisoners"}, needs="ambush"),
    "graveyard": ScenarioSetUp(
        defaults={"points": 5}, extra_blips=2, treats={"salvage": "derelict"}
    ),
    "hostile-takeover": ScenarioSetUp(
        must_deal="comet", switches={"armoured_station": True, "salvaged_ammunition": True}
    ),
    "nebula": ScenarioSetUp(
        treats={"salvage": "wreck", "raystorm": "exit"},
        must_deal="exit",
        bans=("Battleship", "Carrier", "Destroyer", "Bomber"),
        switches={"starbase_repairs": False, "derelicts_kept_pay": False, "hiding": True},
    ),
}

WRECKS = (("Bomber", 3, 1), ("Cruiser", 4, 1), ("Battleship", 5, 2), ("Carrier", 6, 2))
"""Each ship, the highest roll that finds it, and the hits to mend before it can be activated."""


def ban_on(ship: str, options: Options) -> str:
    """Why no fleet may start with this ship, or nothing."""
    bans = {name.casefold() for name in SCENARIOS[options.scenario].bans}
    if ship.casefold() in bans:
        return f"scenario={options.scenario} bans it from starting fleets"
    if ship.casefold() == "cruiser" and "destroyer" in bans and options.nebula_bans_cruisers:
        return (
            f"scenario={options.scenario} bans a Destroyer, which we read as the Cruiser "
            "(nebula_bans_cruisers=false allows it)"
        )
    return ""
