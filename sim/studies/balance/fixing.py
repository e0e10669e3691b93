"""A report's fix: its remedies are tested together, and any that does not help is dropped."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from sim.commands.fixes import FAIRNESS, Band, Fix, Shift, helps
from sim.commands.game_studies import names_of
from sim.commands.topics import Draft, Topic, if_slow
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.effects import FAIR_WITHIN
from sim.experiment.needs import BOUGHT_ROSTERS
from sim.experiment.teams import even_share
from sim.optimize.targets import BEST_FLEET, MISPRICING
from sim.page.sections import Chapter
from sim.page.wording import listed, number, percent, rows, sentences
from sim.stats.verdicts import BY_COMPANY, TOO_CLOSE
from sim.studies.balance.fleet_checks import check_fleets
from sim.studies.balance.goals import read_goals
from sim.studies.balance.remedies import (
    PRICES,
    SEATS,
    UNITS,
    Remedy,
    find_remedies,
    has_fleet_figures,
    under_remedies,
    values_topic,
)
from sim.studies.fleets import ranking_wording
from sim.studies.fleets.ranking import most_for_best
from sim.studies.fleets.study import RANKING
from sim.studies.seats import wording as seats_wording
from sim.studies.seats.shares import seat_shares

GAMES = 60
"""About what the searches and tests take in all, as a multiple of `plays`."""
TEST, SEAT_TEST, SECOND = 2.5, 1.5, 1 / 3
"""`plays` for the test, as a multiple of the search's; games for the seats, as a multiple of
those; and the share of all that for the second bot."""
STRONGEST = "the best fleet"
FOR_UNITS = "Run “blipsim balance” on the same rules. It searches for longer than a report."
FOR_SEATS = (
    "Change seats from game to game, or run “blipsim balance” on the same rules, with "
    "--target 'seat_gap<=2%'."
)
METHOD = (
    "A search played many small changes to what the findings blame, and kept the few that did most "
    "good. No change takes away what a {unit} is known for, or makes two alike. The best "
    "fleet was then searched for again, and may be another one. A search can miss a better "
    "answer: “blipsim balance” searches longer, and lets you say what may change."
)
SMALL_REPORT = "This was a small report, and a full one may find a better fix."
MOST_TOLD = 3
Shifts = dict[str, list[Shift]]
"""By the aim of the remedy that should move them."""


def _write(draft: Draft) -> list[Chapter]:
    """The report itself tells of the fix, since any game's topics may find one."""
    plays = draft.plays_for(GAMES)
    remedies = find_remedies(draft, plays)
    draft.cures[seats_wording.TOPIC] = FOR_SEATS
    if has_fleet_figures(draft):
        draft.cures |= dict.fromkeys([values_topic(draft), ranking_wording.TOPIC], FOR_UNITS)
    draft.fix = _tested(draft, remedies, math.ceil(TEST * plays))
    return []


def _tested(draft: Draft, remedies: Sequence[Remedy], plays: int) -> Fix | None:
    runner = draft.context.runner
    for attempt in count(1):
        if not remedies:
            break
        context, before = under_remedies(draft.context, remedies), runner.games
        shifts, best = _measure(draft, context, remedies, f"fix: test {attempt}", plays)
        games = runner.games - before
        helpful = [each for each in remedies if each.aim == PRICES or helps(shifts[each.aim])]
        if len(helpful) == len(remedies):
            edits = [edit for remedy in remedies for edit in remedy.edits]
            shown = _telling(shifts, {edit.unit for edit in edits}, remedies)
            is_small = draft.plays is None and draft.scale < 1
            remark = sentences(
                _only_on_average(draft, shown),
                SMALL_REPORT if is_small else "",
                f"The best fleet is then “{best}”." if STRONGEST in (s.noun for s in shown) else "",
                _with_second_bot(draft, context, remedies, math.ceil(SECOND * plays)),
            )
            return Fix(context.setup, edits, shown, games, context.setup.words.say(METHOD), remark)
        remedies = helpful
    return None


def _measure(
    draft: Draft, context: StudyContext, remedies: Sequence[Remedy], study: str, plays: int
) -> tuple[Shifts, str]:
    """All that the verdict judges, whatever was changed; and the name of the strongest fleet."""
    seats = list(_seat_shifts(draft, context, study, math.ceil(SEAT_TEST * plays)))
    if not has_fleet_figures(draft):
        return {UNITS: [], SEATS: seats}, ""
    model = next((each.model for each in remedies if each.model), draft.kept[RANKING.name].model)
    is_blind = context.bots != draft.context.bots
    goals = read_goals([], context)
    parts = check_fleets(
        context, goals, study, plays, None if is_blind else model, is_blind=is_blind
    ).parts
    ((best, share),) = ((name, s) for (of, name), s in parts.items() if of == BEST_FLEET.name)
    even, before = (
        even_share(context.setup),
        rows(draft.tables["ranking"])[0].with_ends("win_share"),
    )
    band = Band(even, (most := most_for_best(context.setup)) - even)
    units = [Shift(f"Best fleet (up to {most:.0%} is fine)", STRONGEST, before, share, band)]
    for unit, was in zip(context.setup.units, rows(draft.tables["values"]), strict=True):
        if error := parts.get((MISPRICING.name, unit.name)):
            cost = float(unit.cost or 0)
            worth, old = error.scaled(cost, cost), was.with_ends("value")
            earlier = f"{was['printed']:g}, then " if abs(was["printed"] - cost) > 0 else ""
            label = f"{unit.name} (costs {earlier}{cost:g})"
            bands = _fair_worth(cost), _fair_worth(was["printed"])
            units.append(Shift(label, unit.name, old, worth, bands[0], False, bands[1], unit.name))
    return {UNITS: units, SEATS: seats}, best


def _fair_worth(cost: float) -> Band:
    return Band(cost, FAIR_WITHIN * cost or math.nan)


def _seat_shifts(draft: Draft, context: StudyContext, study: str, plays: int) -> Iterator[Shift]:
    table, study = draft.tables["seats"], f"{study}: seats"
    band, column = Band(1 / len(table), WIN_SHARE_THAT_MATTERS), seats_wording.label_column(table)
    for seat, share in zip(rows(table), seat_shares(context, plays, study, study), strict=True):
        name = f"{column.capitalize()} {seat[column]}"
        yield Shift(name, "the seats", seat.with_ends("win_share"), share, band)


def _telling(shifts: Shifts, changed: set[str], remedies: Sequence[Remedy]) -> list[Shift]:
    """What was changed, and whatever was off before or seems so now."""
    units = [shift for shift in shifts[UNITS] if any(shift.misses) or shift.unit in changed - {""}]
    has_seats = any(each.aim == SEATS for each in remedies) or any(
        any(shift.misses) for shift in shifts[SEATS]
    )
    return units + (shifts[SEATS] if has_seats else [])


def _only_on_average(draft: Draft, shown: Sequence[Shift]) -> str:
    """The test measures each unit over all fleets, so it cannot show that such a split is gone."""
    units = rows(draft.tables["values"]) if has_fleet_figures(draft) else []
    split = {unit["name"] for unit in units if unit["verdict"] == BY_COMPANY}
    if not (names := [shift.unit for shift in shown if shift.unit in split]):
        return ""
    return f"For {listed(names)} that is an average, and the fleet may still matter."


def _with_second_bot(
    draft: Draft, context: StudyContext, remedies: Sequence[Remedy], plays: int
) -> str:
    """The search served only the first bot."""
    if (other := replace(context, precision=None).second_opinion()) is None:
        return ""
    bot = other.bots[0].name
    shifts, _ = _measure(draft, other, remedies, f"fix: {bot}", plays)
    every = (shift for own in shifts.values() for shift in own)
    off = [_told(shift) for shift in every if shift.verdict not in (FAIRNESS.within, TOO_CLOSE)]
    players = names_of(context.runner.game).player(bot)
    if not off:
        return f"Among {players}, nothing is then clearly unfair."
    told = "; ".join(off[:MOST_TOLD]) + ("; and more" if off[MOST_TOLD:] else "")
    return f"Among {players} it is not all fair even then: {told}."


def _told(shift: Shift) -> str:
    if shift.unit:
        return f"{shift.unit} is worth {number(shift.after.value)}, not {shift.band.fair:g}"
    who = STRONGEST if shift.noun == STRONGEST else shift.name.lower()
    return (
        f"{who} win{'' if who.startswith('seats') else 's'} {percent(shift.after.value)} of games"
    )


FIX = Topic(
    "Finding a fix", _write, 290_000, first=True, why_not=if_slow, needs=BOUGHT_ROSTERS, place=170
)
