"""The reading `mines_stop`, on which the findings on mines and on length rest."""

from sim.experiment.context import rule_value
from sim.kit.contract import Setup
from sim.page.cells import as_typed

KEY = "mines_stop"
WHAT_A_SHIP_DOES = {True: "stops at an enemy mine", False: "flies on past an enemy mine"}


def other_reading(setup: Setup) -> Setup:
    return setup.changed({KEY: not rule_value(setup, KEY)})


def setting(setup: Setup) -> str:
    return f"{KEY}={as_typed(rule_value(setup, KEY))}"


def rests_on(setup: Setup, subject: str, otherwise: str) -> str:
    """`otherwise` is a clause that says what is found under the other reading."""
    stops = rule_value(setup, KEY)
    return (
        f"{subject} rests on the reading that a ship {WHAT_A_SHIP_DOES[stops]} ({setting(setup)}). "
        f"If it {'flies on' if stops else 'stops there'} ({setting(other_reading(setup))}), "
        f"{otherwise}."
    )
