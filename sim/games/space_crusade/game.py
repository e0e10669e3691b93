"""Space Crusade as the studies see it: the game contract, fulfilled."""

from sim.kit.contract import Game, Setup, game_version

from .boarding.setup import BoardingSetup
from .options.common import SKIRMISH
from .profiles import load_profiles
from .setups import CrusadeSetup, Settings
from .skirmish.setup import SkirmishSetup


def make_setup(settings: Settings) -> Setup:
    if settings.options.mode == SKIRMISH:
        return SkirmishSetup(settings, make_setup)
    return BoardingSetup(settings, make_setup)


GAME = Game(
    name="space-crusade",
    title="Space Crusade",
    credit="Space Crusade is not our game, and both sets of house rules are the work of fans whom "
    "our copies do not name.",
    notice="We drew the boards ourselves, and had to guess many figures and cards of the base "
    "game. Every result depends on those guesses, which you can change.",
    words=CrusadeSetup.words,
    version=game_version(__file__),
    make_setup=lambda settings, profiles, _: make_setup(Settings.read(settings, profiles)),
    load_units=lambda _, table: load_profiles(table),
)
