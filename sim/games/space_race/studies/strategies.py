"""Does fighting or mining beat simply racing, and is cloaking ever useful?"""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import WINS
from sim.experiment.teams import EVEN
from sim.games.space_race.abilities import ABILITIES
from sim.games.space_race.rules.state import CLOAK, LAY, PICK_FIGHTS
from sim.games.space_race.studies.words import judged, wins_chart
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Bot
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import MORE_GAMES, Row, opening, percent, quoted, sentences
from sim.stats.verdicts import TOO_CLOSE, Verdicts

RESULT = Verdicts(under="loses", within="does as well", over="wins")
FIGHTING, MINING, BOTH = "picking fights", "laying mines", "doing both"
CLOAKING = {
    "cloaking when exposed": {"cloak": -1.0, "cloak_exposed": 2.0},
    "cloaking on any open space": {"cloak": 1.0, "cloak_exposed": 0.0},
}


def _duel(context: StudyContext, name: str, bot: Bot, rival: Bot, plays: int, among: int) -> Row:
    """The bot's win share over both seats, on the same deals."""
    conditions = {
        team: context.seating(*bots).condition(f"{name}, as the {team} team", "strategies")
        for team, bots in (("first", (bot, rival)), ("second", (rival, bot)))
    }
    share = (
        Experiment(conditions, [WINS]).run(context, plays).over_both_sides("first", "second", WINS)
    )
    cells = share.columns("win_share") | RESULT.columns(share, EVEN, WIN_SHARE_THAT_MATTERS, among)
    return {"strategy": name} | cells


def _without(bot: Bot, *abilities: int) -> Bot:
    return replace(bot, forbidden=tuple(ABILITIES[each].name for each in abilities))


def _weighted_bot(context: StudyContext) -> Bot:
    """The plain bots have no strategy to vary."""
    return context.bots[0] if context.bots[0].weights else context.setup.bot(TUNED)


def _chapter(
    name: str, topic: str, found: list[Row], headline: str, rival: str, method: str
) -> Chapter:
    is_open = bool(judged(found, TOO_CLOSE)) and not judged(found, RESULT.over)
    detail = sentences(
        f"The opponent is {rival}.",
        *(f"{opening(r['strategy'])} wins {quoted(r, 'win_share', percent)}." for r in found),
        MORE_GAMES if is_open else "",
    )
    finding = Finding(headline, detail, Concern.OPEN if is_open else Concern.NOTE)
    chart = wins_chart(name, "strategy", headline, f"Share of the wins against {rival}")
    view = View(name, ("strategy", "win_share", "verdict"))
    return Chapter(Section(topic, finding, method, (chart,), (view,)), {name: pd.DataFrame(found)})


def _racing(draft: Draft) -> list[Chapter]:
    bot = _weighted_bot(draft.context)
    racer = _without(bot, LAY, PICK_FIGHTS)
    tried = {FIGHTING: _without(bot, LAY), MINING: _without(bot, PICK_FIGHTS), BOTH: bot}
    plays = draft.plays_for(2 * len(tried))
    found = [_duel(draft.context, n, each, racer, plays, len(tried)) for n, each in tried.items()]
    winners = {row["strategy"] for row in judged(found, RESULT.over)}
    headline = "Neither fights nor mines clearly beat simply racing"
    if {FIGHTING, MINING} <= winners:
        headline = "Picking fights and laying mines each beat simply racing"
    elif alone := winners - {BOTH}:
        headline = f"{opening(alone.pop())} beats simply racing"
    elif winners:
        headline = "Fights and mines together beat simply racing"
    method = (
        f"{bot.name} played every team, on both sides of the same deals. The racer lays no mine "
        "and never moves onto an enemy that is sure to be there, unless a mine stops it. It still "
        "meets enemies by chance, and may then use Defend. Its weights are those of the bot with "
        "every ability."
    )
    return [_chapter("racing", "Fighting, mining or racing", found, headline, "a racer", method)]


def _cloaking(draft: Draft) -> list[Chapter]:
    context, bot = draft.context, _weighted_bot(draft.context)
    weights = cast(Mapping[str, float], bot.origin["weights"])
    readings = {
        ", with no ambush": context.under(context.setup.changed({"ambush": False})),
        ", with ambush": context.under(context.setup.changed({"ambush": True})),
    }
    count = len(readings) * len(CLOAKING)
    plays, plain = draft.plays_for(2 * count), _without(bot, CLOAK)
    cloakers = {n: replace(bot, weights=(*{**weights, **w}.values(),)) for n, w in CLOAKING.items()}
    found = [
        _duel(under, name + reading, cloaker, plain, plays, count)
        for reading, under in readings.items()
        for name, cloaker in cloakers.items()
    ]
    headline = "No way of cloaking that was tried clearly pays"
    if judged(found, RESULT.over):
        headline = "Cloaking can pay"
    elif not judged(found, TOO_CLOSE):
        headline = "Cloaking gains little or nothing in any way that was tried"
    method = (
        f"A tuned bot may never cloak, so {bot.name} was made to, whenever it had a point to spare "
        "for it. A Scout is exposed on a space where an enemy is likely to end the round. These "
        "bots do not bluff or read bluffs, so people may get more from a hidden Scout."
    )
    return [_chapter("cloaking", "Cloaking", found, headline, "a team that never cloaks", method)]


RACING = Topic("Fighting, mining or racing", _racing, 24_000)
CLOAKS = Topic("Cloaking", _cloaking, 32_000)
