"""Which measures feel a fuller ship? The other questions lean on those that do."""

from sim.commands.topics import UNSETTLED
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import listed

from .conditions import options_of, solo, under
from .evidence import CLEAR, FALLS, OF_HARDNESS, Evidence, key_of
from .metrics import WINS
from .planted_changes import kind_of_game, planted_ships
from .questions import Answer, Plan, Question

THIN, FULL, FULLER = "Thin ship", "Full ship", "fuller"


def _plan(setup: Setup) -> Plan:
    """In single battles of the mode in force, or solo if that is a skirmish."""
    kind = {**kind_of_game(setup), "campaign": False} if setup.opponent else solo()
    ships = planted_ships(setup, kind)
    if not ships:
        return Plan(setup, {})
    counts = [options_of(under(setup, ship)).blip_count for ship in ships]
    subject = f"Going from blip_count={counts[0]} to {counts[1]}"
    plan = Plan(setup, dict(zip((THIN, FULL), ships, strict=True)))
    plan.compare(FULLER, subject, [THIN], [FULL], "A fuller ship")
    return plan


def _judge(found: Evidence) -> Answer:
    hardness = found.hardness(FULLER)
    feeling = [m for m in OF_HARDNESS if found.verdict(key_of(FULLER, m)) == FALLS]
    suggestion = UNSETTLED
    if feeling:
        suggestion = f"Judge how hard a ship is by {listed(metric.words for metric in feeling)}."
    remark = ""
    if feeling and found.verdict(key_of(FULLER, WINS)) not in CLEAR:
        remark = "Wins do not clearly feel even this, since more aliens are more points to score."
    concern = Concern.NOTE if hardness.rests_on else Concern.OPEN
    headline = f"A fuller ship {hardness.words}"
    return Answer(headline, concern, suggestion, hardness.keys, hardness.rests_on, remark)


DIFFICULTY = Question(
    "difficulty",
    "What a fuller ship changes",
    "This change is planted, to show which measures respond to difficulty. The thin ship has a "
    "quarter of the usual blip_count, and the full one has twice it, or as many as there is room "
    "for. Survival is the share of its battles from which a squad brings a marine back alive.",
    _plan,
    _judge,
)
