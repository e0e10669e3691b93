"""How much harder are the Chaos ship and reinforcements? And blips that wander, wake or lurk?"""

from sim.analyses.space_crusade.report.answers import (
    CLEAR,
    FALLS,
    NO_CHANGE,
    RISES,
    SAME,
    UNSETTLED,
    clear_first,
    danger_of,
)
from sim.analyses.space_crusade.report.conditions import (
    CHAOS_SHIP,
    NORMAL_SHIP,
    open_battle,
    options_of,
    solo,
)
from sim.analyses.space_crusade.report.odds import points_a_blip
from sim.analyses.space_crusade.report.questions import (
    Answer,
    Design,
    Evidence,
    Question,
    dangers,
    survival,
)
from sim.core.contract import Setup
from sim.games.space_crusade.decks import CHAOS_D100, D100
from sim.reporting.sections import Concern
from sim.reporting.wording import listed, number, sentences
from sim.stats.verdicts import TOO_CLOSE

NORMAL, CHAOS, ALONE = "Normal ship, by dice", "Chaos ship", "No reinforcements"
REINFORCING = {
    "green": "Reinforcing with greens",
    "no-dreadnought": "Reinforcing with all but dreadnoughts",
    "all": "Reinforcing with all",
}
NEVER_WAKES, SQUADS = 7, 2
AXIS = "Change in the share of battles"
KILLS_ARE_POINTS = (
    "Kills are points and the highest total wins, so more or dearer aliens can cost lives without "
    "costing wins. Each change is therefore judged twice: by the marines' wins, and by survival, "
    "the share of battles that some marine lives through."
)


def _ship_design(setup: Setup) -> Design:
    conditions = {
        NORMAL: solo(1, **NORMAL_SHIP),
        CHAOS: solo(1, **CHAOS_SHIP),
        ALONE: solo(1, reinforcements="none"),
        **{name: solo(1, reinforcements=mode) for mode, name in REINFORCING.items()},
    }
    contrasts = dangers("ship", "The Chaos ship", NORMAL, CHAOS)
    for mode, name in REINFORCING.items():
        contrasts |= dangers(mode, name, ALONE, name)
    return Design(conditions, contrasts)


def _judge_ship(found: Evidence) -> Answer:
    normal, chaos = (float(points_a_blip(found.setup, table)) for table in (D100, CHAOS_D100))
    remark = sentences(
        f"A blip is worth {number(chaos)} points on the Chaos ship and {number(normal)} on the "
        f"normal one{f', {number(chaos / normal)} times as much' if normal else ''}.",
        _of_reinforcing(found),
    )
    names = {"ship": "the Chaos ship", **{m: f"reinforcements={m}" for m in REINFORCING}}
    harder = [name for key, name in names.items() if found.verdict(key) == FALLS]
    suggestion = (
        f"For a game that is harder to win, use {listed(harder)}."
        if harder
        else "Neither it nor reinforcing surely makes the game harder to win. For that, use tune."
    )
    keys = [*clear_first(found, "ship", survival("ship")), "all", survival("all")]
    headline = f"The Chaos ship {danger_of(found, 'ship')}"
    return Answer(headline, _concern(found, "ship"), suggestion, keys, remark)


def _of_reinforcing(found: Evidence) -> str:
    harms = {name: danger_of(found, mode) for mode, name in REINFORCING.items()}
    if len(set(harms.values())) == 1:
        return f"Each way of reinforcing {harms.popitem()[1]}."
    return sentences(*(f"{name} {harm}." for name, harm in harms.items()))


def _concern(found: Evidence, key: str) -> Concern:
    """A rule that is meant to be harder, and is not, needs looking at."""
    return {FALLS: Concern.NOTE, TOO_CLOSE: Concern.OPEN}.get(found.verdict(key), Concern.ACT)


def _blips_design(setup: Setup) -> Design:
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
    contrasts = {
        **dangers("modes", "An open battle in place of solo", "Solo", "Open battle, no overwatch"),
        **dangers("wandering", "Wandering", "Open battle, no wandering", "Open battle"),
        **dangers("waking", "Waking", "Solo, no waking", "Solo"),
        **dangers("lurking", "Lurking", "Solo, no lurking", "Solo"),
        **dangers("open", "Open-battle overwatch", "Open battle, no overwatch", "Open battle"),
        **dangers("solo", "Solo overwatch", "Solo", "Solo, overwatch"),
    }
    return Design(conditions, contrasts)


def _judge_blips(found: Evidence) -> Answer:
    keys = clear_first(found, "modes", survival("modes"))
    verdict, what = found.verdict(keys[0]), "win" if keys[0] == "modes" else "survive"
    headline = {
        RISES: f"Wandering blips are easier to {what} against than waking, lurking groups",
        FALLS: f"Wandering blips are harder to {what} against than waking, lurking groups",
        SAME: "The marines win about as often against wandering blips as against waking groups",
    }.get(verdict, f"Whether wandering blips are as hard as waking groups is {TOO_CLOSE}")
    parts = filter(found.verdict, ("wandering", "waking", "lurking"))
    remark = sentences(*(f"{found.changes[k]['subject']} {danger_of(found, k)}." for k in parts))
    suggestion = {SAME: NO_CHANGE, TOO_CLOSE: UNSETTLED}.get(verdict, "")
    if verdict in CLEAR:
        harder = "solo rules" if verdict == RISES else "open battles"
        suggestion = f"Do not swap one set of rules for the other as equals: {harder} are harder."
    concern = Concern.OPEN if verdict == TOO_CLOSE else Concern.NOTE
    return Answer(headline, concern, suggestion, [*keys, "open", "solo"], remark)


HARDER_SHIPS = Question(
    "harder_ships",
    "4. The Chaos ship and reinforcements",
    "One solo squad played. The Chaos ship is set against the normal one, both by dice, and each "
    f"way of reinforcing against none. {KILLS_ARE_POINTS}",
    _ship_design,
    _judge_ship,
    axis=AXIS,
)
WANDERING = Question(
    "wandering",
    "5. Wandering, waking, lurking and overwatch",
    f"The same {SQUADS} squads played both sets of rules, which are compared without overwatch. "
    "The sets also differ in how aliens are placed, fight and reinforce, so each behaviour was "
    "switched off in turn to find its own part. Overwatch is worth only what the bot makes of it. "
    f"{KILLS_ARE_POINTS}",
    _blips_design,
    _judge_blips,
    axis=AXIS,
)
