"""What table.js draws: for each line of the log, the position and what to point out."""

from collections.abc import Iterator, Sequence

from sim.page.story import Event

Goals = dict[int, dict[str, int]]
HARM = ("damaged", "disabled", "retreat")


def frames(log: Sequence[Event]) -> list[dict[str, object]]:
    parts = {
        "teams": (event["teams"] for event in log),
        "actor": ((event["seat"], event["ship"]) if "ship" in event else None for event in log),
        "landed": _landed(log),
        "goals": _goals(log),
        "fight": _fights(log),
        "blasts": _blasts(log),
    }
    return [dict(zip(parts, each, strict=True)) for each in zip(*parts.values(), strict=True)]


def _landed(log: Sequence[Event]) -> Iterator[list[tuple[int, str]]]:
    landed: list[tuple[int, str]] = []
    for event in log:
        if event["event"] == "land":
            landed = [*landed, (event["seat"], event["ship"])]
        yield landed


def _goals(log: Sequence[Event]) -> Iterator[Goals]:
    """The orders that have yet to be carried out."""
    goals: Goals = {}
    for event in log:
        kind = event["event"]
        if kind == "orders":
            goals = goals | {event["seat"]: event["goals"]}
        elif kind == "round" or event.get("ship") == "mother ship" or kind == "fight":
            goals = {}
        elif kind == "move":
            waiting = goals.get(event["seat"], {})
            goals = goals | {
                event["seat"]: {s: g for s, g in waiting.items() if s != event["ship"]}
            }
        yield goals


def _fights(log: Sequence[Event]) -> Iterator[int | None]:
    space = None
    for event in log:
        if event["event"] not in ("hit", "fight-won"):
            space = event["space"] if event["event"] == "fight" else None
        yield space


def _blasts(log: Sequence[Event]) -> Iterator[dict[int, int]]:
    """By its owner, the space of each mine that is going off.

    That lasts from when it is set off until its harm is told, which is after it leaves the table.
    """
    sprung: dict[int, int] = {}
    thrower = None
    for event in log:
        kind = event["event"]
        if kind == "round":
            sprung = {}
        elif kind == "spring":
            sprung[1 - event["seat"]] = event["space"]
        if kind not in HARM:
            thrower = event["seat"] if kind == "mine-throw" else None
        yield {
            owner: space
            for owner, space in sprung.items()
            if event["teams"][owner]["mine"] == space or thrower == 1 - owner
        }
