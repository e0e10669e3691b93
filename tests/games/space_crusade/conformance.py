"""For the suite that every game passes."""

import random
from dataclasses import replace

import numpy as np

from sim.engine.records import copy_into
from sim.engine.streams import key_for
from sim.games.space_crusade.boarding.bots.mind import Mind
from sim.games.space_crusade.boarding.driver import begin, choose
from sim.games.space_crusade.boarding.rules.rulebook import NOTHING
from sim.games.space_crusade.boarding.rules.state import Step
from sim.games.space_crusade.boarding.rules.turn import apply
from sim.games.space_crusade.kinds import BLIP_KINDS
from tests.games.space_crusade.skirmish import conformance as skirmish

CONDITIONS = [
    {},
    {
        "players": 3,
        "chaos_ship": True,
        "d100_gap": "nothing",
        "d100_special": "genestealer",
        **dict.fromkeys(("false_alarms", "found_items", "triple_auto_defence", "overwatch"), True),
        "rank": 4,
        "badges": 4,
        "alien_rank": 4,
        "marks": 3,
        "turned_events": 1,
        **dict.fromkeys(("doors_stay_open", "friendly_fire", "stragglers_lost"), False),
        "split_alien_score": True,
    },
    {
        **dict.fromkeys(("dungeon", "time_pressure", "found_items", "any_squad"), True),
        "dungeon_tiles": 6,
        "lurking": False,
        "melee_ignores_armour": False,
        "squad": "axe commander, plasma gun, tarantula, dreadnought, marine",
    },
    {
        "mode": "open-battle",
        "players": 4,
        "crowd": 6,
        "shooting_range": 9,
        **dict.fromkeys(("dummies", "equipment_blips", "slow_heavies"), True),
        "alien_rank": 3,
        "marks": 2,
        "approach_attacks": False,
        "overwatch_arc": 90,
    },
    {
        "mode": "open-battle",
        "campaign": True,
        "campaign_cap": 2,
        "rank": 3,
        "chapters": "eldar + ultramarines",
        "primary": "ork",
        "primary_points": 120,
    },
    *skirmish.CONDITIONS,
]
PLAYTHROUGHS = {
    "solo": "replay 0 --game space-crusade",
    "solo-greedy": "replay 0 --game space-crusade --bot greedy",
    "open-battle": "replay 0 --game space-crusade --set mode=open-battle --bot greedy",
    "skirmish": "replay 0 --game space-crusade --set mode=skirmish",
}
MOST_CHOICES = 400


def choices_with_secrets_changed(setup, bot, seed):
    if setup.options.mode == "skirmish":
        yield from skirmish.choices_with_secrets_changed(setup, bot, seed)
        return
    match, chance, twin = setup.new_match(), random.Random(seed), Mind()
    game, table = match.game, match.game.table
    for mind in match.minds:
        mind.style = setup.style(setup.bot(bot))
    begin(
        match,
        key_for(seed),
        0,
        setup.engine_rosters(np.array([s.units for s in setup.sides])).tolist(),
    )
    for _ in range(MOST_CHOICES):
        if table.step == Step.OVER:
            return
        _check_nothing_shows(table)
        copy_into(twin, match.minds[table.seat])
        action, secrets = choose(match, table.seat), game.secrets.under
        game.secrets.under = chance.choices(range(BLIP_KINDS), k=len(secrets))
        yield action, choose(replace(match, minds=[twin] * setup.seats), table.seat)
        game.secrets.under = secrets
        apply(game, action)


def _check_nothing_shows(table):
    """A bot is handed only the table, so it can peek only at what the rules leave there."""
    for blip in (table.figures[who] for who in table.blips.members[: table.blips.count]):
        assert blip.is_known or (blip.kind, blip.arms, blip.points) == (NOTHING, NOTHING, 0)
    for card in table.cards[: table.card_count]:
        assert card.is_known or not card.face_down or (card.kinds, card.alive) == (0, 0)
