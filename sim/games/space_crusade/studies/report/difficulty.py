"""Which measures feel a fuller ship? The other questions lean on those that do."""

from sim.games.space_crusade.studies.report.answers import CLEAR, FALLS, UNSETTLED
from sim.games.space_crusade.studies.report.conditions import options_of, solo, under
from sim.games.space_crusade.studies.report.dangers import (
    GAUGES,
    danger_of,
    dangers,
    key_of,
    keys_of,
)
from sim.games.space_crusade.studies.report.gauges import WINS
from sim.games.space_crusade.studies.report.plants import ground_of, planted_ships
from sim.games.space_crusade.studies.report.questions import Answer, Design, Evidence, Question
from sim.kit.contract import Setup
from sim.page.sections import Concern
from sim.page.wording import listed

THIN, FULL, FULLER = "Thin ship", "Full ship", "fuller"


def _design(setup: Setup) -> Design:
    """In single battles of the mode in force, or solo if that is a skirmish."""
    ground = {**ground_of(setup), "campaign": False} if setup.opponent else solo()
    ships = planted_ships(setup, ground)
    if not ships:
        return Design({}, {})
    counts = [options_of(under(setup, ship)).blip_count for ship in ships]
    subject = f"Going from blip_count={counts[0]} to {counts[1]}"
    contrasts = dangers(FULLER, subject, [THIN], [FULL], "A fuller ship")
    return Design(dict(zip((THIN, FULL), ships, strict=True)), contrasts)


def _judge(found: Evidence) -> Answer:
    danger = danger_of(found, FULLER)
    feeling = [g for g in GAUGES if found.verdict(key_of(FULLER, g)) == FALLS]
    suggestion = UNSETTLED
    if feeling:
        suggestion = f"Judge how hard a ship is by {listed(gauge.words for gauge in feeling)}."
    remark = ""
    if feeling and found.verdict(key_of(FULLER, WINS)) not in CLEAR:
        remark = "Wins do not clearly feel even this, since more aliens are more points to score."
    concern = Concern.NOTE if danger.rests_on else Concern.OPEN
    headline = f"A fuller ship {danger.words}"
    return Answer(headline, concern, suggestion, keys_of(FULLER), danger.rests_on, remark)


DIFFICULTY = Question(
    "difficulty",
    "What a fuller ship changes",
    "This change is planted, to show which measures respond to difficulty. The thin ship has a "
    "quarter of the usual blip_count, and the full one has twice it, or as many as there is room "
    "for. Survival is the share of its battles from which a squad brings a marine back alive.",
    _design,
    _judge,
)
