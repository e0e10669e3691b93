"""The scores after each event, with what changed them, for the last step's breakdown."""

from collections.abc import Iterator, Sequence
from operator import add

from sim.page.story import Event, Standing


def standings(log: Sequence[Event]) -> Iterator[Standing]:
    """Each battle scores from nothing, so a campaign's earlier ones are added in."""
    banked = totals = [0] * (len(log[0]["squads"]) + 1)
    for event in log:
        if event["event"] == "set-up":
            banked = totals
        if event["event"] == "end":
            yield "Missions left undone", [*totals[:-1], totals[-1] + event["undone"]]
        totals = [*map(add, banked, [*event["table"]["scores"], event["table"]["alien_score"]])]
        yield _source(event), totals


def _source(event: Event) -> str:
    """Of any points that the event gave or took."""
    match event["event"]:
        case "end":
            return "Divided by the squads"
        case "mission":
            return f"{event['mission'].capitalize()} mission"
        case "stranded":
            return "Marines left behind"
        case "lure":
            return "Marines lured away"
        case "kill" if event["target"]["seat"] is not None:
            return "Marines killed"
    return "Aliens killed"
