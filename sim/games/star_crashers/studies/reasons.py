"""Why one fleet earns more than another: its credits by cause, its blips and its lost actions."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.reasons import Reason, Reasons
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes

from ..game import StarCrashersSetup

ENEMIES = ("ambush", "leviathan", "mines", "comet", "creature", "prisoners")
CAUSES = {
    "fighting": (*ENEMIES, "loot_recovered"),
    "traps": ("black_hole", "raystorm"),
    "salvage": ("salvage",),
    "errands and finds": ("emissary", "survivor", "markers", "meteors", "probe", "exit"),
    "derelicts": ("derelict", "derelicts_sold", "derelicts_kept"),
    "repairs": ("station_repairs", "goodwill"),
    "the station": ("station",),
    "ships saved": ("ships_saved",),
    "plunder": ("plunder",),
    "looters": ("looted",),
    "the comet's tax": ("comet_tax",),
    "a head start": ("seat",),
}
"""Sources that one skill earns go together, since a die to shoot is spread over many enemies."""
MEANINGS = {
    "fighting": "Fighting is all that enemies pay, with any loot won back.",
    "traps": "Traps are black holes and raystorms, which pay for an escape or a rescue.",
    "errands and finds": "Errands and finds need no skill: delivering an Emissary, picking up "
    "a Survivor's marker, meeting meteors and the like.",
    "repairs": "Repairs are those of the station, and of rivals, in the variant that pays for it.",
    "the station": "The station pays for hits on it, and for reactivating it.",
    "looters": "Looters take credits away, so that figure is below zero.",
}


def _detail(name: str, outcomes: Outcomes) -> NDArray[Any]:
    return outcomes.details[name]


REACHED = Reason(
    "blips reached",
    partial(_detail, "reached"),
    "A player reaches a blip by flipping, entering or working on it.",
    "reaches {} blips",
)
LOST = (
    Reason(
        "actions lost to damage",
        partial(_detail, "lost_to_damage"),
        "Damage costs all of a crippled ship's actions, and those spent mending the fleet.",
        "loses {} actions to damage",
    ),
    Reason(
        "actions lost to traps",
        partial(_detail, "lost_to_traps"),
        "A trap costs all of a trapped ship's actions, and those spent on rescues.",
        "loses {} actions to traps",
    ),
)


def reasons_under(setup: Setup) -> Reasons:
    """A designer's blip goes with the one that it is like. Their other sources stand alone."""
    assert isinstance(setup, StarCrashersSetup)
    cause_of = {source: cause for cause, sources in CAUSES.items() for source in sources}
    like = {kind.name: kind.like for kind in setup.deck.kinds if kind.like}
    grouped: dict[str, list[str]] = defaultdict(list, {cause: [] for cause in CAUSES})
    for source in dict.fromkeys(setup.sources):
        alone = f"“{source.replace('_', ' ')}”"
        grouped[cause_of.get(like.get(source, source), alone)].append(source)
    sources = [
        Reason(cause, partial(_credits, each), MEANINGS.get(cause, ""))
        for cause, each in grouped.items()
    ]
    return Reasons(sources, LOST, REACHED, "by reaching more blips")


def _credits(sources: Sequence[str], outcomes: Outcomes) -> NDArray[Any]:
    return np.asarray(sum(outcomes.seats[f"credits_{source}"] for source in sources))
