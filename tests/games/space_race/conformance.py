"""For the suite that every game passes."""

import random

from sim.engine.records import copy_into
from sim.engine.streams import key_for
from sim.games.space_race.driver import begin, choose
from sim.games.space_race.rules.pieces import SCOUT
from sim.games.space_race.rules.state import Step
from sim.games.space_race.rules.turn import apply

CONDITIONS = [
    {},
    {
        "landing_order": "second-team",
        "leash_from": "move",
        "winners_go_free": True,
        "mines_stop": False,
        "ability_points": "accumulate",
        "hidden_mines": True,
        "ambush": True,
    },
    {
        "landing_order": "alternating",
        "jumps": "first-arrival",
        "shrinking_pool": True,
        "ability_points": "this-round",
        "mine_series": True,
        "mines_on_path": True,
        "asteroids": "5,6,23",
    },
    {
        "asteroids_stop": False,
        "orders": "open",
        "disabled_miss_combat": True,
        "forward_only": True,
        "colony": 25,
        "throw_skill": 0.6,
    },
]


def choices_with_secrets_changed(setup, bot, seed):
    match, other, chance = setup.new_match(), setup.new_match(), random.Random(seed)
    for mind in match.minds:
        mind.style = setup.style(setup.bot(bot))
    begin(match, key_for(seed), 0, [[1, 1, 1]] * 2)
    game = match.game
    while game.table.step != Step.OVER:
        seat = game.table.seat
        copy_into(other, match)
        scramble(other.game, 1 - seat, chance)
        action = choose(match, seat)
        yield action, choose(other, seat)
        apply(game, action)


def scramble(game, enemy, chance):
    secrets, colony = game.secrets[enemy], game.table.rules.colony
    secrets.goals = [chance.randrange(colony) for _ in secrets.goals]
    secrets.uses, secrets.laying = chance.randrange(32), chance.randrange(colony)
    secrets.bank, secrets.saved = chance.randrange(8), chance.randrange(8)
    if game.table.teams[enemy].ships[SCOUT].cloaked:
        secrets.scout = chance.randrange(colony)
    if game.table.rules.hidden_mines and not game.table.teams[enemy].mine_sprung:
        secrets.mine = chance.randrange(colony)
    for stream in (game.throws, *game.mine_throws, *game.flips):
        stream.a = chance.getrandbits(32) | 1
