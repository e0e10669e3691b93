"""The words that no page may use, since a reader who knows only board games would trip on them."""

import re

from sim.page.result import grid_of
from tests.page.quantities import prose_of

DIALECT = re.compile(
    r"(?i)percentage points?|fresh deals?|\bthe field\b|\bfull fleets?|baselines?|rules in force"
    r"|win shares?|intervals?\b|\btrials?\b|bonferroni|regression|logit|bisection|equilibrium"
    r"|\bcapped\b|round cap|overturn|planted|significan|\bmetrics?\b|\bmedians?\b|\bcompany\b"
    r"|standard errors?|\b95%"
)
BOTS = re.compile(r"(?<![\w(=-])(tactician|greedy)\b(?![.:]\w)")
"""Outside brackets, where they tell the reader what to type."""
SETTING = re.compile(r"(?<![\w(.-])[a-z][\w.]*=[^\s,]+")
COMMANDS = re.compile(r"--[\w-]+(?: '?[\w.*<>=,:-]+'?)?")


def dialect_in(result):
    """Each fault once. Our keys may stand in brackets, or after an option that takes them."""
    prose = COMMANDS.sub("", "\n".join(map(prose_of, result.sections)))
    views = (view for section in result.sections for view in section.views if view.table != "rules")
    headings = "\n".join(column.heading for v in views for column in grid_of(result, v).columns)
    found = [*DIALECT.finditer(f"{prose}\n{headings}"), *BOTS.finditer(f"{prose}\n{headings}")]
    findings = (section.finding for section in result.sections if section.finding)
    found += SETTING.finditer("\n".join(finding.headline for finding in findings))
    return sorted(
        {
            f"{each[0]}: …{each.string[max(0, each.start() - 30) : each.end() + 20]}…"
            for each in found
        }
    )
