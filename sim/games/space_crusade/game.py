"""Space Crusade as the studies see it: the game contract, fulfilled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sim.games.space_crusade.boarding import driver as boarding
from sim.games.space_crusade.boarding.setup import BoardingSetup
from sim.games.space_crusade.options.common import SKIRMISH
from sim.games.space_crusade.profiles import Profile, load_profiles
from sim.games.space_crusade.setups import PLAIN_BOTS, CrusadeSetup, Settings
from sim.games.space_crusade.skirmish import driver as skirmish
from sim.games.space_crusade.skirmish.setup import SkirmishSetup
from sim.inputs.unit_tables import Loaded
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Bot, Game, Setup, Words
from sim.kit.setups import game_version


def make_setup(settings: Settings) -> Setup:
    if settings.options.mode == SKIRMISH:
        return SkirmishSetup(settings, make_setup)
    return BoardingSetup(settings, make_setup)


@dataclass(frozen=True)
class SpaceCrusade:
    name: str = "space-crusade"
    title: str = "Space Crusade"
    credit: str = (
        "Space Crusade is not our game, and both sets of house rules are the work of fans whom our "
        "copies do not name."
    )
    notice: str = (
        "The boards are ours. The base game is known at second hand, so most profiles, the effects "
        "of events and equipment, and every option marked assumed are editable guesses, and every "
        "figure is conditional on them."
    )
    words: Words = CrusadeSetup.words
    takes_table: bool = True
    default_bot: str = TUNED
    ladder: tuple[str, ...] = (TUNED, *PLAIN_BOTS)
    styles: tuple[str, ...] = (TUNED, "greedy")
    version: str = game_version(__file__)

    def configure(
        self, settings: Mapping[str, object], ships: Path | None = None, fleets_named: int = 0
    ) -> Setup:
        return make_setup(Settings.read(settings, load_profiles(ships).units))

    def load_units(self, settings: Mapping[str, object], ships: Path | None) -> Loaded[Profile]:
        return load_profiles(ships)

    def load_engine(
        self, setups: Sequence[Setup], bots: Sequence[Bot], on_compile: Callable[[], None]
    ) -> None:
        for setup in setups:
            driver = skirmish if isinstance(setup, SkirmishSetup) else boarding
            driver.play_compiled.load(on_compile)


GAME: Game = SpaceCrusade()
