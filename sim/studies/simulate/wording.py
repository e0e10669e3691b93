"""What to show of the raw games."""

from sim.experiment.context import StudyContext, Tables
from sim.kit.fleets import team_size
from sim.page.players import left_out
from sim.page.sections import Chapter, Section, View
from sim.page.wording import sentences
from sim.studies.simulate.plays import MAIN_COLUMNS

ROWS_SHOWN = 12
HEADINGS = {"play": "Game", "win_share": "Part of the win"}


def plays_chapter(tables: Tables, context: StudyContext) -> Chapter:
    setup, teams = context.setup, team_size(context.setup) > 1
    shown = [column for column in MAIN_COLUMNS if column != "bot" or len(context.bots) > 1]
    if teams:
        shown.insert(shown.index("seat") + 1, "team")
    method = sentences(
        "A score is the seat's own, and partners split their team's win." if teams else "",
        "Each fleet is the whole of the one that the partners split."
        if setup.shared_fleets
        else "",
        f"The parts of a win can add up to less than 1: the rest goes to {setup.opponent.name}."
        if setup.opponent
        else "",
        left_out(setup),
    )
    view = View("plays", tuple(shown), styles={}, most_rows=ROWS_SHOWN, headings=HEADINGS)
    return Chapter(Section("Plays", method=method, views=(view,)), {"plays": tables["plays"]})
