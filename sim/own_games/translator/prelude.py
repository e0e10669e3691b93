"""Python's own list methods and functions, written in the little that the translator knows."""

from typing import Any

Things = list[Any]


def contains(items: Things, wanted: Any) -> bool:
    return any(item == wanted for item in items)


def count(items: Things, wanted: Any) -> int:
    return sum(item == wanted for item in items)


def index(items: Things, wanted: Any) -> int:
    return next(place for place, item in enumerate(items) if item == wanted)


def pop(items: Things, place: int = -1) -> Any:
    taken = items[place]
    for later in range(place + len(items) if place < 0 else place, len(items) - 1):
        items[later] = items[later + 1]
    del items[-1]
    return taken


def remove(items: Things, unwanted: Any) -> None:
    items.pop(items.index(unwanted))


def insert(items: Things, place: int, item: Any) -> None:
    place = within(place, len(items))
    items.append(item)
    for later in range(len(items) - 1, place, -1):
        items[later] = items[later - 1]
    items[place] = item


def reverse(items: Things) -> None:
    for place in range(len(items) // 2):
        items[place], items[-1 - place] = items[-1 - place], items[place]


def within(place: int, length: int) -> int:
    """As the ends of a slice are taken."""
    return max(0, place + length) if place < 0 else min(place, length)


def are_equal(one: Things, other: Things) -> bool:
    return len(one) == len(other) and all(a == b for a, b in zip(one, other))  # noqa: B905


def place_of_best(keys: Things, is_greatest: bool) -> int:
    best = 0
    for place in range(1, len(keys)):
        if keys[place] > keys[best] if is_greatest else keys[place] < keys[best]:
            best = place
    return best


def sort_by(items: Things, keys: Things, reverse: bool) -> None:
    """Those that are equal keep their order."""
    for end in range(1, len(items)):
        item, key, place = items[end], keys[end], end
        while place > 0 and (keys[place - 1] < key if reverse else key < keys[place - 1]):
            items[place], keys[place] = items[place - 1], keys[place - 1]
            place -= 1
        items[place], keys[place] = item, key


def distinct(items: Things) -> Things:
    return [item for place, item in enumerate(items) if items.index(item) == place]
