"""Sharing: which lists and pieces a name may mean, and when it can no longer be trusted to.

Python makes a new list where a kernel writes over the old one, so whatever meant the old one must
not be used again. Each lies within an *owner*: an attribute of the game, or a local address.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sim.own_games.translator.kinds import Items, Kind, Link, Piece, fields_of, is_large, large_in

Owners = frozenset[str]
ANY = "any owner"
"""Of what is reached through a link, or lies within an argument."""
GIVEN = "an argument"
"""The caller sees to it that this is not written over."""


class Reference(NamedTuple):
    owner: str
    kind: Kind


def is_local(owner: str) -> bool:
    return owner.isdigit()


def inside(owners: Owners) -> Owners:
    """The owners of a part of it."""
    return frozenset(ANY if owner == GIVEN else owner for owner in owners)


def references(owners: Owners, kind: Kind) -> set[Reference]:
    """All that a value of that kind depends on."""
    own = {Reference(owner, each) for owner in owners for each in large_in(kind)}
    return own.union(*(references(frozenset([ANY]), link.target) for link in links_in(kind)))


def links_in(kind: Kind) -> Iterator[Link]:
    for each in large_in(kind):
        if isinstance(each, Items) and isinstance(each.item, Link):
            yield each.item
        elif isinstance(each, Items) and each.item:
            yield from links_in(each.item)


def parts_of(kind: Kind | None) -> Iterator[Kind]:
    """The lists and pieces that are lost when it is written over."""
    if kind and is_large(kind):
        yield kind
    if isinstance(kind, Items):
        yield from parts_of(kind.item)
    elif isinstance(kind, Piece):
        for field in fields_of(kind.cls).values():
            yield from parts_of(field.kind)


def clash(some: Iterable[Reference], lost: set[Reference], lent: set[str]) -> bool:
    """`lent` are the local owners that a link or an argument may lead to."""

    def may_meet(one: str, other: str) -> bool:
        if ANY not in (one, other):
            return one == other != GIVEN
        return all(o in lent if is_local(o) else o != GIVEN for o in (one, other))

    return any(a.kind == b.kind and may_meet(a.owner, b.owner) for a in some for b in lost)
