"""What `Setup.mix` and `blip_count` stand for under each set of rules, in words."""

from sim.commands.game_studies import MixWords
from sim.kit.contract import Setup
from sim.page.wording import counted

from ..boarding.engine_rules import deck_in_use
from ..decks import CHAOS_D100, D100, DECK, PILE
from ..setups import CrusadeSetup

_TABLE = MixWords(
    "The usual squads played with tables of aliens that differ a little from the present one. Its "
    "gap and its Special entry stayed as they are.",
    "table",
    "Rolls out of 100 that give this alien. Blips are rolled for {count} areas",
    "Roll for {count} areas, not {current}.",
    lambda count, alien: f"{counted(count, 'number')} for {alien}",
)
_WORDS = {
    DECK: MixWords(
        "The usual squads played with decks that differ from the present one by a few blip cards.",
        "deck",
        "Copies of the blip card. {count} cards are dealt",
        "Deal {count} cards, not {current}.",
        lambda count, card: f"{counted(count, 'card')} of “{card}”",
    ),
    D100: _TABLE,
    CHAOS_D100: _TABLE,
    PILE: MixWords(
        "The usual squads played with piles that differ from the present one by a few blips.",
        "pile",
        "Blips in the pile. {count} are dealt, before any for extra players",
        copies=lambda count, alien: counted(count, f"{alien} blip"),
    ),
}
_DEALT = {DECK: "blip cards", PILE: "blips from the pile"}


def mix_words(setup: Setup) -> MixWords:
    return _WORDS[_table(setup)]


def dealt_noun(setup: Setup) -> str:
    return _DEALT.get(_table(setup), "rolls for blips")


def _table(setup: Setup) -> str:
    assert isinstance(setup, CrusadeSetup)
    return deck_in_use(setup.options)
