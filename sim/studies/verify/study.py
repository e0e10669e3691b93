"""The verify command."""

import pandas as pd

from sim.commands.game_studies import names_of
from sim.commands.request import Request
from sim.experiment.context import those_that_fit
from sim.experiment.effects import BASELINE
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.page.result import Result
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import counted
from sim.studies.verify.checks import CHECKS, FAILED, SKIPPED, Trial

PLAYS = 1000


def answer(request: Request) -> Result:
    if not request.game.description:
        raise InputError("verify is for a game of your own. Give it as --game FILE.py.")
    context, names = request.context(), names_of(request.game)
    setups = {names.condition(name): each for name, each in _rules_to_try(context.setup).items()}
    request.game.load_engine([*setups.values()], context.bots, context.runner.progress.compiling)
    trial = Trial(request.game, setups, request.plays() or PLAYS, context.seed)
    checks = pd.DataFrame(
        {"check": name, **check(trial)._asdict()} for name, check in CHECKS.items()
    )
    failed, skipped = ((checks["result"] == each).sum() for each in (FAILED, SKIPPED))
    passes = "It passes the checks that we could try" if skipped else "It passes every check"
    finding = Finding(
        f"It fails {counted(int(failed), 'check')}" if failed else passes,
        "We tried the rules in force, each switch and choice in turn, and the fewest and most "
        "players. No check can tell whether they are the rules "
        "that you meant, so read a replay too.",
        Concern.ACT if failed else Concern.FINE,
        is_remark=True,
    )
    section = Section("Checks", finding, views=(View("checks", tuple(checks.columns)),))
    more = {"has_failed": True} if failed else {}
    return request.answer("checks", [Chapter(section, {"checks": checks})], more=more)


def _rules_to_try(setup: Setup) -> dict[str, Setup]:
    changes: dict[str, dict[str, object]] = {str(c): {c.key: c.value} for c in setup.alternatives}
    for rule in (rule for rule in setup.rules if rule.key == "players" and rule.domain.step):
        counts = {rule.domain.low, rule.domain.high} - {rule.value}
        changes |= {f"players={count}": {"players": count} for count in sorted(counts)}  # type: ignore[type-var]
    return {BASELINE: setup} | those_that_fit(setup, changes)
