"""What to say of the worth of abilities."""

from collections.abc import Sequence
from dataclasses import replace

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.experiment.teams import even_share
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.kit.fleets import Fleet
from sim.kit.parts import Words
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import (
    IN_100,
    MORE_GAMES,
    Row,
    in_100,
    listed,
    opening,
    percent,
    rows,
    sentences,
)
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.bots.ability_worth import DRAWBACK, NEVER_USED, WORTH
from sim.studies.bots.duels_wording import mirror_method, population, side_of
from sim.studies.seats.wording import MARGIN

TOPIC = "Abilities"
EXTRA_WINS = f"Extra wins, in {IN_100}"


def abilities_chapter(
    tables: Tables, setup: Setup, fleets: Sequence[Fleet], names: Names
) -> Chapter:
    abilities = sorted(rows(tables["abilities"]), key=lambda row: -row["worth"])
    players = names.player(abilities[0]["bot"])
    finding = _finding(abilities, rows(tables["abilities_in_play"]), players, population(fleets))
    chart = chart_of(
        "dots",
        "abilities",
        "ability",
        "worth",
        EXTRA_WINS,
        ranked=True,
    ).around_no_gap(WIN_SHARE_THAT_MATTERS, f"No help, give or take {MARGIN}")
    method = sentences(_method(setup), mirror_method(setup, fleets), *map(_meaning, abilities))
    return Chapter(
        Section(TOPIC, finding, method, (chart,), _views(tables, fleets, setup.words)), tables
    )


def slow_abilities_chapter(bot: Bot) -> Chapter:
    method = (
        f"Abilities were not measured, because the first bot ({bot.name}) is slow. Add --abilities "
        "to wait for them, or name a fast bot first."
    )
    return Chapter(Section(TOPIC, method=method), {})


def _views(tables: Tables, fleets: Sequence[Fleet], words: Words) -> tuple[View, ...]:
    overall = View(
        "abilities",
        ("ability", "worth", "credits", "in_play", "verdict"),
        f"What each ability adds, {population(fleets)}, on all deals",
        {"worth": "points", "credits": "signed", "in_play": "percent"},
        headings={
            "worth": EXTRA_WINS,
            "credits": words.say("Extra {scores}"),
            "in_play": "Deals where it came into play",
        },
    )
    narrower = {
        "abilities_in_play": (("ability", "deals"), "Only on the deals where it came into play"),
        "abilities_by_fleet": (("ability", "fleet"), "With each fleet, on all deals"),
    }
    return overall, *(
        replace(overall, table=name, columns=(*keys, "worth", "credits", "verdict"), caption=text)
        for name, (keys, text) in narrower.items()
        if name in tables
    )


def _method(setup: Setup) -> str:
    return (
        f"The same kind of player took every seat, and one {side_of(setup)} was forbidden the "
        "ability. The extra wins are how far that one fell short of a fair share "
        f"({percent(even_share(setup))}), and the extra {setup.words.score}s are how far that one "
        f"finished behind. Under {MARGIN} counts as little. An ability comes into play on a deal "
        "if forbidding it changed the game. The other deals, such as those with no "
        f"{setup.words.unit} that has it, pull its average down. It may add more for a fleet that "
        "is built for it (to test one, run “blipsim bots” with --fleet), or for better players "
        "than these."
    )


def _meaning(ability: Row) -> str:
    meaning = ability["meaning"]
    return f"{opening(ability['ability'])}: {meaning[:1].lower()}{meaning[1:]}."


def _finding(
    abilities: Sequence[Row], in_play: Sequence[Row], players: str, fleets: str
) -> Finding:
    """`abilities` has the most valuable first."""
    top = abilities[0]
    # Any sure loss is the bot's fault, even one too small to matter.
    drawbacks = [row for row in abilities if row["verdict"] == DRAWBACK]
    harmful = [row for row in abilities if row["corrected_to"] < 0 and row not in drawbacks]
    paying, little, unused, unsure = (
        [row for row in abilities if row["verdict"] == verdict and row not in harmful]
        for verdict in (WORTH.over, WORTH.within, NEVER_USED, TOO_CLOSE)
    )
    concern = Concern.OPEN if harmful or (unsure and not paying) else Concern.NOTE
    if harmful:
        headline, top = f"Without {_names(harmful)}, {players} won more", harmful[-1]
    elif paying:
        headline = f"It pays to use the {_verb(paying, 'ability', 'abilities')} {_names(paying)}"
    elif unsure:
        headline = f"Whether any ability is much help to {players} is {TOO_CLOSE}"
    else:
        headline = f"No ability is much help to {players}"
    first, *others = [*paying, *unsure, *harmful, *drawbacks] or [top]
    worths = [f"{_names([first])} adds {first.quoted('worth', in_100, IN_100)}"]
    worths += [f"{_names([row])} {row.quoted('worth', in_100)}" for row in others]
    detail = sentences(
        f"To the wins of {players} {fleets}, {listed(worths)}.",
        "A loss means that these players misuse the ability, not that the rule is bad."
        if harmful
        else "",
        _said(little, f"good for under {MARGIN}, averaged over all deals, used or not"),
        _said(drawbacks, "worse to have than to lack"),
        _said(unused, "never used in these games"),
        f"For {_names(unsure)}, whether it amounts to {MARGIN} is {TOO_CLOSE}." if unsure else "",
        *(_diluted(row, in_play) for row in [*little, *unsure]),
        MORE_GAMES if bool(unsure) and not paying else "",
    )
    figure = top.key_figure(f"worth of {top['ability']}, in win share", "worth")
    return Finding(headline, detail, concern, figure)


def _diluted(ability: Row, in_play: Sequence[Row]) -> str:
    """Of an ability that pays only where it comes into play."""
    (there,) = (row for row in in_play if row["ability"] == ability["ability"])
    if there["verdict"] != WORTH.over:
        return ""
    return (
        f"On the {percent(ability['in_play'])} of deals where it comes into play, "
        f"{_names([ability])} adds {there.quoted('worth', in_100, IN_100)}."
    )


def _said(abilities: Sequence[Row], claim: str) -> str:
    return f"{_names(abilities)} {_verb(abilities, 'is', 'are')} {claim}." if abilities else ""


def _verb(abilities: Sequence[Row], one: str, several: str) -> str:
    return one if len(abilities) == 1 else several


def _names(abilities: Sequence[Row]) -> str:
    return listed(f"“{row['ability']}”" for row in abilities)
