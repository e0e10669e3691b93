"""What does Galleon of Death do? Each deal is played with the variant and without it."""

from collections.abc import Sequence

import pandas as pd

from sim.analyses.star_crashers.metrics import METRICS
from sim.core.contract import Setup
from sim.core.fleets import team_size
from sim.reporting.sections import Chapter, Chart, Concern, Finding, Section, View
from sim.reporting.wording import (
    MORE_GAMES,
    Row,
    key_figure,
    listed,
    percent,
    quoted,
    rows,
    signed_percent,
)
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.bench import Bench, Tables
from sim.studies.effects import CHANGE_THAT_MATTERS, EFFECT, play_paired
from sim.studies.metrics import per_game

OPTION = "galleon_of_death"
TOPIC = "Galleon of Death"
MOST_NAMED = 2
METHOD = (
    "Random fleets played each deal twice, with the variant and without it. The two games are the "
    "same until the Galleon appears, so the difference is its doing. The baseline is the game "
    f"without it. A change of under {CHANGE_THAT_MATTERS:.0%} counts as much the same. "
    "Credits, hits and crippled ships are per player."
)
OF_TEAMS = " The winning margin is between the teams' pooled credits."
NOUNS = {"margin": "the winning margin", "crippled": "crippled ships"}


def galleon_effects(bench: Bench, plays: int) -> Tables:
    setups = [bench.setup.changed({OPTION: on}) for on in (False, True)]
    paired = play_paired(bench, "galleon", setups, METRICS, plays, mark=per_game("galleon"))
    return {
        "galleon": pd.DataFrame([paired.marked_share().columns("appears")]),
        "galleon_effects": paired.effects(1, f"{OPTION}=true", marked=True),
        "effects": paired.effects(1, f"{OPTION}=true"),
    }


def galleon_chapter(bench: Bench, plays: int) -> Chapter:
    if not _has_pirates(bench.setup):
        detail = "It takes the place of a pirate, and these rules bring none. No games were played."
        finding = Finding("The Galleon cannot appear", detail, Concern.NOTE)
        return Chapter(Section(TOPIC, finding), {})
    tables = galleon_effects(bench, plays)
    method = METHOD + OF_TEAMS * (team_size(bench.setup) > 1)
    (rate,) = rows(tables["galleon"])
    if not rate["appears"]:
        detail = f"With the variant on, it came in {quoted(rate, 'appears', percent)} of games."
        finding = Finding("The Galleon never appeared", detail, Concern.NOTE)
        return Chapter(Section(TOPIC, finding, method), tables)
    finding = _finding(rate, rows(tables["galleon_effects"]), rows(tables["effects"]))
    chart = Chart(
        "galleon",
        "dots",
        finding.headline,
        table="galleon_effects",
        labels="metric",
        estimate="relative",
        axis="Change when it appears",
        reference=0,
        margin=CHANGE_THAT_MATTERS,
        key=f"No change ± {CHANGE_THAT_MATTERS:.0%}",
    )
    columns = ("metric", "baseline", "difference", "verdict")
    views = (
        View("galleon_effects", columns, "In the games where it appears", {"difference": "signed"}),
        View("effects", columns, "Over all games with the variant", {"difference": "signed"}),
    )
    return Chapter(Section(TOPIC, finding, method, (chart,), views), tables)


def _has_pirates(setup: Setup) -> bool:
    """They come from ambushes, from a designer's blips like them, and from Avast There."""
    values = {rule.key: rule.value for rule in setup.rules}
    blips = [key.removeprefix("deck.") for key in values if key.startswith("deck.")]
    ambushes = [blip for blip in blips if values.get(f"blip.{blip}.like", blip) == "ambush"]
    avast_there = values["scenario"] == "nebula" and values["pirate_models"]
    return bool(avast_there) or any(values[f"deck.{blip}"] for blip in ambushes)


def _finding(rate: Row, where_seen: Sequence[Row], overall: Sequence[Row]) -> Finding:
    changed = _changed(where_seen)
    concern = Concern.NOTE
    if changed:
        verb = "raises" if changed[0]["verdict"] == EFFECT.over else "lowers"
        alike = [row for row in changed if row["verdict"] == changed[0]["verdict"]][:MOST_NAMED]
        effect = f"then {verb} {listed(map(_noun, alike))}"
    elif any(row["verdict"] == TOO_CLOSE for row in where_seen):
        effect, concern = "its effect is too close to call", Concern.OPEN
    else:
        effect = "changes little"
    sentences = [
        f"With the variant on, it appears in {quoted(rate, 'appears', percent)} of games.",
        _changes("In those games", where_seen),
        _changes("Over all games", overall),
        MORE_GAMES * (concern == Concern.OPEN),
    ]
    headline = f"The Galleon appears in {percent(rate['appears'])} of games, and {effect}"
    figure = key_figure("share of games with the Galleon", rate, "appears")
    return Finding(headline, " ".join(sentences).strip(), concern, figure)


def _changed(effects: Sequence[Row]) -> list[Row]:
    """The changes that surely matter, the largest first."""
    changed = [row for row in effects if row["verdict"] in (EFFECT.over, EFFECT.under)]
    return sorted(changed, key=lambda row: -abs(row["relative"]))


def _changes(where: str, effects: Sequence[Row]) -> str:
    if changed := _changed(effects)[:MOST_NAMED]:
        sizes = (f"{_noun(row)} by {quoted(row, 'relative', signed_percent)}" for row in changed)
        return f"{where} it changes {listed(sizes)}."
    surely = "clearly " * any(row["verdict"] == TOO_CLOSE for row in effects)
    return f"{where} nothing that we measured {surely}moves by {CHANGE_THAT_MATTERS:.0%} or more."


def _noun(effect: Row) -> str:
    return str(NOUNS.get(effect["metric"], effect["metric"]))
