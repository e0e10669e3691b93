"""Random effects: any that the vocabulary allows, with ships and blips to bear them."""

from dataclasses import replace

from sim.games.star_crashers.effect_language.checks import check_definitions
from sim.games.star_crashers.effect_language.definitions import read_definitions
from sim.games.star_crashers.effect_language.names import Names
from sim.games.star_crashers.effect_language.vocabulary import (
    KEYS,
    SKILLS,
    TOKEN_DEEDS,
    TRAITS,
    VERBS,
)
from sim.games.star_crashers.game import GAME
from sim.games.star_crashers.rules.effect_records import Count, Deed, Destination, When, Who
from sim.inputs.errors import InputError
from sim.kit.domains import Domain

OF_EFFECTS = {
    "use",
    "use-on-blip",
    "effect",
    "effect-roll",
    "effect-over",
    "altered",
    "laid",
    "shielded",
    "tokens",
    "guard",
    "remembers",
    "blip-moved",
    "last-round",
}
"""The verbs and events that the printed game never has."""
ABILITIES, BLIPS, RULES = ("alpha", "beta", "gamma"), ("rift", "beacon"), ("law", "custom")
TOKENS = ("ore", "fame")
SOME_TOKENS = {
    "rule.opening": {"when": "game_start", "target": "all ships", "do": "add ore, add fame on you"},
    "token.ore.most": 3,
    "token.fame.held_by": "player",
}
SIGHTS = {
    "rule.sights": {"when": "turn_end", "target": "blip", "within": 2, "do": "credits 1 on you"},
    "rule.sights.only": "probe, black_hole, pirate, salvage",
}
SHIPS = ("fighter", "bomber", "scout", "grappler", "freighter", "cruiser", "carrier")
ENEMIES = ("ambush", "mines", "leviathan", "comet", "probe", "derelict")
LAID = (*BLIPS, *ENEMIES, "salvage", "meteors", "black_hole", "raystorm", "emissary")
SORTS = ("own ship", "rival ship", "ship", "enemy", "ship or enemy")
TRIGGERS = [*(when.name.lower() for when in When), *["action"] * 5, *["always", "flipped"] * 2]
NAMES = {"SHIP": SHIPS, "BLIP": (*LAID, "random"), "ABILITY": ABILITIES}
NAMES["PLACE"] = [place.name.lower() for place in Destination]
KNOWN = Names(SHIPS, LAID, LAID, ABILITIES, TOKENS)
KINDS = {
    kind.name: kind
    for kind in GAME.configure({f"blip.{name}.do": "credits 1" for name in BLIPS}).deck.kinds
}
COUNTED = (*TOKENS, *TOKENS, *(count.name.lower() for count in Count))
PICKS = ("", "", "all ", "all ", "nearest ", "furthest ", "random ")
EACH = ("player", "ship", "target", "kind", "scenery", "ship, target", "player, kind")


def any_step(random, has_roll):
    deed = random.choice(
        [*Deed, *[Deed.ADD] * 3, Deed.MARK, Deed.DISCARD, Deed.ACTIONS, Deed.TELEPORT, Deed.DAMAGE]
    )
    takes, words = VERBS[deed].takes, [deed.name.lower()]
    if deed in TOKEN_DEEDS:
        words += [*([] if deed == Deed.CLEAR else [random.randint(1, 2)]), random.choice(TOKENS)]
    elif isinstance(takes, Domain):
        sizes = (0.5, 1, 2.25) if takes.decimals else (1, 1, 2, 3)
        words.append(random.choice(sizes) * random.choice((1, 1, -1) if takes.low < 0 else (1,)))
    elif takes:
        words.append(random.choice(NAMES[takes]))
    counted = random.choice(("", "their ", "2 ")) + random.choice(COUNTED)
    modifiers = [
        f"on {random.choice(('self', 'that ship', 'other ship', 'marked ship', 'you', 'target'))}",
        f"for {random.choice(('turn', 'round', 'game'))}",
        f"per {random.choice(('success', 'target', counted, counted))}",
        *(
            [f"if {random.choice(('1-2', '3-4', '4', 'any 1', 'no 1', 'doubles'))}"]
            if has_roll
            else []
        ),
    ]
    return " ".join(map(str, [*words, *(each for each in modifiers if random.random() < 0.15)]))


def any_filter(random):
    word = random.choice(
        [
            *(trait.name.lower() for trait in TRAITS),
            "scout",
            "pirate",
            "salvage",
            *(f"{random.randint(1, 2)} {name}" for name in COUNTED),
            "within 1",
            "beyond 0",
        ]
    )
    return random.choice(("", "not ")) + word


def any_effect(random):
    """It may not make sense."""
    has_roll = random.random() < 0.3
    aims = [*SORTS, *SORTS, *(who.name.lower() for who in Who if who != Who.TARGET)]
    sometimes = {
        "target": (0.75, random.choice(PICKS) + random.choice(aims)),
        "within": (0.6, random.choice((0, 1, 2.5))),
        "by": (0.3, random.choice(SORTS)),
        "if": (0.2, any_filter(random)),
        "while": (0.1, any_filter(random)),
        "required": (0.05, False),
        "only": (0.15, any_filter(random)),
        "about": (0.1, any_filter(random)),
        "uses": (0.3, random.randint(1, 3)),
        "per": (0.1, "round"),
        "for_each": (0.2, random.choice(EACH)),
        "takes": (0.15, random.choice((0, 2))),
        "price": (0.1, 1),
        "from_round": (0.1, 2),
        "every": (0.1, 2),
        "roll.dice": (has_roll, random.choice((1, 2, 3, *SKILLS, "that roll", "ore", "damage"))),
        "roll.needs": (0.4 * has_roll, random.randint(2, 4)),
        "roll.against": (0.3 * has_roll, random.choice((1, 2, "target"))),
        "otherwise": (0.4 * has_roll, any_step(random, False)),
    }
    assert {*sometimes, "when", "do"} == set(KEYS)
    effect = {key: value for key, (chance, value) in sometimes.items() if random.random() < chance}
    if effect.get("for_each") == "scenery":
        effect["if"] = random.choice(("by scenery", "by planet", "by asteroid"))
    steps = [any_step(random, has_roll) for _ in range(random.choice((1, 1, 2, 3)))]
    return effect | {"when": random.choice(TRIGGERS), "do": ", ".join(steps)}


def any_effects(random):
    """Settings with three abilities, two blips and two house rules, all of which make sense."""
    settings = (
        SOME_TOKENS
        | (SIGHTS if random.random() < 0.2 else {})
        | {"token.fame.held_by": random.choice(("player", "all"))}
    )
    for heading, names in {"ability": ABILITIES, "blip": BLIPS, "rule": RULES}.items():
        for name in names:
            settings |= _allowed_effect(random, f"{heading}.{name}")
    for ship in SHIPS:
        settings[f"ship.{ship}.abilities"] = random.sample(ABILITIES, random.randint(0, 2))
    settings[f"blip.{random.choice(ENEMIES)}.abilities"] = random.choice(ABILITIES)
    settings |= {f"blip.{BLIPS[1]}.hits": 2} if random.random() < 0.3 else {}
    settings[f"blip.{BLIPS[0]}.abilities"] = random.sample(ABILITIES, random.randint(0, 1))
    return settings | {
        f"blip.{name}.{key}": random.randint(low, high)
        for name in BLIPS
        for key, low, high in (("count", 3, 12), ("pays", 0, 1))
    }


def _allowed_effect(random, prefix):
    while True:
        effect = {f"{prefix}.{key}": value for key, value in any_effect(random).items()}
        try:
            (read,) = read_definitions(effect, KNOWN)
            held = replace(read, tokens={"ore": "piece", "fame": "player"})
            check_definitions([held], KINDS, die_sides=4)
        except InputError:
            continue
        return effect
