"""From the event log to the `events` table and the scenes, a row and a scene for each line."""

from collections.abc import Sequence

from sim.page.story import ACTION, RESULT, TURN, Event, Line, Story, line_of, story_of

from .sentences import secret, sentence

HEADINGS = ("set-up", "round", "end")
RESULTS = (
    *("land", "flip", "spring", "recover", "mine-throw", "hit", "fight-won", "damaged"),
    *("disabled", "retreat"),
)


def narrate(log: Sequence[Event]) -> Story:
    board = {key: log[0]["options"][key] for key in ("colony", "ports", "asteroids", "slots")}
    return story_of(__package__, [*map(_line, log)], {"board": board, "frames": _frames(log)})


def _line(event: Event) -> Line:
    level = TURN if event["event"] in HEADINGS else RESULT if event["event"] in RESULTS else ACTION
    scores = (team["score"] for team in event["teams"])
    return line_of(event, sentence(event), level, scores, secret=secret(event))


def _frames(log: Sequence[Event]) -> list[dict[str, object]]:
    frames: list[dict[str, object]] = []
    landed: list[tuple[int, str]] = []
    goals: dict[int, dict[str, int]] = {}
    fight = None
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
        if kind == "land":
            landed = [*landed, (event["seat"], event["ship"])]
        fight = (
            event["space"] if kind == "fight" else fight if kind in ("hit", "fight-won") else None
        )
        frames.append({"teams": event["teams"], "landed": landed, "goals": goals, "fight": fight})
    return frames
