"""The words that effects are written in, with their meanings. The reference is made from them."""

from typing import NamedTuple

from sim.kit.domains import SWITCH, Domain, choice, number, text, whole

from ..rules.effect_records import (
    LONGEST_CHAIN,
    MAX_BOOSTS,
    MAX_BROUGHT,
    MAX_PENDING,
    MAX_TALLIES,
    MOST_COUNTED_DICE,
    PLANET,
    Count,
    Deed,
    Each,
    Trait,
    When,
    Who,
)
from ..rules.pieces import A_STICK
from ..rules.ranges import SLOWEST
from ..rules.state import MOST_ACTIONS

ABILITY, BLIP, RULE = "ability", "blip", "rule"
"""The headings under which an effect can stand."""
TOKEN = "token"
DO, OTHERWISE = "do", "otherwise"
FILTERS = ("if", "while", "about", "only")

TRIGGERS = {
    When.ACTION: "A player chooses to use it. On a blip or an enemy, any ship beside it may",
    When.ALWAYS: "It holds for as long as the target is within reach",
    When.GAME_START: "Before the first turn",
    When.TURN_START: "As a player's turn starts: for a ship, its own player's",
    When.TURN_END: "As that turn ends",
    When.GAME_END: "Before the scores are counted",
    When.ENEMY_TURN: "Once a round, before the enemies act",
    When.ROUND_END: "Once a round, after they have",
    When.FLIPPED: "A ship flips a blip. On a blip: that blip is flipped or laid",
    When.RESOLVED: "A ship deals with a blip. On a blip: that blip is dealt with",
    When.MOVED: "A ship has made a move",
    When.SHOT: "A ship has shot",
    When.RAMMED: "A ship has rammed",
    When.MISSED: "A ship's shot or ram fails",
    When.DEFENDED: "A shot or ram at a ship fails",
    When.HIT_DONE: "A ship does damage",
    When.HIT_TAKEN: "A ship takes damage",
    When.CRIPPLED: "A ship is crippled, or an enemy destroyed",
    When.KILL: "A ship destroys an enemy, or cripples another ship",
    When.REPAIRED: "A ship's repair action succeeds",
    When.FAILED: "A ship's roll to repair, salvage, rescue or escape fails",
    When.ATTACKING: "A ship is about to shoot or ram. It can change that roll's dice, and tokens",
    When.DEFENDING: "A ship is about to be shot at or rammed. Likewise",
}
ABOUT_TRIGGERS = (
    "Left unset, it is `action` for an ability and `flipped` for a blip. An effect that is set off "
    "waits until that action, or that enemy's turn, is over. Events count in the order in which "
    "they happen, with `hit done` before `hit taken`. For one event, several go off in turn: "
    "abilities, "
    "then blips, then house rules, each by the alphabet. Each sees the tokens that the last left, "
    "but an ability that is gained waits for the next event. It is never optional: for a choice, "
    "make it an action with `takes = 0`, which a ship may use even after its last action, unless "
    "it was crippled for that one.",
    "A ship's ability is set off by that ship alone, unless `by` names a sort of ship `within` "
    "reach. A house rule is set off by any player's ship, unless `by` is `enemy`. On a blip or a "
    "rule, the triggers of turns and of the game come once for each player, who is then `you`, and "
    "`ship` means theirs. Otherwise a blip belongs to whoever found or laid it.",
    "A ship that is crippled or carried has no `action` or `always` abilities, except for a "
    'cripple those with `if = "crippled"`. A wreck or a taken ship has no abilities at all.',
)
TARGETS = {
    Who.SELF: "The ship or blip that has the effect",
    Who.THAT_SHIP: "The ship that set it off, such as a blip's finder",
    Who.OTHER_SHIP: "The other in that attack or repair: the victim, attacker or patient",
    Who.MARKED_SHIP: "The one that `self` remembers: the last that it did `mark`, or else the ship "
    "that found, laid or launched it",
    Who.OWN_SHIP: "One of yours or your partner's",
    Who.RIVAL_SHIP: "Another player's",
    Who.SHIP: "Any player's",
    Who.ENEMY: "A pirate, monster, minefield, comet, derelict or taken ship",
    Who.SHIP_OR_ENEMY: "Either",
    Who.BLIP: "A face-down blip, to scan, flip or move. With kinds in `only`, a face-up one of "
    "those, "
    "to be near: give each step an `on`",
    Who.YOU: "The player whose effect it is",
    Who.RIVAL: "Each other player, partners apart",
    Who.PLAYER: "Each player",
    Who.LEADER: "Each player with the most credits, unless all are level",
    Who.TRAILER: "Each player with the fewest credits, unless all are level",
    Who.NEXT_PLAYER: "The player on your left",
}
ABOUT_TARGETS = (
    "Left unset, it is the ship that set the effect off, or else `self`. A sort of ship never "
    "includes `self`. Put `all`, `nearest`, `furthest` or `random` before it: otherwise an "
    "action's is chosen by the "
    "player, `always` covers all, and any other takes the nearest. An effect with no target does "
    "not go off, and spends no use or price.",
    "Reach needs no line of sight, unless `only` says `in sight`. It passes into no trap and "
    "reaches no carried ship, unless the "
    "effect has `free`, or has no `within` and does no harm.",
)
SYNONYMS = {
    Who.SELF: ("itself", "this_ship", "this_blip"),
    Who.THAT_SHIP: ("finder", "user"),
    Who.OTHER_SHIP: ("other", "attacker", "victim"),
    Who.MARKED_SHIP: ("marked",),
    Who.NEXT_PLAYER: ("left_player", "player_on_your_left"),
    Who.OWN_SHIP: ("friend", "friendly_ship"),
    Who.ENEMY: ("enemy_ship",),
    Who.SHIP_OR_ENEMY: ("ships_or_enemy", "ships_and_enemy", "ship_and_enemy"),
}
THE_BEARER = "the one with this effect"
TRAITS = {
    Trait.DAMAGED: "is damaged",
    Trait.CRIPPLED: "is crippled",
    Trait.TRAPPED: "is trapped",
    Trait.DOCKED: "is beside the starbase",
    Trait.BY_SCENERY: "is beside scenery",
    Trait.BY_PLANET: f"is beside a planet (scenery {2 * PLANET:g} inches or more across)",
    Trait.BY_ASTEROID: f"is beside an asteroid (scenery under {2 * PLANET:g} inches across)",
    Trait.ALONE: "is more than a stick from the rest of its fleet",
    Trait.SMALL: "is small",
    Trait.CARRYING: "is carrying a ship or an Emissary",
    Trait.MOVED: "has moved since its turn began",
    Trait.ATTACKED: "has attacked since its turn began",
    Trait.LEADING: "is the leader's",
    Trait.TRAILING: "is the trailer's",
    Trait.OUT_OF_BLIPS: "is out of blips to flip",
    Trait.IN_SIGHT: f"is in sight of {THE_BEARER}",
    Trait.BIGGER: f"is bigger, in base dice, than {THE_BEARER}",
    Trait.SMALLER: f"is smaller, in base dice, than {THE_BEARER}",
    Trait.SELF: f"is {THE_BEARER}",
    Trait.MARKED: f"is marked by {THE_BEARER}",
    Trait.OWN_SHIP: "is yours or your partner's",
    Trait.RIVAL_SHIP: "is a rival's",
    Trait.ENEMY: "is an enemy",
}


class Countable(NamedTuple):
    one: str
    several: str
    held_by: str


COUNTS = {
    Count.DAMAGE: Countable("hit of damage", "hits of damage", "piece"),
    Count.DICE: Countable("base die", "base dice", "piece"),
    Count.PASSENGERS: Countable("ship or Emissary aboard", "ships or Emissaries aboard", "piece"),
    Count.LOOT: Countable("credit of loot", "credits of loot", "piece"),
    Count.CREDITS: Countable("credit", "credits", "player"),
    Count.FLEET_SHIPS: Countable("ship in play", "ships in play", "player"),
    Count.HIDDEN_BLIPS: Countable("face-down blip", "face-down blips", "all"),
}

ABOUT_TRAITS = (
    "`if`, `while`, `about` and `only` each take a list of these words, which must all hold, "
    "and of types "
    "of ship and kinds of blip, of which any will do. Put `not` before a word to deny it, as in "
    '`only = ["damaged", "not small"]` or `about = ["pirate", "leviathan"]`.',
    "They count tokens too: `ore` is at least one, `2 ore` at least two, `no ore` none, and "
    "`not 3 ore` fewer than three. `within 2` and `beyond 2` ask how many sticks it is from "
    "`self`.",
)

STICKS = number(0, 20, step=0.25, decimals=2)
_CHANGE, _STICKS_MORE = whole(-12, 12), number(-10, 10, step=0.25, decimals=2)
SHIP_NAME, BLIP_NAME, ABILITY_NAME, PLACE = "SHIP", "BLIP", "ABILITY", "PLACE"


class Verb(NamedTuple):
    meaning: str
    takes: Domain | str | None = None
    """A number, the sort of name that follows it, or nothing."""


TOKEN_DEEDS = (Deed.ADD, Deed.REMOVE, Deed.CLEAR)
"""Each is followed by a kind of token too."""


VERBS = {
    Deed.CREDITS: Verb("Its player earns that many, or with a minus loses them", whole(-100, 100)),
    Deed.STEAL: Verb("You take credits from its player, or from a pirate's loot", whole(0, 100)),
    Deed.ATTACK: Verb("A shot of that many dice at it, whatever lies between", whole(0, 12)),
    Deed.FIRE: Verb("`self` shoots at it with its own dice, by the usual rules of range and sight"),
    Deed.CRASH: Verb("`self` rams it, if they are side by side"),
    Deed.DAMAGE: Verb("It takes hits, with no roll", whole(0, 100)),
    Deed.REPAIR: Verb("It has hits mended, crippled or not", whole(0, 100)),
    Deed.SHIELD: Verb("It ignores its next hits. Shields do not add up", whole(0, 12)),
    Deed.ACTIONS: Verb("It has more actions or fewer: now if it can, or else next turn", _CHANGE),
    Deed.FREE_MOVE: Verb("If it is acting, it may at once move that many sticks for free", STICKS),
    Deed.PUSH: Verb("It goes that many sticks directly away from `self`", STICKS),
    Deed.PULL: Verb("It goes that many sticks towards `self`", STICKS),
    Deed.MOVE: Verb("`self` goes that many sticks towards it", STICKS),
    Deed.DRIFT: Verb("It goes that many sticks in a random direction", STICKS),
    Deed.TELEPORT: Verb(
        "It jumps to `random`, `starbase`, `self`, `target`, `corner` (the furthest), `edge` (the "
        "nearest), `twin` (the furthest other piece like "
        "`self`) or `blip` (the face-down one furthest from all ships); `swap` changes places",
        PLACE,
    ),
    Deed.SCAN: Verb("You look at the blip"),
    Deed.FLIP: Verb("The blip turns face up from afar. A rulebook blip attacks and traps nobody"),
    Deed.FREE: Verb("Its trap ends, and pays as for a rescue. It stays where it is"),
    Deed.LAY: Verb(
        "A face-up blip of that kind, or with `random` of any, appears where it stands", BLIP_NAME
    ),
    Deed.LAUNCH: Verb("A new ship of yours appears where it stands", SHIP_NAME),
    Deed.GAIN: Verb("It gets that ability", ABILITY_NAME),
    Deed.LOSE: Verb("It loses that ability", ABILITY_NAME),
    Deed.DISCARD: Verb("`self` leaves the game, unless `on` names another"),
    Deed.MARK: Verb("`self` remembers it as its `marked ship`. `mark on self` forgets"),
    Deed.END: Verb(
        "The game ends after that many more rounds. With 0, this is the last", whole(0, 20)
    ),
    Deed.ADD: Verb("It gets tokens of a kind that you name in one word: `add 1 ore`", whole(0, 99)),
    Deed.REMOVE: Verb("It loses that many: `remove 2 ore`", whole(0, 99)),
    Deed.CLEAR: Verb("It loses them all: `clear ore`"),
    Deed.DICE: Verb(
        "More dice, or fewer, to shoot, defend, ram, board, repair and escape. Its hits stay "
        "the same",
        _CHANGE,
    ),
    Deed.SHOOT: Verb("Likewise, only to shoot", _CHANGE),
    Deed.DEFEND: Verb("Only to defend", _CHANGE),
    Deed.RAM: Verb("Only to ram", _CHANGE),
    Deed.REPAIR_DICE: Verb("Only to repair, salvage or rescue", _CHANGE),
    Deed.ESCAPE: Verb("Only to escape", _CHANGE),
    Deed.SPEED: Verb("Sticks added to each move", _STICKS_MORE),
    Deed.RANGE: Verb("Sticks added to its short range", _STICKS_MORE),
    Deed.HULL: Verb("More hits to cripple it, for the rest of the game", whole(0, 12)),
    Deed.HIDE: Verb("Enemies do not go for it, and no player may shoot or ram it"),
    Deed.LURE: Verb("Enemies within that many sticks go for it first", STICKS),
    Deed.GUARD: Verb("It takes the shots aimed at friends within that many sticks", STICKS),
    Deed.REROLL: Verb("It may reroll a die in every roll, unless it already may"),
    Deed.NO_SHOTS: Verb("It may not shoot"),
    Deed.NO_RAMS: Verb("It may not ram"),
    Deed.EASY_REPAIR: Verb("It needs a face that much lower to repair, salvage or rescue", _CHANGE),
    Deed.EASY_ESCAPE: Verb("Likewise, to escape", _CHANGE),
}
MODIFIERS = {
    "on": "`on self`, `on that ship`, `on other ship`, `on marked ship` or `on you`: done once "
    "to that one instead",
    "per": "`per success`, `per target`, `per ore` (the tokens of `self`) or `per their ore` "
    "(the target's) multiplies the number. `per 3 ore` counts whole threes",
    "for": "`for turn`, `for round` (the default) or `for game`: how long a changed figure lasts",
    "if": "`if 1-2` or `if 6`: only when the roll's best die shows that, success or not. `if "
    "any 1`, `if no 1` and `if doubles` look at every die",
}

ABOUT_STEPS = (
    "A step's number is the setting `do.VERB`, or `do.VERB_2` for a second of the same verb. "
    "Changes to figures add up, and `for round` lasts until the present player's next turn. A step "
    "with no `if` is done only when the roll succeeds, so for a table of outcomes give each an "
    "`if`.",
    "However many dice a ship loses, it rolls at least one to defend, ram, repair or escape. With "
    "none left to shoot, it has no shot.",
    "`attack` and `damage` need no `adversity`, and hits on enemies pay as usual. A push stops at "
    "scenery and at the edge. Nothing moves the starbase, the comet, the probe or a trapped ship. "
    "A ship that lays a blip is not attacked by it at once, but one that set off a blip or rule "
    "is, and counts as having flipped it. A blip's own `flipped` effect goes off when it is laid, "
    "with or without such a finder.",
)
ABOUT_LIMITS = (
    f"No effect sets itself off. It can set off another, and so on to {LONGEST_CHAIN} in a "
    "chain; the last sets off "
    f"nothing. At most {MAX_PENDING} events set effects off after one action. A ship has at most "
    f"{MOST_ACTIONS} actions in a turn, and moves at least {SLOWEST / A_STICK:g} of a stick. "
    f"Effects add at most {MAX_BROUGHT} blips and ships to a game, keep up {MAX_BOOSTS} changed "
    f"figures at once and keep {MAX_TALLIES} counts of `uses`; past that, they do no more. See "
    "also [the limits on files](files.md#further-limits).",
)

SKILLS = ("own", "shoot", "defend", "ram", "repair", "escape", "that_roll")
ABOUT_ROLLS = (
    "`roll.dice` is a number; a ship's dice to `shoot`, `defend`, `ram`, `repair` or `escape`; its "
    "base dice, `own`; or a token or count, for a die for each that `self` has, up to "
    f"{MOST_COUNTED_DICE}. That ship is the one that set the effect off, or if none did, the "
    "target. `that roll` rolls nothing new, but looks at the dice that the ship rolled in the "
    "attack, defence or failed roll that set the effect off.",
)
EACH = {
    Each.PLAYER: "Each player",
    Each.SHIP: "Each ship that sets it off",
    Each.TARGET: "Each target",
    Each.KIND: "Each kind of blip or type of ship: the target's, if that is a sort, or else that "
    "of the blip or other ship in the event",
    Each.SCENERY: 'Each piece of scenery, with `if = "by scenery"`, `by planet` or `by asteroid`',
}
ABOUT_USES = (
    "Each ship or blip has its own `uses`, and a house rule has one lot for the whole table. "
    "`for_each` counts them apart in another way. List `player` or `ship` with one of the others "
    'to have both: `uses = 1` with `for_each = ["player", "kind"]` is once for each player and '
    "each kind. With neither, all ships share them.",
)
_WORDS = text("words from the reference's list")


class Key(NamedTuple):
    meaning: str
    domain: Domain
    default: object = None


KEYS = {
    "when": Key("What sets it off", choice(*(when.name.lower() for when in When))),
    "by": Key("Whose deed sets it off, within reach: self, or a sort of ship", _WORDS),
    "if": Key("What must be true of the ship that sets it off, or of its player", _WORDS),
    "while": Key("What must be true of `self`, where that is another piece", _WORDS),
    "about": Key("What the blip or the other ship in that event must be", _WORDS),
    "from_round": Key("The first round in which it works", whole(1, 1000), 1),
    "every": Key("It works only every so many rounds from then", whole(1, 1000), 1),
    "takes": Key(
        "The actions that it takes. With 0, it is once a round unless you give `uses`",
        whole(0, 6),
        1,
    ),
    "required": Key(
        "Whether a blip that this action discards must be dealt with before the game ends",
        SWITCH,
        True,
    ),
    "price": Key("The credits that you must pay for it", whole(0, 100), 0),
    "uses": Key(
        "How often it can go off. Left unset, without limit", whole(0, 99, may_be_unset=True)
    ),
    "per": Key(
        "Whether `uses` are for the game or for each round", choice("game", "round"), "game"
    ),
    "for_each": Key("What its `uses` are counted apart for", _WORDS),
    "target": Key("Whom it is done to, perhaps after a word such as `all` or `nearest`", _WORDS),
    "only": Key("What a target must be", _WORDS),
    "within": Key(
        "Its reach in sticks, with 0 for beside. Left unset, anywhere",
        number(0, 100, step=0.25, decimals=2, may_be_unset=True),
    ),
    "roll.dice": Key(
        "The dice rolled for each target, or which of the ship's own",
        whole(1, 12, choices=SKILLS, may_be_unset=True),
    ),
    "roll.needs": Key(
        "The lowest face that succeeds. Left unset, as for a repair or an escape",
        whole(1, 12, may_be_unset=True),
    ),
    "roll.against": Key(
        "Dice that it must beat instead, or the target's defence",
        whole(1, 12, choices=("target",), may_be_unset=True),
    ),
    DO: Key("Its steps, in order", text("steps such as 'repair 1, credits 1 on you'")),
    OTHERWISE: Key("Its steps if the roll fails", text("steps such as 'damage 1'")),
}
TOKEN_KEYS = {
    "most": Key("The most of them that one piece or player can hold", whole(1, 99), 99),
    "held_by": Key(
        "Whether each piece has its own, or each player, or all share one pile",
        choice("piece", "player", "all"),
        "piece",
    ),
}
