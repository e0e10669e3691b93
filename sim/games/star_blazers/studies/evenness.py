"""Which distance, or which turn limit, makes the game even? The better one is the report's fix."""

from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from sim.commands.fixes import Edit, Fix, helps
from sim.commands.game_studies import names_of
from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables, rule_value
from sim.experiment.experiment import measure_alone
from sim.experiment.metrics import WINS
from sim.experiment.teams import EVEN
from sim.page.sections import Chapter, Concern, Section
from sim.page.wording import Row, counted, finding_of, judged, percent, rows, sentences
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE, Verdicts
from sim.studies.seats import sides_wording as balance
from sim.studies.seats.side_shifts import WINS_IN_WORDS, leaning_with, side_shift

from ..options import MAX_DISTANCE, MAX_TURNS

TOPIC = "What evens the game"
LEANING = Verdicts(under="favours the Gamilons", within="even", over="favours the Star Force")
PROBES, CHECK = 14, 3
"""About so many values are tried, and each answer gets the games of so many."""
SEARCH = (
    "We searched for the most even distance, and apart from that for the most even turn limit. "
    "Other players, or another reading of an unclear rule, may need another number. The sweep "
    "command shows how the wins change with it."
)
NOTHING_FOUND = (
    "Swap sides from game to game. No distance or turn limit clearly helped in our test."
)


@dataclass(frozen=True)
class Setting:
    """An option that is searched for the value that evens the game."""

    key: str
    words: str
    most: int
    sign: int
    """1 if more of it helps the Star Force, else -1."""
    unit: str
    rule: str
    """A sentence, with a place for so many units."""


SETTINGS = (
    Setting("distance", "distance", MAX_DISTANCE, -1, "parsec", "The Argo must travel {}"),
    Setting("turn_limit", "turn limit", MAX_TURNS, 1, "turn", "The Argo must arrive within {}"),
)


@dataclass(frozen=True)
class Answer:
    """The most even value of one setting."""

    setting: Setting
    value: int
    tried: dict[int, Estimate]
    """The Star Force's wins in the search, by value. They picked the answer, so none is shown."""
    share: Estimate
    """Its wins in new games."""

    @property
    def miss(self) -> float:
        """In the search, so that the new games play no part in choosing between settings."""
        return abs(self.tried[self.value].value - EVEN)


def nearest_root(excess: Callable[[int], float], start: int, most: int) -> int:
    """Where a rising function is nearest to 0, from 1 to `most`: step outwards, then bisect."""
    upwards, step = excess(start) < 0, max(1, start // 8)
    near = far = start
    while (excess(far) < 0) == upwards and far != (most if upwards else 1):
        near, far = far, min(most, far + step) if upwards else max(1, far - step)
        step *= 2
    if (excess(far) < 0) == upwards:
        return far
    low, high = sorted((near, far))
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if excess(middle) < 0 else (low, middle)
    return min((low, high), key=lambda value: abs(excess(value)))


def find_answers(context: StudyContext, plays: int) -> list[Answer]:
    answers = []
    for setting in SETTINGS:
        best, tried = _search(context, setting, plays)
        share = _win_share(context, setting, best, CHECK * plays, "even check")
        answers.append(Answer(setting, best, tried, share))
    return answers


def even_tables(context: StudyContext, answers: list[Answer]) -> Tables:
    even = (
        {"option": each.setting.key, "in_force": rule_value(context.setup, each.setting.key)}
        | {"nearest": each.value, **each.share.columns("win_share")}
        | LEANING.columns(each.share, EVEN, WIN_SHARE_THAT_MATTERS, 1)
        for each in answers
    )
    searches = {
        f"{each.setting.key}s": pd.DataFrame(
            {each.setting.key: value, **each.tried[value].columns("win_share")}
            for value in sorted(each.tried)
        )
        for each in answers
    }
    return {"even": pd.DataFrame(even), **searches}


def _search(context: StudyContext, setting: Setting, plays: int) -> tuple[int, dict[int, Estimate]]:
    tried: dict[int, Estimate] = {}

    def excess(value: int) -> float:
        if value not in tried:
            tried[value] = _win_share(context, setting, value, plays, "even search")
        return setting.sign * (tried[value].value - EVEN)

    return nearest_root(excess, rule_value(context.setup, setting.key), setting.most), tried


def _win_share(
    context: StudyContext, setting: Setting, value: int, plays: int, label: str
) -> Estimate:
    under = context.under(context.setup.changed({setting.key: value}))
    return measure_alone(under, f"{label}: {setting.key}={value}", WINS, plays, label)


def even_chapter(tables: Tables, recommended: Setting | None = None) -> Chapter:
    answers = dict(zip(SETTINGS, rows(tables["even"]), strict=True))
    others = {s: row for s, row in answers.items() if row["nearest"] != row["in_force"]}
    lead = recommended or next((s for s in others if others[s]["verdict"] == LEANING.within), None)
    headline, concern = "We found no other distance or turn limit that is even", Concern.NOTE
    if lead:
        is_even = answers[lead]["verdict"] == LEANING.within
        does = "makes the sides even" if is_even else "brings the sides closer"
        headline = f"A {lead.words} of {counted(answers[lead]['nearest'], lead.unit)} {does}"
    elif judged(others.values(), TOO_CLOSE):
        headline, concern = f"Which setting evens the game is {TOO_CLOSE}", Concern.OPEN
    detail = sentences(*(_told(s, row, s == recommended) for s, row in answers.items()))
    measure = "win share of the Star Force at that distance"
    figure = answers[SETTINGS[0]].key_figure(measure, "win_share")
    method = f"{SEARCH} Each answer was then played in new games, which give its figure."
    return Chapter(Section(TOPIC, finding_of(headline, detail, concern, figure), method), tables)


def _told(setting: Setting, row: Row, is_recommended: bool) -> str:
    """The game as it stands, and as we recommend it, each have their figure elsewhere."""
    found = (
        f"The most even {setting.words} that we found is {counted(row['nearest'], setting.unit)}"
    )
    if row["nearest"] == row["in_force"]:
        return f"{found}, as now."
    found += f", in place of {row['in_force']}."
    if is_recommended:
        return f"{found} That is the change we recommend, at the top of this report."
    verdict = {
        LEANING.within: "which is even",
        TOO_CLOSE: "which may or may not be even",
    }.get(row["verdict"], f"which still {row['verdict']}")
    wins = row.quoted("win_share", percent)
    return f"{found} With only that change, the Star Force wins {wins} of games, {verdict}."


def _fix(draft: Draft, answer: Answer, games: int) -> Fix | None:
    context, setting, finding = draft.context, answer.setting, draft.finding(balance.TOPIC)
    now, star_force = rule_value(context.setup, setting.key), rows(draft.tables["sides"])[0]
    shifts = [side_shift(star_force["side"], star_force, answer.share)]
    if finding.concern != Concern.ACT or answer.value == now or not helps(shifts):
        return None
    rule = f"{setting.rule.format(counted(answer.value, setting.unit))}, not {now}."
    edit = Edit(setting.key, str(now), str(answer.value), rule, finding.headline, (balance.TOPIC,))
    setup = context.setup.changed({setting.key: answer.value})
    remark = _with_second_bot(context, answer, max(1, games // CHECK))
    method = f"{SEARCH} We picked the setting that came closer to even."
    return Fix(setup, [edit], shifts, games, method, remark, WINS_IN_WORDS)


def _with_second_bot(context: StudyContext, answer: Answer, plays: int) -> str:
    """The search served only the first bot."""
    if (other := context.second_opinion()) is None:
        return ""
    bot = other.bots[0].name
    under = other.under(context.setup.changed({answer.setting.key: answer.value}))
    share = measure_alone(under, f"even check: {bot}", WINS, plays, "even check")
    return leaning_with(names_of(context.runner.game).player(bot), context.setup, share)


def _write(draft: Draft) -> list[Chapter]:
    plays = draft.plays_for(PROBES + CHECK * len(SETTINGS) + 1)
    answers = find_answers(draft.context, plays)
    best = min(answers, key=lambda each: each.miss)
    draft.cures[balance.TOPIC] = NOTHING_FOUND
    draft.fix = _fix(draft, best, CHECK * plays)
    return [even_chapter(even_tables(draft.context, answers), best.setting if draft.fix else None)]


EVENNESS = Topic(TOPIC, _write, 160_000, first=True)
