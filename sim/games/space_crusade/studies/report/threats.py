"""How much harder are the Chaos ship and reinforcements? And blips that wander, wake or lurk?"""

from sim.commands.topics import NO_CHANGE, UNSETTLED
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import number, sentences
from sim.stats.verdicts import TOO_CLOSE

from ...decks import CHAOS_D100, D100
from .conditions import CHAOS_SHIP, NORMAL_SHIP, open_battle, options_of, solo
from .evidence import AS_HARD, EASIER, HARDER, SLIGHT, Evidence
from .odds import points_a_blip
from .questions import Answer, Plan, Question

NORMAL, CHAOS, ALONE = "Normal ship, by dice", "Chaos ship", "No reinforcements"
REINFORCING = {
    "green": "Reinforcing with greens",
    "no-dreadnought": "Reinforcing with all but dreadnoughts",
    "all": "Reinforcing with all",
}
NEVER_WAKES, SQUADS = 7, 2
KILLS_ARE_POINTS = (
    "Kills are points and the highest total wins, so more or dearer aliens can cost lives without "
    "costing wins. Each change is therefore judged by survival and by the missions done."
)


def _ship_plan(setup: Setup) -> Plan:
    conditions = {
        NORMAL: solo(1, **NORMAL_SHIP),
        CHAOS: solo(1, **CHAOS_SHIP),
        ALONE: solo(1, reinforcements="none"),
        **{name: solo(1, reinforcements=mode) for mode, name in REINFORCING.items()},
    }
    plan = Plan(setup, conditions)
    plan.compare("ship", "The Chaos ship", [NORMAL], [CHAOS])
    for mode, name in REINFORCING.items():
        plan.compare(mode, name, [ALONE], [name])
    return plan


def _judge_ship(found: Evidence) -> Answer:
    normal, chaos = (float(points_a_blip(found.setup, table)) for table in (D100, CHAOS_D100))
    remark = sentences(
        f"A blip is worth {number(chaos)} points on the Chaos ship and {number(normal)} on the "
        f"normal one{f', {number(chaos / normal)} times as much' if normal else ''}.",
        found.in_brief(*REINFORCING),
    )
    ship = found.hardness("ship")
    suggestion = sentences(
        {HARDER: "Use it for a harder game.", TOO_CLOSE: UNSETTLED}.get(
            ship.verdict, "Do not count on it to be hard."
        ),
        "For an easier game, set reinforcements=none."
        if found.was_played("all") and found.hardness("all").verdict == HARDER
        else "",
    )
    # A ship that is meant to be harder, and is not, needs looking at.
    concern = {HARDER: Concern.NOTE, TOO_CLOSE: Concern.OPEN}.get(ship.verdict, Concern.ACT)
    headline = f"The Chaos ship {ship.words}"
    return Answer(headline, concern, suggestion, ship.keys, ship.rests_on, remark)


def _blips_plan(setup: Setup) -> Plan:
    options = options_of(setup)
    # If the user has switched a behaviour off, it is measured at its usual strength.
    waking = None if options.wake_roll == NEVER_WAKES else options.wake_roll
    groups = solo(SQUADS, overwatch=False, lurking=True, wake_roll=waking)
    blips = open_battle(SQUADS, overwatch=True, blip_move=options.blip_move or None)
    conditions = {
        "Solo": groups,
        "Solo, no waking": {**groups, "wake_roll": NEVER_WAKES},
        "Solo, no lurking": {**groups, "lurking": False},
        "Solo, overwatch": {**groups, "overwatch": True},
        "Open battle": blips,
        "Open battle, no wandering": {**blips, "blip_move": 0},
        "Open battle, no overwatch": {**blips, "overwatch": False},
    }
    plan, unwatched = Plan(setup, conditions), "Open battle, no overwatch"
    plan.compare("modes", "An open battle in place of solo", ["Solo"], [unwatched])
    plan.compare("wandering", "Wandering", ["Open battle, no wandering"], ["Open battle"])
    plan.compare("waking", "Waking", ["Solo, no waking"], ["Solo"])
    plan.compare("lurking", "Lurking", ["Solo, no lurking"], ["Solo"])
    plan.compare("open", "Open-battle overwatch", [unwatched], ["Open battle"])
    plan.compare("solo", "Solo overwatch", ["Solo"], ["Solo, overwatch"])
    return plan


def _judge_blips(found: Evidence) -> Answer:
    modes = found.hardness("modes")
    remark = found.in_brief("wandering", "waking", "lurking", "open", "solo")
    unlike = "Do not swap one set of rules for the other as equals"
    suggestion = {
        AS_HARD: NO_CHANGE,
        SLIGHT: UNSETTLED,
        TOO_CLOSE: UNSETTLED,
        EASIER: f"{unlike}: the solo rules are harder.",
        HARDER: f"{unlike}: open battles are harder.",
    }.get(modes.verdict, f"{unlike}.")
    concern = Concern.OPEN if modes.verdict == TOO_CLOSE else Concern.NOTE
    headline = f"Facing wandering blips in place of waking, lurking groups {modes.words}"
    return Answer(headline, concern, suggestion, modes.keys, modes.rests_on, remark)


HARDER_SHIPS = Question(
    "harder_ships",
    "4. The Chaos ship and reinforcements",
    "One solo squad played. The Chaos ship is set against the normal one, both by dice, and each "
    f"way of reinforcing against none. {KILLS_ARE_POINTS}",
    _ship_plan,
    _judge_ship,
)
WANDERING = Question(
    "wandering",
    "5. Wandering, waking, lurking and overwatch",
    f"The same {SQUADS} squads played both sets of rules, which are compared without overwatch. "
    "The sets also differ in how aliens are placed, fight and reinforce, so each behaviour was "
    "switched off in turn to find its own part. Overwatch is worth only what the bot makes of it. "
    f"{KILLS_ARE_POINTS}",
    _blips_plan,
    _judge_blips,
)
