"""Which measures feel more blips? The other questions lean on those that do."""

from sim.commands.topics import UNSETTLED
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import listed

from ..mixes import dealt_noun
from .conditions import options_of, solo, under
from .evidence import CLEAR, FALLS, OF_HARDNESS, Evidence, key_of
from .metrics import WINS
from .planted_changes import kind_of_game, planted_ships
from .questions import Answer, Plan, Question

THIN, FULL, FULLER = "Few blips", "Many blips", "fuller"


def _plan(setup: Setup) -> Plan:
    """In single battles of the mode in force, or solo if that is a skirmish."""
    kind = {**kind_of_game(setup), "campaign": False} if setup.opponent else solo()
    ships = planted_ships(setup, kind)
    if not ships:
        return Plan(setup, {})
    counts = [options_of(under(setup, ship)).blip_count for ship in ships]
    subject = f"Going from {counts[0]} to {counts[1]} {dealt_noun(under(setup, ships[0]))}"
    plan = Plan(setup, dict(zip((THIN, FULL), ships, strict=True)))
    plan.compare(FULLER, subject, [THIN], [FULL], "More blips")
    return plan


def _judge(found: Evidence) -> Answer:
    hardness = found.hardness(FULLER)
    feeling = [m for m in OF_HARDNESS if found.verdict(key_of(FULLER, m)) == FALLS]
    suggestion = UNSETTLED
    if feeling:
        suggestion = f"Judge how hard a battle is by {listed(metric.words for metric in feeling)}."
    remark = ""
    if feeling and found.verdict(key_of(FULLER, WINS)) not in CLEAR:
        remark = "Even this does not clearly change who wins, since more aliens are more to score."
    concern = Concern.NOTE if hardness.rests_on else Concern.OPEN
    headline = hardness.headline("squads", "with many blips", "with few")
    return Answer(headline, concern, suggestion, hardness.keys, hardness.rests_on, remark)


DIFFICULTY = Question(
    "difficulty",
    "What more blips change",
    "We made this drastic change to see which figures move when a battle gets harder. For few "
    "blips we dealt a quarter of the usual number (blip_count), and for many, twice that number, "
    "or as many as there is room for. A squad survives a battle if it brings a marine back alive.",
    _plan,
    _judge,
)
