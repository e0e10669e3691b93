"""The brief: one printed page for playtesters, with a score sheet that `check` reads."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sim.commands.game_studies import game_studies, names_of
from sim.commands.topics import Draft
from sim.experiment.needs import BOUGHT_ROSTERS
from sim.inputs.errors import InputError
from sim.kit.contract import Game, Setup
from sim.page.cells import as_typed
from sim.page.outline import Outline
from sim.page.sections import Concern, Finding, Section
from sim.page.templating import TEMPLATES
from sim.page.wording import counted, listed, sentences
from sim.studies.values.tables import PRICE

BRIEF = "brief.html"
MOST_SETTINGS, MOST_REASONS, MOST_TO_WATCH = 3, 3, 3
MOST_ROWS = 12
"""Of the score sheet."""
ALWAYS_WATCH = "Was anything unclear, or less fun? Please answer on the back."


@dataclass(frozen=True)
class Brief:
    heading: str
    lede: str
    changes: Sequence[str]
    lists: Mapping[str, Sequence[str]]
    """By heading."""
    how_to_score: str
    columns: Sequence[str]
    games: int
    seats: int
    check: str
    """The command that reads the sheet, in a game that has one."""


def brief_page(draft: Draft, outline: Outline, changes: Sequence[str], options: str) -> str:
    """`options` name the files of the game that is to be played."""
    game, setup = draft.context.runner.game, draft.context.setup
    has_fleets, played = BOUGHT_ROSTERS.is_met(setup), draft.fix.setup if draft.fix else setup
    lists = {
        "Why: what was wrong before" if changes else "What the computer found": _reasons(
            draft, outline
        )
    }
    scores = ("Score", f"Score of {setup.opponent.name}") if setup.opponent else ("Score",)
    brief = Brief(
        f"{game.title}: for playtesters",
        _lede(draft, has_changes=bool(changes)),
        changes,
        lists | {"What to watch for": [*_to_watch(outline), ALWAYS_WATCH]},
        _how_to_score(setup, game_studies(game).for_playtesters(played)),
        ("Game", "Seat", *(["Fleet"] if has_fleets else []), *scores, "Rounds", "Minutes"),
        max(1, MOST_ROWS // setup.seats),
        setup.seats,
        f"blipsim check scores.csv {options}" if has_fleets else "",
    )
    return TEMPLATES.get_template("brief.html").render(brief=brief)


def _lede(draft: Draft, *, has_changes: bool) -> str:
    game, setup = draft.context.runner.game, draft.context.setup
    own = {key: as_typed(value) for key, value in setup.settings.items() if key != "players"}
    clauses = names_of(game).clauses(own)
    can_be_told = len(clauses) == len(own) <= MOST_SETTINGS and _has_stock_units(game, setup)
    return sentences(
        f"Please play with {counted(setup.seats, 'player')},",
        "by the usual rules" if can_be_told else "by the rules that came with this page",
        "and the changes below." if has_changes else "as they stand.",
        f"In this test, {listed(clauses.values())}." if can_be_told and clauses else "",
        "A computer has tested the game, but only you can tell us how it feels.",
    )


def _has_stock_units(game: Game, setup: Setup) -> bool:
    with suppress(InputError):  # the settings may need the user's units
        return setup.unit_table == game.configure(setup.settings).unit_table
    return False


def _reasons(draft: Draft, outline: Outline) -> list[str]:
    """What the changes are for; or without any, the verdict's problems or else its findings."""
    if draft.fix:
        return _glossed([f"{why}." for why in dict.fromkeys(edit.why for edit in draft.fix.edits)])
    findings = _for_playtesters(outline.unfolded + outline.folded)
    problems = [finding for finding in findings if finding.concern == Concern.ACT]
    return _glossed([f"{finding.headline}." for finding in problems or findings][:MOST_REASONS])


def _glossed(reasons: Sequence[str]) -> list[str]:
    """A brief has no glossary, so a term is explained where it first stands."""
    text = "\n".join(reasons)
    for verdict, meaning in ((PRICE.over, "too good"), (PRICE.under, "too weak")):
        text = text.replace(f" {verdict}", f" {verdict} ({meaning} for its cost)", 1)
    return text.splitlines()


def _to_watch(outline: Outline) -> list[str]:
    findings = _for_playtesters(outline.unfolded + outline.unsettled + outline.folded)
    questions = (finding.advice.watch for finding in findings if finding.advice)
    return list(dict.fromkeys(filter(None, questions)))[:MOST_TO_WATCH]


def _for_playtesters(sections: Iterable[Section]) -> list[Finding]:
    findings = (section.finding for section in sections if section.finding)
    return [finding for finding in findings if finding.advice and not finding.advice.is_aside]


def _how_to_score(setup: Setup, notes: str) -> str:
    if BOUGHT_ROSTERS.is_met(setup):
        first = "" if setup.first_seat is None else f"Seat {setup.first_seat + 1} starts the game."
        seats = sentences(first, setup.words.say("For a fleet, write how many of each {unit}."))
    else:
        seats = sentences(*(f"Seat {seat} is {name}." for seat, name in setup.side_names.items()))
    return sentences(
        "Fill in a row for each player.",
        seats,
        notes or setup.words.say("The score is their {scores} at the end."),
        f"Note the score of {setup.opponent.name}, rounds and minutes on each game's first row."
        if setup.opponent
        else "Note rounds and minutes on each game's first row.",
    )
