"""Shared wording speaks of a game's units and score in that game's own words."""

import re

import pytest

from sim.commands.topics import Draft
from sim.kit.parts import Words
from sim.page.cells import grid
from sim.studies import every_study
from tests.toy_game import BOTS, UNITS, Toy, context


class Golems(Toy):
    words, shipped_network = Words("golem", "gem"), b""
    unit_table = tuple({"name": unit.name, "points": "1"} for unit in UNITS)


def said(chapter):
    section, finding = chapter.section, chapter.section.finding
    grids = [grid(view, chapter.tables[view.table]) for view in section.views]
    yield from (section.topic, section.method, finding.headline, finding.detail)
    yield from (text for c in section.charts for text in (c.axis, c.key, *c.beside.values()))
    yield from (text for g in grids for text in (g.caption, *(c.heading for c in g.columns)))
    yield from (cell.text for each in grids for row in each.rows for cell in row)


@pytest.mark.parametrize(
    "names",
    [
        ["{Unit} values", "The best fleets", "Head to head"],
        ["The best fleets", "Seat advantage", "Skill"],
    ],
)
def test_a_report_on_golems_says_nothing_of_ships_or_credits(names):
    table = context(Golems(), bots=[BOTS["plain"]])
    every = [each for study in every_study() for each in study.part("TOPICS")]
    topics = {each.name: each for each in every if each.needs.is_met(table.setup)}
    draft = Draft(table, plays=600)
    text = " ".join(
        x for name in names for chapter in topics[name].write(draft) for x in said(chapter)
    )
    assert "golem" in text
    assert "gem" in text
    assert re.findall(r"(?i).{0,30}(?<!--)(?:ships?|credits?)\b(?!\.csv)", text) == []
