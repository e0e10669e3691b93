"""What each estimate in a report on Space Crusade measures.

A condition goes by the rules that its `settings` come to, and not by what its table calls it.
"""

import json
from functools import cache, partial

from sim.games.space_crusade.game import GAME
from sim.games.space_crusade.studies.report.topics import QUESTIONS
from tests.page.quantities import ANY_COLUMN

SEAT_WINS = {"wins_1": 1, "wins_2": 2}


@cache
def _rules(settings):
    typed = dict(each.split("=") for each in settings.split("; "))
    return {rule.key: rule.value for rule in GAME.configure(typed).rules}


def _named(name, metric, rules):
    """The wins of a lone squad, or of a skirmish's first side, are what `wins` counts."""
    if metric == "squad_wins" and rules["players"] == 1:
        metric = "wins"
    if metric in SEAT_WINS:
        is_wins = metric == "wins_1" and rules["mode"] == "skirmish"
        metric = "wins" if is_wins else f"wins of seat {SEAT_WINS[metric]}"
    return name(metric, **rules)


def _rules_of(name, table, condition):
    return _rules(name.result.tables[table].set_index("condition")["settings"][condition])


def _played(name, row, metric):
    return _named(name, metric, _rules(row["settings"]))


@cache
def _plan(name, settings):
    (question,) = (each for each in QUESTIONS if each.name == name)
    return question.plan(GAME.configure(json.loads(settings)))


def sides_of(question, name, row):
    """The quantities whose means are the `before` and the `after` of a row of changes."""
    plan = _plan(question.name, json.dumps(name.result.meta["input"]["settings"]))
    (own,) = (c for c in plan.comparisons.values() if (c.label or c.subject) == row["change"])

    def quantity(condition, metric):
        whole = _named(name, metric.name, _rules_of(name, question.name, condition))
        return (*whole, _blips_of(metric.only_where)) if metric.only_where else whole

    return [tuple(quantity(*term) for term in side) for side in (own.before, own.after)]


def _blips_of(band):
    return f"Under {band.beyond}" if band.least < 0 else f"Over {band.least - 1}"


def _change(question, name, row, _):
    return "change", *map(frozenset, sides_of(question, name, row))


def _by_size(name, row, metric):
    return *_named(name, metric, _rules_of(name, "dice", row["source"])), row["blips"]


def _fare(name, row, _):
    sides = list(name.result.tables["fare"]["side"])
    own = {sides[0]: "wins", sides[-1]: "wins of the aliens"}
    return name(own.get(row["side"], f"wins of seat {sides.index(row['side'])}"))


QUANTITIES = {
    ("summary", "mean"): lambda name, r, _: name(r["metric"]),
    ("fare", "win_share"): _fare,
    ("battle_endings", "share"): lambda name, r, _: name(r["ending"]),
    ("sides", "win_share"): lambda name, r, _: name(
        "wins" if r["seat"] == 1 else f"wins of seat {r['seat']}"
    ),
    ("endings", "share"): lambda name, r, _: name(r["ending"], "won by", r["winner"]),
    ("ship_spread", "mean"): lambda name, r, _: _named(
        name, "blips_dealt", _rules_of(name, "dice", r["source"])
    ),
    ("ship_sizes", ANY_COLUMN): _by_size,
    ("robustness", "estimate"): lambda name, r, _: name(r["finding"], under=r["condition"]),
    **{(question.name, ANY_COLUMN): _played for question in QUESTIONS},
    **{(question.changes, "difference"): partial(_change, question) for question in QUESTIONS},
}
