"""Shuffling, and choosing at random among things as they come."""

from sim.engine.streams import Stream, below


def shuffle(stream: Stream, items: list[int], count: int) -> None:
    for last in range(count - 1, 0, -1):
        other = below(stream, last + 1)
        items[last], items[other] = items[other], items[last]


def shuffled_numbers(stream: Stream, items: list[int], count: int) -> None:
    for number in range(count):
        items[number] = number
    shuffle(stream, items, count)


def is_chosen(stream: Stream, met: int) -> bool:
    """Whether the latest of `met` candidates replaces the choice. Each ends up as likely."""
    return below(stream, met) == 0
