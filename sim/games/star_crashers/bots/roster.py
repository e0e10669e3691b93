"""The bots by name."""

from dataclasses import astuple
from pathlib import Path

from sim.core.contract import Bot
from sim.core.errors import unknown
from sim.core.files import read_toml
from sim.games.star_crashers.abilities import as_bits
from sim.games.star_crashers.bots.mind import Policy, Style
from sim.games.star_crashers.bots.weights import Weights

DEFAULT_BOT = "tactician"
TUNED_WEIGHTS = Path(__file__).with_name("tactician.toml")


def find_bot(name: str) -> Bot:
    policy = name.strip().casefold()
    names = [member.name.lower() for member in Policy]
    if policy not in names:
        raise unknown("bot", name, names)
    weights = astuple(Weights(**read_toml(TUNED_WEIGHTS))) if policy == DEFAULT_BOT else ()
    return Bot(policy, policy, weights)


def style_of(bot: Bot) -> Style:
    return Style(Policy[bot.policy.upper()], Weights(*bot.weights), as_bits(bot.forbidden))
