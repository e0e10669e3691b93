"""How much harder are the Chaos ship and reinforcements? And blips that wander, wake or lurk?"""

from sim.commands.topics import NO_CHANGE, UNSETTLED
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import number, sentences
from sim.stats.verdicts import TOO_CLOSE

from ...decks import CHAOS_D100, D100
from .conditions import CHAOS_SHIP, NORMAL_SHIP, open_battle, options_of, solo
from .evidence import AS_HARD, EASIER, FALLS, HARDER, PERHAPS, SLIGHT, Evidence
from .odds import points_a_blip
from .questions import Answer, Plan, Question

NORMAL, CHAOS, ALONE = "Normal ship, by dice", "Chaos ship", "No reinforcements"
REINFORCING = {
    "green": "Reinforcing with greens",
    "no-dreadnought": "Reinforcing with all but dreadnoughts",
    "all": "Reinforcing with all",
}
REINFORCEMENTS = {"green": "orks and gretchin", "no-dreadnought": "any alien but dreadnoughts"}
IN_PLACE = "An open battle in place of solo"
NEVER_WAKES, SQUADS = 7, 2
KILLS_ARE_POINTS = (
    "Every kill scores, and the highest total wins, so more or stronger aliens can cost lives "
    "without costing wins. We therefore judge each change by survival and by the missions done."
)


def _ship_plan(setup: Setup) -> Plan:
    conditions = {
        NORMAL: solo(1, **NORMAL_SHIP),
        CHAOS: solo(1, **CHAOS_SHIP),
        ALONE: solo(1, reinforcements="none"),
        **{name: solo(1, reinforcements=mode) for mode, name in REINFORCING.items()},
    }
    plan = Plan(setup, conditions)
    plan.compare("ship", "Playing the Chaos ship", [NORMAL], [CHAOS], "The Chaos ship")
    for mode, name in REINFORCING.items():
        subject = f"Letting {REINFORCEMENTS.get(mode, 'any alien')} come as reinforcements"
        plan.compare(mode, subject, [ALONE], [name], name)
    return plan


def _judge_ship(found: Evidence) -> Answer:
    normal, chaos = (float(points_a_blip(found.setup, table)) for table in (D100, CHAOS_D100))
    remark = sentences(
        f"The average blip's alien costs {number(chaos)} points on the Chaos ship and "
        f"{number(normal)} on the normal one"
        f"{f', so {number(chaos / normal)} times as much' if normal else ''}.",
        found.in_brief(*REINFORCING),
    )
    ship = found.hardness("ship")
    # A ship that is meant to be harder, and is not, needs looking at.
    concern = Concern.ACT
    suggestion = "If the Chaos ship is meant to be harder, try more or stronger aliens on it."
    if ship.verdict == HARDER:
        concern, suggestion = Concern.NOTE, "Use the Chaos ship for a harder game."
    elif ship.verdict == SLIGHT:
        concern, suggestion = Concern.NOTE, "Do not count on the Chaos ship to be much harder."
    elif ship.verdict == TOO_CLOSE:
        concern, suggestion = Concern.OPEN, UNSETTLED
    if (
        concern != Concern.ACT
        and found.was_played("all")
        and found.hardness("all").verdict == HARDER
    ):
        suggestion += " For an easier game, play without reinforcements (reinforcements=none)."
    headline = ship.headline("squads", "on the Chaos ship", "on the normal one")
    if set(ship.ways.values()) == {FALLS} and ship.verdict in (HARDER, SLIGHT):
        headline = f"The Chaos ship is harder{PERHAPS if ship.verdict == SLIGHT else ''}"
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
    for change, subject, before, after, label in (
        ("modes", "Going from the solo rules to an open battle", "Solo", unwatched, IN_PLACE),
        (
            "wandering",
            "Letting blips wander",
            "Open battle, no wandering",
            "Open battle",
            "Wandering",
        ),
        ("waking", "Letting groups wake", "Solo, no waking", "Solo", "Waking"),
        ("lurking", "Letting groups lurk", "Solo, no lurking", "Solo", "Lurking"),
        ("open", "Overwatch in open battles", unwatched, "Open battle", "Open-battle overwatch"),
        ("solo", "Overwatch under the solo rules", "Solo", "Solo, overwatch", "Solo overwatch"),
    ):
        plan.compare(change, subject, [before], [after], label)
    return plan


def _judge_blips(found: Evidence) -> Answer:
    modes = found.hardness("modes")
    remark = found.in_brief("wandering", "waking", "lurking", "open", "solo")
    unlike = "Do not treat the two sets of rules as equals"
    suggestion = {
        AS_HARD: NO_CHANGE,
        SLIGHT: UNSETTLED,
        TOO_CLOSE: UNSETTLED,
        EASIER: f"{unlike}: the solo rules are harder.",
        HARDER: f"{unlike}: open battles are harder.",
    }.get(modes.verdict, f"{unlike}.")
    concern = Concern.OPEN if modes.verdict == TOO_CLOSE else Concern.NOTE
    headline = modes.headline(
        "squads", "in an open battle", "under the solo rules", f"with {SQUADS} players,"
    )
    return Answer(headline, concern, suggestion, modes.keys, modes.rests_on, remark)


HARDER_SHIPS = Question(
    "harder_ships",
    "The Chaos ship and reinforcements",
    "One squad played by the solo rules. The Chaos ship is set against the normal one, with blips "
    "dealt by dice on both. Each kind of reinforcement is set against having none, and greens are "
    f"orks and gretchin. {KILLS_ARE_POINTS}",
    _ship_plan,
    _judge_ship,
    background="The Chaos ship is a solo variant with stronger aliens.",
)
WANDERING = Question(
    "wandering",
    "Wandering, waking, lurking and overwatch",
    f"The same {SQUADS} squads played both sets of rules, which are compared without overwatch. "
    "The sets also differ in how aliens are placed, fight and reinforce, so we switched off "
    "wandering, waking and lurking in turn, to find the part that each plays. Overwatch is worth "
    f"only what our computer players make of it. {KILLS_ARE_POINTS}",
    _blips_plan,
    _judge_blips,
    background="In an open battle blips wander. Under the solo rules, aliens lie in wait.",
)
