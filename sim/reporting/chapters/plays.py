"""What to show of the raw games."""

from sim.core.fleets import team_size
from sim.reporting.chapters.bans import left_out
from sim.reporting.sections import Chapter, Section, View
from sim.reporting.wording import sentences
from sim.studies.bench import Bench, Tables
from sim.studies.simulate import MAIN_COLUMNS

ROWS_SHOWN = 12


def plays_chapter(tables: Tables, bench: Bench) -> Chapter:
    setup, teams = bench.setup, team_size(bench.setup) > 1
    shown = [column for column in MAIN_COLUMNS if column != "bot" or len(bench.bots) > 1]
    if teams:
        shown.insert(shown.index("seat") + 1, "team")
    method = sentences(
        "A score is the seat's own, and partners split their team's win share." * teams,
        "Each fleet is the whole of the one that the partners split." * setup.shared_fleets,
        f"A game's win shares can add up to less than 1: the rest goes to {setup.opponent}."
        * bool(setup.opponent),
        left_out(setup),
    )
    view = View("plays", tuple(shown), styles={}, most_rows=ROWS_SHOWN)
    return Chapter(Section("Plays", method=method, views=(view,)), {"plays": tables["plays"]})
