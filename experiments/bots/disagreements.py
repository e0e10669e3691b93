"""Where would `search` overrule `tactician`, and what would that gain?

At a sample of the decisions in two-player games, each option is played out. One set of imagined
games picks the best and another measures its gain, since the winner's own games flatter it.

    python -m experiments.bots.disagreements [GAMES]
"""

import random
import sys
from copy import deepcopy
from unittest.mock import patch

import numpy as np
import pandas as pd

from sim.experiment.context import StudyContext
from sim.games.star_crashers.bots import tactician
from sim.games.star_crashers.bots.search.candidates import candidates
from sim.games.star_crashers.bots.search.weighing import ROUNDS_AHEAD, RolloutSampler
from sim.games.star_crashers.rules.action import Verb
from sim.games.star_crashers.rules.pieces import NOBODY, Status
from sim.kit.catalogue import find_game
from sim.runner.batches import Runner

SHARE_STUDIED = 0.1
SAMPLES = 200


def aim(table, option):
    if option.heading == NOBODY or option.verb == Verb.SCAN:
        return Verb(option.verb).name.lower()
    face_down = table.blips[option.heading].status == Status.FACE_DOWN
    return "face-down blip" if face_down else "face-up blip"


def difference(table, own, best):
    if best.ship != own.ship:
        return "another ship first"
    before, after = aim(table, own), aim(table, best)
    if before != after:
        return f"{after}, not {before}"
    return f"another {after}" if best.heading != own.heading else f"another way with the {after}"


def study(table, scans, mind):
    """How the best option differs from `tactician`'s, and its gain in credits."""
    ship = tactician.next_to_act(table, scans, mind)
    options = [] if ship == NOBODY else candidates(table, scans, mind, table.ships[ship])
    if len(options) < 2:
        return "none", 0.0
    sampler = RolloutSampler(table, scans, mind)
    best = sampler.leads(options, SAMPLES, ROUNDS_AHEAD).mean(axis=1).argmax()
    if best == 0:
        return "none", 0.0
    own, better = sampler.leads([options[0], options[best]], SAMPLES, ROUNDS_AHEAD)
    return difference(table, options[0], options[best]), np.mean(better - own)


def main(games):
    game = find_game("star-crashers")
    setup = game.configure({"players": 2})
    design = StudyContext(Runner(game), setup, [setup.bot("tactician")]).usual_rosters()
    lottery, found = random.Random(0), []

    def choose(match, seat):
        table, scans, mind = match.game.table, match.game.scans[seat], match.minds[seat]
        if lottery.random() < SHARE_STUDIED:
            found.append(study(table, scans, deepcopy(mind)))
        return tactician.choose(table, scans, mind)

    with patch.object(setup, "chooser", lambda bot: choose):
        setup.play(design.with_own_deals().batch(range(games)).schedule, compiled=False)
    gains = pd.DataFrame(found, columns=["difference", "gain"])
    kinds = gains.groupby("difference").gain.agg(decisions="size", gain="mean", share="sum")
    kinds["share"] /= gains.gain.sum()
    print(f"{len(gains)} decisions. Mean gain: {gains.gain.mean():.3f} credits.")
    print(kinds.sort_values("share", ascending=False).round(2).head(12).to_string())


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 150)
