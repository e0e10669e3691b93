"""The estimates of Star Crashers' own studies, as `diff` compares them."""

from sim.commands.figures import (
    AMOUNT,
    EACH_METRIC,
    RATIO,
    SHARE,
    Figure,
    effect_figures,
    judged_figure,
    win_share_figure,
)
from sim.commands.runs import PLAYERS, cell

BY_PATIENCE = "set by when the bot tires of raiding"
_OF_EACH_BLIP = {"credits": "credits", "looted": "loot", "hits": "hits", "minutes": "minutes"}
FIGURES = (
    Figure("counts", EACH_METRIC, "{metric} with {blip_count} blips"),
    Figure("counts_by_players", EACH_METRIC, "{metric} with {players} players, {blip_count} blips"),
    judged_figure(
        "scaling",
        "size",
        "the shift in {metric} with {players} players, {blip_count} blips",
        RATIO,
        cell("against", "another number of players to compare with"),
    ),
    Figure("endings", "share", "the share of games that end {meaning}", SHARE),
    *(
        Figure("blips", c, f"the {noun} of each {{blip}}", AMOUNT)
        for c, noun in _OF_EACH_BLIP.items()
    ),
    judged_figure("favours", "favour", "the favour that {blip} shows {ship}", RATIO),
    Figure("adversity", "baseline", "{metric} without Adversity"),
    Figure("adversity", "restrained", "{metric} under Adversity, with restraint"),
    Figure("adversity", "uncapped", "{metric} under Adversity, with no cap on looting"),
    Figure("adversity", "raiding", "{metric} under Adversity, with raiders", note=BY_PATIENCE),
    win_share_figure("raiding", "a raider among restrained players", PLAYERS),
    Figure("raiding", "outlasts", "the share of raiders' games that outlast their patience", SHARE),
    Figure("galleon", "appears", "the share of games with the Galleon", SHARE),
    *effect_figures(
        "galleon_effects",
        "{metric} where the Galleon would come",
        "the Galleon's effect on {metric} when it comes",
    ),
    *effect_figures(
        "galleon_overall", "{metric} without the Galleon", "the Galleon's effect on {metric}"
    ),
)
