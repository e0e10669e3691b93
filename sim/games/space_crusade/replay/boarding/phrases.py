"""Scraps of wording that several kinds of sentence share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sim.page import story
from sim.page.wording import counted, listed, number

from .battle import Battle, Card


def dice(handful: str, faces: Sequence[int]) -> str:
    """The red ones come first."""
    return f"{handful} {story.dice(faces)}" if faces else "no dice"


def points(score: int) -> str:
    return number(score, 0)


def tallied(names: Iterable[str]) -> str:
    kinds = [f"{name} ×{n}" if n > 1 else name for name, n in Counter(names).items()]
    return listed(kinds) if kinds else "nothing"


def card_name(card: Card) -> str:
    return f"card {card['id'] + 1}"


def card_laid(battle: Battle, card: Card) -> str:
    return f"{card_name(card)} ({counted(card['blips'], 'blip')}) in {battle.area(card['area'])}"


def who(battle: Battle, key: str = "figure") -> str:
    return battle.name(battle.event[key])


def squad(battle: Battle) -> str:
    return battle.squad(battle.event["seat"])
