"""What to say of where the leading fleet's score comes from."""

from collections.abc import Sequence

from sim.experiment.context import StudyContext, Tables
from sim.experiment.reasons import Reason
from sim.kit.fleets import team_size
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, listed, number, sentences, signed
from sim.studies.compare.reasons import COUNT, MOST_SIDES, SCORE, SOURCE, TOTAL, Cause, Gaps

TOPIC = "Why"
MOST_NAMED = 3
LEVEL = 0.02
"""The share of a score within which two are level."""


def leader_chapter(gaps: Gaps, tables: Tables, context: StudyContext) -> Chapter:
    """Of the fleet that won most in a comparison."""
    fleets = tables["fleets"]
    side = int(fleets["win_share"].to_numpy().argmax())
    rivals = f"“{gaps.names[1 - side]}”" if len(fleets) == 2 else "the others"
    unequal = {
        "seats": context.fixed_seats,
        "kinds of player": fleets["bot"].nunique() > 1,
        "budgets": len(set(context.setup.budgets)) > 1,
    }
    also = [what for what, differs in unequal.items() if differs]
    caveat = f"This includes the effect of their different {listed(also)}." if also else ""
    against = "the other's" if len(fleets) == 2 else "the average of the others'"
    method = f"We set the fleet's figures against {against}, in the games above."
    return reasons_chapter(gaps, side, rivals, method, caveat)


def reasons_chapter(gaps: Gaps, side: int, rivals: str, played: str, caveat: str = "") -> Chapter:
    """Of one side's gap to its `rivals`. `played` says in which games."""
    say, name = gaps.setup.words.say, f"“{gaps.names[side]}”"
    scores = say("{Scores} a game")
    chart = chart_of(
        "gaps",
        "reasons",
        "measure",
        "gap",
        f"Less or more for {name} than for {rivals}",
        where="explained",
        series="kind",
        panels={SOURCE: scores, TOTAL: scores, COUNT: "Other counts, in a game"},
    )
    view = View(
        "reasons",
        ("measure", "mean", "gap"),
        f"What {name} has in a game, and how that compares with {rivals}",
        {"mean": "number", "gap": "signed"},
        where="explained",
        headings={"gap": "More or less"},
    )
    method = sentences(
        played,
        "The figures are the whole team's." if team_size(gaps.setup) > 1 else "",
        say("The sources add up to the {scores} in all."),
        "They show where a lead is earned, and one strength can show in several.",
        *(each.meaning for kind in gaps.measures.values() for each in kind),
    )
    section = Section(TOPIC, _finding(gaps, side, rivals, caveat), method, (chart,), (view,))
    return Chapter(section, {"reasons": gaps.table(side)})


def too_many_chapter() -> Chapter:
    advice = f"To see why one fleet beats the others, name {MOST_SIDES} or fewer."
    return Chapter(Section(TOPIC, method=advice), {})


def _finding(gaps: Gaps, side: int, rivals: str, caveat: str) -> Finding:
    name, scores = f"“{gaps.names[side]}”", gaps.setup.words.say("{scores}")
    gap, sign, cause = gaps.gap(side, SCORE), gaps.sign(side, SCORE), gaps.cause(side)
    low, high = gaps.corrected(side, SCORE)
    total = Row(gap.columns("gap"), corrected_from=low, corrected_to=high)
    figure = total.key_figure(f"lead in {scores} of {gaps.names[side]}", "gap")
    size = f"Compared with {rivals}, it earns {total.quoted('gap', signed, f'{scores} a game')}."
    detail = sentences(size, _sources(gaps, side), _counts(gaps, side), caveat)
    if sign > 0 and (how := _how(gaps, side, cause)):
        return Finding(f"{name} earns more {scores}, {how}", detail, Concern.NOTE, figure)
    if sign > 0:
        headline = f"{name} earns more {scores}, but where is too close to call"
        return finding_of(headline, detail, Concern.OPEN, figure)
    if sign < 0:
        headline = f"{name} won most often, but earns fewer {scores} than {rivals}"
        return Finding(headline, detail, Concern.NOTE, figure)
    if abs(gap.value) + gap.half_width() <= LEVEL * abs(gaps.mean(side, SCORE).value):
        return Finding(f"{name} earns about as much as {rivals}", detail, Concern.NOTE, figure)
    headline = f"Whether {name} earns more than {rivals} is too close to call"
    return finding_of(headline, detail, Concern.OPEN, figure)


def _how(gaps: Gaps, side: int, cause: Cause) -> str:
    """No source is put above the others unless it surely is."""
    if cause.by_chances:
        return f"above all {gaps.reasons.by_chances}"
    ways = [_way(gaps, side, source) for source in cause.sources[:MOST_NAMED]]
    if cause.first_is_largest:
        return f"above all {ways[0]}"
    return f"partly {listed(ways)}" if ways else ""


def _way(gaps: Gaps, side: int, source: Reason) -> str:
    sides = range(len(gaps.names))
    is_loss = gaps.mean(side, source).value <= 0 > min(gaps.mean(s, source).value for s in sides)
    return f"by losing less to {source.name}" if is_loss else f"from {source.name}"


def _sources(gaps: Gaps, side: int) -> str:
    """Its largest sure gains and shortfalls."""
    ranked = sorted(gaps.measures[SOURCE], key=lambda each: -abs(gaps.gap(side, each).value))
    gains, shortfalls = ([e for e in ranked if gaps.sign(side, e) == sign] for sign in (1, -1))
    ahead, behind = (_sizes(gaps, side, each[:MOST_NAMED]) for each in (gains, shortfalls))
    return sentences(ahead and f"It gains {ahead}.", behind and f"It falls behind by {behind}.")


def _sizes(gaps: Gaps, side: int, sources: Sequence[Reason]) -> str:
    sizes = [f"{number(abs(gaps.gap(side, each).value))} on {each.name}" for each in sources]
    return listed(sizes) if sizes else ""


def _counts(gaps: Gaps, side: int) -> str:
    def told(count: Reason) -> str:
        gap = gaps.gap(side, count).value
        amount = f"{number(abs(gap))} {'more' if gap > 0 else 'fewer'}"
        return count.deed.format(amount) if count.deed else f"has {amount} {count.name}"

    sure = [told(each) for each in gaps.measures[COUNT] if gaps.sign(side, each)]
    return f"It {listed(sure)}." if sure else ""
