"""Names: what a reader is told in place of our keys, bots and terms."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib.resources import files

import pandas as pd

from sim.experiment.effects import BASELINE
from sim.experiment.metrics import Metric
from sim.page.sections import Chapter, Naming
from sim.stats.verdicts import BY_COMPANY, FAILS, HOLDS, TOO_CLOSE

NAMES_FILE = "names.toml"
BOT_COLUMNS = ("bot", "opponent", "instead_of")
RULE_COLUMNS = ("change", "other", "condition", "reading")
AS_IT_STANDS = "as the rules stand"
ON_EVERY_PAGE = ("margin of error", TOO_CLOSE, "reading", "seed", "blipsim")
VERDICTS = {BY_COMPANY: "depends on its fleet", FAILS: "not true", HOLDS: "true"}


@dataclass(frozen=True)
class Names:
    """The shared names, with a game's own on top. Whatever has none gets plain words of a sort."""

    rules: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By option and value: a clause that can follow "if"."""
    players: Mapping[str, str] = field(default_factory=dict)
    """By bot: the kind of people that it stands for."""
    terms: Mapping[str, str] = field(default_factory=dict)
    """What each means. A page lists those that it uses."""
    endings: Mapping[str, str] = field(default_factory=dict)
    """By way that a game ends: a clause in the past tense."""

    @classmethod
    def read(cls, *packages: str) -> "Names":
        """From the names.toml of this package and of those, where they have one."""
        found = (files(package) / NAMES_FILE for package in (__package__, *packages))
        tables = [tomllib.loads(file.read_text("utf-8")) for file in found if file.is_file()]
        return cls(
            *(
                {key: value for table in tables for key, value in table.get(part, {}).items()}
                for part in ("rules", "players", "terms", "endings")
            )
        )

    def player(self, bot: str) -> str:
        """In the plural: "beginners". A user's own bot keeps its name."""
        return self.players.get(bot, bot)

    def clause(self, change: str) -> str:
        """From "dice=sum" to "dice are added up". Anything else is the name of a file."""
        key, is_setting, value = change.partition("=")
        if not is_setting:
            return f"you use {change}"
        if clause := self._own_clause(key, value):
            return clause
        subject = key if "." in key else f"“{key.replace('_', ' ')}”"
        return f"{subject} is { ({'true': 'on', 'false': 'off'}.get(value, value)) }"

    def condition(self, name: str) -> str:
        """To follow a finding: "with beginners", "if dice are added up"."""
        if name == BASELINE:
            return AS_IT_STANDS
        if name.startswith("bot="):
            return f"with {self.player(name.removeprefix('bot='))}"
        return f"if {self.clause(name)}"

    def for_page(
        self, chapters: Sequence[Chapter], bots: Sequence[str], settings: Mapping[str, str]
    ) -> dict[str, dict[str, str]]:
        """What a result records, so that its page can be shown without its game."""
        text = " ".join([*ON_EVERY_PAGE, *map(self.player, bots), *map(_text_of, chapters)])
        used = (term for term in self.terms if re.search(rf"(?i)\b{re.escape(term)}s?\b", text))
        return {
            "bot_names": {bot: self.player(bot) for bot in bots},
            "clauses": self.clauses(settings),
            "terms": {term: self.terms[term] for term in used},
        }

    def clauses(self, settings: Mapping[str, str]) -> dict[str, str]:
        """By key, for those that the game has words of its own for."""
        found = {key: self._own_clause(key, value) for key, value in settings.items()}
        return {key: clause for key, clause in found.items() if clause}

    def _own_clause(self, key: str, value: str) -> str:
        clauses = self.rules.get(key, {})
        return clauses.get(value) or clauses.get("*", "").replace("*", value)

    def put_in(self, chapter: Chapter, metrics: Sequence[Metric]) -> Chapter:
        """The chapter, with these names for the cells of its views and charts."""
        nouns = {metric.name: metric.words.removeprefix("the ") for metric in metrics}

        def naming(table: str, columns: Sequence[str], own: Naming) -> Naming:
            cells = chapter.tables.get(table, pd.DataFrame())
            found = {
                c: self._of(c, cells[c].unique().tolist(), nouns) for c in columns if c in cells
            }
            return {column: names for column, names in found.items() if names} | dict(own)

        section = chapter.section
        charts = tuple(
            replace(c, names=naming(c.table, (c.labels, c.series, "verdict"), c.names))
            for c in section.charts
        )
        views = tuple(
            replace(v, names=naming(v.table, (*v.columns, v.across), v.names))
            for v in section.views
        )
        return replace(chapter, section=replace(section, charts=charts, views=views))

    def _of(self, column: str, cells: Sequence[object], nouns: Mapping[str, str]) -> dict[str, str]:
        texts = [cell for cell in cells if isinstance(cell, str)]
        if column in RULE_COLUMNS:
            return {text: self.condition(text) for text in texts if _is_a_condition(text)}
        if column == "blip":
            return {text: text.replace("_", " ") for text in texts}
        known: Mapping[str, str] = {}
        if column in BOT_COLUMNS:
            known = self.players
        elif column.endswith("verdict"):
            known = VERDICTS
        elif column == "metric":
            known = nouns
        return {text: known[text] for text in texts if text in known}


def _text_of(chapter: Chapter) -> str:
    """Its wording, and the words in the tables that it shows."""
    shown = (
        chapter.tables[view.table].filter(view.columns).select_dtypes(exclude="number")
        for view in chapter.section.views
        if view.table in chapter.tables
    )
    # Each once, since a table of raw games has the same few words in thousands of rows.
    cells = dict.fromkeys(cell for table in shown for cell in table.to_numpy().ravel().tolist())
    return "\n".join(map(str, [chapter.section, *cells]))


def _is_a_condition(text: str) -> bool:
    """Other cells of such a column are words already, or the name of a user's file."""
    key, is_setting, _ = text.partition("=")
    return text == BASELINE or bool(is_setting and key and " " not in key)
