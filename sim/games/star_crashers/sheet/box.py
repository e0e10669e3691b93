"""What is in the box: the blips that the rules in force can put on the table."""

from ..blip_kinds import BlipKind
from ..deck import USUAL
from ..game import StarCrashersSetup
from ..rules.effect_records import Deed
from ..rules.pieces import Encounter
from ..scenarios import SCENARIOS

AMBUSHES = (Encounter.AMBUSH, Encounter.PRISONERS)


def kind_named(setup: StarCrashersSetup, name: str) -> BlipKind:
    return setup.deck.kinds[setup.deck.index(name)]


def deck(setup: StarCrashersSetup) -> dict[str, int]:
    """As the engine deals it: doubled if too small, and each blip as the scenario plays it."""
    treats = SCENARIOS[setup.options.scenario].treats
    copies = setup.deck.copies_for(setup.options.blip_count)
    counts: dict[str, int] = {}
    for name, count in setup.mix.items():
        if count:
            played_as = treats.get(name, name)
            counts[played_as] = counts.get(played_as, 0) + count * copies
    return counts


def box(setup: StarCrashersSetup) -> list[tuple[BlipKind, int]]:
    """The deck, and one of a blip that the scenario must deal and the deck lacks.

    Those that are only ever laid by an effect have a count of 0.
    """
    counts = deck(setup)
    if needed := SCENARIOS[setup.options.scenario].must_deal:
        counts.setdefault(needed, 1)
    for laid in sorted(setup.effects.named_in(Deed.LAY)):
        counts.setdefault(laid, 0)
    return [(kind_named(setup, name), count) for name, count in counts.items()]


def kinds_of(setup: StarCrashersSetup, *encounters: Encounter) -> list[BlipKind]:
    return [kind for kind, _ in box(setup) if kind.encounter in encounters]


def changed_figures(kind: BlipKind) -> list[str]:
    usual = USUAL[kind.like or kind.name].figures
    return [name for name, value in kind.figures.items() if value != usual[name]]


def has_galleon(setup: StarCrashersSetup) -> bool:
    return setup.options.galleon_of_death and (
        has_avast_there(setup) or bool(kinds_of(setup, *AMBUSHES))
    )


def has_avast_there(setup: StarCrashersSetup) -> bool:
    return setup.options.scenario == "nebula" and setup.options.pirate_models > 0


def has_pirates(setup: StarCrashersSetup) -> bool:
    return bool(kinds_of(setup, Encounter.AMBUSH)) or has_avast_there(setup) or has_galleon(setup)


def figure_counts(setup: StarCrashersSetup, kind: BlipKind, figure: str) -> bool:
    """Whether the game ever uses this figure of the blip."""
    scenario = setup.options.scenario
    if kind.name == "galleon":
        return has_galleon(setup)
    if kind.name == "station":
        return scenario == "hostile-takeover" or (scenario == "graveyard" and figure == "pays")
    if kind.name == "ambush" and has_avast_there(setup):
        return True
    if kind.name == "ambush" and scenario == "prison-break":
        return has_galleon(setup) and figure == "pays"
    if figure == "keeps" and scenario == "nebula":
        return False
    return any(kind.name == each.name for each, _ in box(setup))
