"""A game's event log as sentences, and as scenes for its page to draw."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from sim.games.space_crusade.options.common import SKIRMISH
from sim.page.story import Story


def narrate(log: Sequence[Mapping[str, Any]]) -> Story:
    teller = "skirmish" if log[0]["mode"] == SKIRMISH else "boarding"
    story: Story = import_module(f"{__name__}.{teller}").narrate(log)
    return story
