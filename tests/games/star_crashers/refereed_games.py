"""Games for the referee: random rules, and a designer's own ships and blips."""

from hypothesis import strategies as st

from sim.kit.catalogue import find_game
from tests.games.star_crashers.random_effects import any_effects
from tests.games.star_crashers.schedules import random_games

SCENARIOS = ("none", "prison-break", "graveyard", "hostile-takeover", "nebula")
SWITCHES = (
    *("galleon_of_death", "goodwill", "adversity", "advanced_blips", "crippled_moves"),
    *("bonus_against_rams", "bomber_rams", "start_aboard", "loop_caps", "nebula_bans_cruisers"),
)
CHOICES = {
    **dict.fromkeys(SWITCHES, (False, True)),
    "turn_order": ("fixed", "rotating", "alternate-ships", "trailer-first", "snake"),
    "short_first_turns": (0, 0, 1, 2),
    "tie_break": ("shared", "later-seat", "fewest-hits", "most-flips"),
    "credits_to_win": (0, 0, 0, 5),
    "rounds_to_play": (0, 0, 0, 4),
    "die_sides": (6, 6, 6, 4, 8, 12),
    "starbase_repair": ("action", "free"),
    "ram_cost": ("move", "move-and-attack"),
    "pirate_range": ("short", "long"),
    "one_die_shot": ("reduced", "floor"),
    "leviathan_escapes": ("enemy-turn", "any-ram"),
    "cripple_repair": ("one-die", "per-success"),
    "team_fleets": ("separate", "shared"),
    "station_fire": ("spread", "focused"),
    "pirate_models": (4, 0, 1, 8),
    "wreck_models": (9, 1),
    "points": (3, 4, 5, 7),
    "blip_count": (4, 8, 14),
    "stick": (8, 6, 10.5),
    "scenery": (6, 0, 3),
    "table_length": (60, 48),
}
DICE = [("highest", "one"), ("highest", "per-die"), ("sum", "one")]
DICE += [("next-highest", "one"), ("next-highest", "per-die")]
FIGURES = {
    **dict.fromkeys(("ambush", "leviathan", "mines", "comet"), ("dice", "hits", "pays")),
    **dict.fromkeys(("black_hole", "emissary", "raystorm", "salvage", "survivor"), ("pays",)),
    **dict.fromkeys(("meteors", "probe"), ("dice", "pays")),
    "derelict": ("dice", "hits", "pays", "sells", "keeps"),
}
NEVER_DEALT = {
    "prisoners": ("dice", "pays"),
    "exit": ("pays",),
    "station": ("dice", "hits", "pays"),
    "galleon": ("dice", "hits"),
}
SKILLS = ("shoot", "defend", "ram", "repair", "escape")


def play(settings, bots, seed, ships=None):
    """The outcome and the log of one game."""
    setup = find_game("star-crashers").configure(settings, ships)
    return setup.watch(random_games(setup, 1, bots, seed))


def any_settings(random, scenario):
    settings = {key: random.choice(values) for key, values in CHOICES.items()}
    players = random.randint(2, 4)
    settings |= {"scenario": scenario, "players": players}
    settings["teams"] = players == 4 and random.choice((False, True))
    settings["dice"], settings["hits"] = random.choice(DICE)
    if random.choice((False, True)):
        settings["seat_credits"] = [random.randint(0, 3) for _ in range(players)]
    for name in random.sample(list(FIGURES), random.randint(0, 2)):
        settings[f"deck.{name}"] = 15
    figures = FIGURES | NEVER_DEALT
    changed = random.sample(list(figures), random.randint(0, 3))
    for name in ("whale", "kraken")[: random.randint(0, 2)]:
        like = random.choice(list(FIGURES))
        settings |= {f"blip.{name}.like": like, f"deck.{name}": 8}
        figures[name] = FIGURES[like]
        changed.append(name)
    if random.random() < 0.3:
        faces = ("repair_on", "escape_on", "galleon_on", "avast_on")
        settings |= {key: random.randint(3, settings["die_sides"]) for key in faces}
    for name in random.sample(
        ("ambush", "leviathan", "mines", "probe", "comet"), random.randint(0, 2)
    ):
        settings[f"blip.{name}.speed"] = random.choice((0.5, 1.5))
        settings |= {} if name == "comet" else {f"blip.{name}.actions": random.choice((1, 3))}
    for name in changed:
        for figure in figures[name]:
            settings[f"blip.{name}.{figure}"] = random.randint(int(figure in ("dice", "hits")), 4)
    return settings


def any_ships(random):
    """The text of a ships file."""
    rows = [f"type,points,dice,trans,{','.join(SKILLS)},rerolls,scan,speed,range,actions,hull"]
    for name in random.sample(("Corvette", "Tug", "Monitor", "Cruiser"), random.randint(1, 3)):
        dice = random.randint(1, 4)
        bonuses = [random.randint(-dice + (skill != "shoot"), 2) for skill in SKILLS]
        rerolls = " ".join(random.sample(SKILLS, random.randint(0, 5)))
        cost, berths = random.choice((1, 1.5, 2)), random.choice(("*", 0, 1, 3))
        cells = name, cost, dice, berths, *bonuses, rerolls, random.choice(("yes", "no"))
        cells += (*random.choices(("", "", 0.5, 1.75), k=2), *random.choices(("", "", 1, 3), k=2))
        rows.append(",".join(map(str, cells)))
    return "\n".join(rows)


def any_game(random, scenario):
    """Settings, bots, a seed, and the text of a ships file if there is one."""
    settings = any_settings(random, scenario)
    bots = random.sample(("greedy", "tactician", "random"), random.randint(1, 3))
    settings["round_cap"] = random.choice((8, 15) if "random" in bots else (15, 30))
    ships = any_ships(random) if random.choice((False, True)) else None
    return settings, bots, random.randint(0, 10**6), ships


def any_game_with_effects(random, scenario):
    settings, *others = any_game(random, scenario)
    return settings | any_effects(random) | {"round_cap": 8}, *others


def games_of(scenario):
    return st.randoms(use_true_random=True).map(lambda random: any_game(random, scenario))
