"""Writes docs/reference from the code and the golden tables. `make reference` runs it."""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from itertools import count, groupby
from math import comb
from pathlib import Path
from typing import Any

import sim
from docs.blocks import NOTICE, Blocks, code, table
from docs.bot_view import other_views_page, view_page
from docs.kit_page import kit_page
from sim.api import commands
from sim.api.run.keys import studies
from sim.cli.commands import JSON
from sim.commands.game_studies import Family, game_studies
from sim.commands.options import Option
from sim.engine.rolls import FACES, largest_pool
from sim.games.space_crusade.profiles import PROFILE_TABLE
from sim.games.star_blazers.cards import CARD_TABLE
from sim.games.star_crashers.effect_language import vocabulary
from sim.games.star_crashers.effect_language.names import spelt
from sim.games.star_crashers.ships import SHIP_TABLE
from sim.kit.catalogue import DEFAULT_GAME, find_game, game_names
from sim.kit.contract import Setup
from sim.kit.domains import Domain
from sim.optimize.targets import BEST_FLEET, MISPRICING, PLAYER_GAP, SEAT_GAP
from sim.page.cells import as_typed
from sim.page.wording import opening
from sim.runner.designs import MOST_LINEUPS
from sim.studies.check.log.columns import COLUMNS

FOLDER = Path(__file__).parent / "reference"
GOLDEN = Path(__file__).parents[1] / "tests/golden"
GAMES = sorted(game_names(), key=lambda name: name != DEFAULT_GAME)
UNIT_TABLES = {
    "star-crashers": SHIP_TABLE.figures,
    "star-blazers": CARD_TABLE.figures,
    "space-crusade": PROFILE_TABLE.figures,
}
MOST_HEADINGS = 8
GOAL_WORDS = {"value": "`value.NAME`", "metric": "any metric", "fleets": "named fleets"}
"""For those of a family's goals that are not typed as they stand."""
WEIGHT = re.compile(
    r'^    (?:# (?P<group>.+?)\.?|(?P<name>\w+): float = \S+(?:  # |\n    """)?(?P<meaning>.*))$',
    re.MULTILINE,
)


def constant(path: str) -> int:
    module, _, name = path.rpartition(".")
    return int(getattr(import_module(f"sim.{module}"), name))


def golden_files(command: str, game: str) -> list[Path]:
    return sorted(f for f in GOLDEN.glob(f"{game}/*.txt") if f.stem.split("-")[0] == command)


def option_table(options: Iterable[Option]) -> str:
    def row(option: Option) -> list[str]:
        flags = option.flags or [f"--{option.name.replace('_', '-')}"]
        typed = [f"{flag} {option.metavar}".strip() for flag in flags]
        if option.position:
            typed = [option.metavar + ("…" if option.position == "several" else "")]
        default = code(option.default) if type(option.default) in (str, int) else ""
        name = code(option.name) + (" (by position)" if option.position == "several" else "")
        return [code(*typed), "" if option is JSON else name, default, option.help]

    return table(["Typed as", "In Python or a file", "Default", "Meaning"], map(row, options))


def commands_page() -> Blocks:
    every = [option for study in commands().values() for option in study.options or ()]
    usual = [each for each in dict.fromkeys(every) if each.shared and every.count(each) > 1]
    by_name = {option.name: option for option in usual}
    yield from ("# Commands", NOTICE, "## Shared options", option_table([*usual, JSON]))
    for name, study in commands().items():
        options = study.options or ()
        own = [o for o in options if o.name not in by_name or o.help != by_name[o.name].help]
        facts = {
            "Function": code(f"sim.{study.function or name}"),
            "In an experiment file": code(f'study = "{name}"') if name in studies() else "",
            "Games": code(*(game for game in GAMES if golden_files(name, game))),
            "Shared options": code(*(option.name for option in options if option not in own)),
        }
        if not any(option.name == "game" for option in options):
            del facts["Games"]
        yield from (f"## `{name}`", study.question)
        yield "\n".join(f"- {label}: {words}" for label, words in facts.items() if words)
        yield from [option_table(own)] if own else []
    yield from ("## Goals of balance", table(["Name", "Meaning"], balance_goals()))
    yield "## How many games"
    yield table(["Command", "`-n` is the games for", "Default"], usual_plays())
    yield "## Dice"
    for name, function in inspect.getmembers(sim.dice, inspect.isfunction):
        if function.__module__ == sim.dice.__name__ and not name.startswith("_"):
            arguments = ", ".join(inspect.signature(function).parameters)
            meaning = " ".join(str(function.__doc__).split())
            yield f"`sim.dice.{name}({arguments})`: {meaning}"


def balance_goals() -> Iterator[list[str]]:
    for yardstick in (BEST_FLEET, MISPRICING, SEAT_GAP, PLAYER_GAP):
        yield [code(yardstick.name), yardstick.meaning]
    yield [code("value.NAME"), "What that unit is worth, as `values` measures it"]


def usual_plays() -> Iterator[list[str]]:
    for what, path in {
        "The whole run": "compare.study.PLAYS",
        "Each of two bots, with bought fleets": "values.study.REGRESSION_PLAYS",
        "The pieces, in a game of two sides": "values.study.LEAVE_ONE_OUT_PLAYS",
        "Each of the two last checks": "reprice.study.PLAYS",
        "Each finalist": "fleets.study.PLAYS",
        "Each count of blips": "blips.study.PLAYS",
        "The last check": "tune.study.PLAYS",
        "The last check of the best fleet or a metric; the rest is in proportion": (
            "balance.study.PLAYS"
        ),
        "Each change": "variants.study.PLAYS",
        "Each point": "sweep.study.PLAYS",
        "Each condition's seats, on average": "robustness.study.PLAYS",
        "Each pair": "bots.methods.PAIR_PLAYS",
        "Each ability": "bots.methods.ABILITY_PLAYS",
        "Each opponent": "train.training.CHECK_PLAYS",
        "The run, exactly": "simulate.study.PLAYS",
        "Each line-up; fewer in a long log": "check.study.CHECK_PLAYS",
    }.items():
        yield [code(path.partition(".")[0]), what, f"{constant(f'studies.{path}'):,}"]


def columns_by_table(files: Iterable[Path]) -> dict[str, str]:
    """Each that any of these runs had. An estimate stands for its interval's two columns too."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for file in files:
        for name, header in re.findall(r"^# (\w+)\n(.*)", file.read_text("utf-8"), re.MULTILINE):
            found[name] |= dict.fromkeys(header.split(","))
    return {
        name: ", ".join(
            f"*{column}*" if f"{column}_low" in columns else column
            for column in columns
            if re.sub("_(low|high)$", "", column) not in columns.keys() - {column}
        )
        for name, columns in found.items()
    }


def tables_page() -> Blocks:
    yield from ("# Tables", NOTICE)
    yield "A column in *italics* is an estimate. See [reading the tables](../tables.md)."
    for command in commands():
        games: dict[tuple[str, str], list[str]] = defaultdict(list)
        for game in GAMES:
            for name_and_columns in columns_by_table(golden_files(command, game)).items():
                games[name_and_columns].append(find_game(game).title)
        if games:
            rows = (
                [code(name), "All" if len(titles) == len(GAMES) else ", ".join(titles), columns]
                for (name, columns), titles in sorted(games.items())
            )
            yield from (f"## `{command}`", table(["Table", "Games", "Columns"], rows))


def game_page(name: str) -> Blocks:
    game = find_game(name)
    setup = game.configure({})
    yield from (f"# {game.title}", NOTICE, f"`--game {name}`. {game.credit} {game.notice}".strip())
    yield "## Options"
    for group in dict.fromkeys(each.group for each in setup.rules):
        rows = (
            [code(each.key), as_typed(each.default), each.allowed, each.meaning, each.source]
            for each in setup.rules
            if each.group == group
        )
        yield f"### {group.capitalize()}"
        yield table(["Key", "Default", "Allowed", "Meaning", "Source"], rows)
    if name in UNIT_TABLES:
        yield from units(name, setup)
    metrics = ([code(each.name), each.unit, each.meaning] for each in game_studies(game).metrics)
    yield from ("## Metrics", table(["Metric", "Unit", "Meaning"], metrics))
    abilities = ([each.name, each.meaning] for each in setup.abilities)
    yield from ("## Abilities", table(["Ability", "Meaning"], abilities))
    if families := game_studies(game).balancing.families:
        yield from what_balance_can_change(families)
    yield from weights(setup)


def what_balance_can_change(families: Sequence[Family]) -> Blocks:
    def row(family: Family) -> list[str]:
        goals = (GOAL_WORDS.get(goal, code(goal)) for goal in family.goals)
        return [opening(family.words), code(*family.keys), ", ".join(goals)]

    yield "## What balance can change"
    yield (
        "The first row for each [goal](commands.md#goals-of-balance) is freed by default. With "
        '`--fleet`, the rows for `best_fleet` and `player_gap` are those that say "named fleets".'
    )
    yield table(["What", "Keys for `--free`", "Goals that it can move"], map(row, families))


def units(name: str, setup: Setup) -> Blocks:
    first = {p.key.rpartition(".")[2]: p for p in reversed(setup.parameters[len(setup.rules) :])}
    example = next(iter(first.values()))
    yield "## Units"
    yield f"Set one cell as `{example.group}.NAME.COLUMN`. Source of the figures: {example.source}."
    rows = (
        [code(key), ", ".join(f.headings), first[key].allowed if key in first else "", f.meaning]
        for key, f in UNIT_TABLES[name].items()
    )
    allowed = f"Allowed (for {setup.units[0].name})"
    yield table(["Column", "Also headed", allowed, "Meaning"], rows)
    filled = [
        column for column in setup.unit_table[0] if any(row[column] for row in setup.unit_table)
    ]
    yield table(filled, ([row[column] for column in filled] for row in setup.unit_table))


def effects_page() -> Blocks:
    def takes(verb: vocabulary.Verb) -> str:
        return (
            f"{verb.takes.low} to {verb.takes.high}"
            if isinstance(verb.takes, Domain)
            else (verb.takes or "").lower()
        )

    def listing(heading: str, meanings: Mapping[Any, str]) -> str:
        return table([heading, "Meaning"], ([code(spelt(w)), m] for w, m in meanings.items()))

    yield from ("# Effects", NOTICE, "Start with [the how-to](../how-to/expansion.md).", "## Keys")
    keys = (
        [code(key), as_typed(each.default) if each.default is not None else "", each.meaning]
        for key, each in vocabulary.KEYS.items()
    )
    yield table(["Key", "Default", "Meaning"], keys)
    yield from vocabulary.ABOUT_ROLLS
    yield from ("## Uses", *vocabulary.ABOUT_USES, listing("`for_each`", vocabulary.EACH))
    yield from ("## When", listing("`when`", vocabulary.TRIGGERS), *vocabulary.ABOUT_TRIGGERS)
    yield from ("## Targets", listing("`target`", vocabulary.TARGETS), *vocabulary.ABOUT_TARGETS)
    yield from ("## Conditions", *vocabulary.ABOUT_TRAITS)
    yield listing("Word", {trait: f"It {words}" for trait, words in vocabulary.TRAITS.items()})
    yield "The game keeps these counts. Conditions, `per` and `roll.dice` read them as tokens:"
    counts = ([code(spelt(c)), n.several, n.held_by] for c, n in vocabulary.COUNTS.items())
    yield table(["Count", "What it counts", "Held by"], counts)
    verbs = ([code(d.name.lower()), takes(v), v.meaning] for d, v in vocabulary.VERBS.items())
    yield from ("## Steps", table(["Verb", "Takes", "What it does to the target"], verbs))
    yield from (listing("After a verb", vocabulary.MODIFIERS), *vocabulary.ABOUT_STEPS)
    of_tokens = ([code(k), key.default, key.meaning] for k, key in vocabulary.TOKEN_KEYS.items())
    yield from (
        "## Tokens",
        "A step that adds a token makes that kind. `[token.NAME]` can say more:",
    )
    yield table(["Key", "Default", "Meaning"], of_tokens)
    yield from ("## Limits", *vocabulary.ABOUT_LIMITS)


def weights(setup: Setup) -> Blocks:
    """Each has its meaning beside its declaration, as a comment or a docstring."""
    files = setup.bots.files
    tuned = setup.bot("tactician").origin["weights"]
    assert isinstance(tuned, dict)
    yield "## Weights"
    for declaring in reversed(files.weights.__mro__[:-1]):
        rows, group = [], ""
        for found in WEIGHT.finditer(inspect.getsource(declaring)):
            group = found["group"] or group
            if name := found["name"]:
                rows.append([group, code(name), tuned[name], found["meaning"].strip('"')])
        for group, some in groupby(rows, key=lambda row: row[0]):
            yield table([group, "`tactician`", "Meaning"], (row[1:] for row in some))


def limits() -> dict[str, int]:
    def fleets(players: int) -> int:
        return next(n for n in count(players) if comb(n + 1, players) > MOST_LINEUPS)

    def highest(key: str) -> int:
        parameters = find_game(DEFAULT_GAME).configure({}).parameters
        domain = next(each.domain for each in parameters if each.key == key)
        return int((domain.item or domain).high or 0)

    return {
        "Players": highest("players"),
        "Points for a player": highest("points"),
        "Ships in a fleet": constant("games.star_crashers.rules.state.MAX_FLEET"),
        "Types of ship, with the rulebook's eight": constant(
            "games.star_crashers.rules.state.MAX_MODELS"
        ),
        "Letters in a ship's name": constant("games.star_crashers.ships.MAX_NAME"),
        "A ship's cost": highest("ship.scout.points"),
        "A ship's dice": highest("ship.scout.dice"),
        "A ship's bonus dice for one roll": highest("ship.scout.ram"),
        "A ship's berths": highest("ship.carrier.trans"),
        "Blips on the table": highest("blip_count"),
        "Kinds of blip of your own": constant("games.star_crashers.deck.MAX_OWN_BLIPS"),
        "Copies of one blip in the deck": highest("deck.mines"),
        "A blip's dice": highest("blip.ambush.dice"),
        "Pieces of scenery": highest("scenery"),
        "Rounds in a game (`round_cap`)": highest("round_cap"),
        "Dice a side in `odds`": constant("engine.exact.MAX_EXACT_DICE"),
        "Dice a side in the sampled rolls of `sim.dice`": largest_pool(FACES),
        "Games (`-n`)": constant("commands.request.MOST_PLAYS"),
        "Games in `simulate` without `--out`": constant("studies.simulate.study.MOST_HELD_PLAYS"),
        "Fleets in `compare`, two players": fleets(2),
        "Fleets in `compare`, three players": fleets(3),
        "Fleets in `compare`, four players": fleets(4),
        "Points in a `sweep`": constant("studies.sweep.grid.MOST_POINTS"),
        "Changes named in `variants`": constant("studies.variants.changes.MOST_CHANGES"),
        "Counters on the printed `sheet`": constant("page.sheet.MOST_COUNTERS"),
        "Workers (`--jobs`)": constant("commands.request.MOST_JOBS"),
        "Bytes in a file": constant("inputs.files.MAX_FILE_BYTES"),
        "Lines in a CSV, empty ones apart": constant("inputs.grids.MAX_LINES"),
        "Bytes in a workbook, unpacked": constant("inputs.workbooks.MAX_UNPACKED_BYTES"),
        "Cells in a sheet, from A1 to its last filled row and column": constant(
            "inputs.workbooks.MAX_CELLS"
        ),
        "Merged cells in a workbook": constant("inputs.workbooks.MAX_MERGED"),
    }


def further_limits() -> dict[str, int]:
    paths = {
        "Games that `--precision` may take": "runner.precision.MOST_GAMES",
        "Games in a log": "studies.check.log.reading.MOST_GAMES",
        "Effects": "games.star_crashers.rules.effect_records.MAX_EFFECTS",
        "Kinds of token": "games.star_crashers.rules.effect_records.MAX_TOKENS",
        "Steps, in all the effects": "games.star_crashers.rules.effect_records.MAX_STEPS",
        "A bot's weight, either side of 0": "kit.bots.weight_files.MOST_WEIGHT",
        "The rollouts of `search`": "kit.bots.weight_files.MOST_ROLLOUTS",
        "Minutes of `train`": "studies.train.study.MOST_MINUTES",
        "Star Blazers: names of cards": "games.star_blazers.rules.state.MAX_KINDS",
        "Star Blazers: cards in a deck": "games.star_blazers.rules.state.MAX_DECK",
        "Star Blazers: tags": "games.star_blazers.rules.state.MAX_TAGS",
        "Space Crusade: kinds of figure": "games.space_crusade.kinds.MAX_KINDS",
        "Space Crusade: blip cards": "games.space_crusade.boarding.rules.rulebook.MAX_DECK",
        "Space Crusade: aliens on a card": "games.space_crusade.options.solo.LARGEST_GROUP",
        "Space Crusade: blips in the pile": "games.space_crusade.options.boarding.MOST_BLIPS",
        "Space Crusade: events": "games.space_crusade.boarding.rules.rulebook.MAX_EVENTS",
        "Skirmish: figures in a force": "games.space_crusade.skirmish.rules.state.MAX_FIGURES",
        "Skirmish: units in a force": "games.space_crusade.skirmish.rules.state.MAX_UNITS",
    }
    return {what: constant(path) for what, path in paths.items()}


def files_page() -> Blocks:
    yield from ("# Files and limits", NOTICE, "## Columns of a log")
    rows = (
        [code(name), ", ".join(others[:MOST_HEADINGS])]
        for name, others in COLUMNS.headings.items()
        if not re.search(r" (?!1$)\d+$", name)  # seat 1 stands for the rest
    )
    yield table(["Column", "Some other headings"], rows)
    for heading, stated in (("Limits", limits()), ("Further limits", further_limits())):
        yield f"## {heading}"
        yield table(["What", "Most"], ([what, f"{most:,}"] for what, most in stated.items()))


def pages() -> dict[str, str]:
    """By file name."""
    blocks = {"commands": commands_page(), "tables": tables_page(), "files": files_page()}
    blocks |= {"effects": effects_page(), **{name: game_page(name) for name in GAMES}}
    blocks |= {"star-crashers-view": view_page(), "other-views": other_views_page()}
    blocks |= {"kit": kit_page()}
    texts = {f"{name}.md": "\n\n".join(each) + "\n" for name, each in blocks.items()}
    links = (f"- [{text.splitlines()[0][2:]}]({file})\n" for file, text in texts.items())
    return texts | {"README.md": f"# Reference\n\n{NOTICE}\n\n{''.join(links)}"}


if __name__ == "__main__":
    written = pages()
    FOLDER.mkdir(exist_ok=True)
    for stale in FOLDER.glob("*.md"):
        stale.unlink()
    for file, text in written.items():
        (FOLDER / file).write_text(text, encoding="utf-8", newline="\n")
