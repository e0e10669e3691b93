"""From the event log to the `events` table and the scenes, a row and a scene for each line."""

from collections.abc import Sequence
from dataclasses import replace

from sim.page.story import ACTION, RESULT, TURN, Event, Line, Story, breakdown_of, line_of, story_of

from .names import Names
from .sentences import dice, is_harmful, sentence

Group = list[Event]
"""The events that one line tells. The first gives it its kind."""

HEADINGS = ("set-up", "round", "activate", "end")
RESULTS = ("shot", "melee", "damage", "morale", "steady", "hide")


def narrate(log: Sequence[Event]) -> Story:
    names, groups = Names(log[0]["roster"]), _groups(log)
    scenes = {key: log[0][key] for key in ("size", "terrain", "roster")} | {
        "tags": names.tags,
        "depth": log[0]["options"]["deployment_depth"],
        "frames": [_frame(group) for group in groups],
    }
    story = story_of(__package__, [_line(group, names) for group in groups], scenes)
    standings = ((_source(event, names), event["scores"]) for event in log)
    return replace(story, breakdown=breakdown_of("points", standings))


def _source(event: Event, names: Names) -> str:
    """Of any points that the event gave. They are the enemy's losses."""
    if event["event"] == "morale":
        return "Enemies that fled"
    if event["event"] == "damage" or (
        "figure" in event and names.roster[event["figure"]]["vehicle"]
    ):
        return "Vehicles destroyed"
    is_chief = "figure" in event and names.roster[event["figure"]]["chief"]
    return "Chief killed" if is_chief else "Troops killed"


def _groups(log: Sequence[Event]) -> list[Group]:
    """Hits join their roll, the end of a move joins its start, and misses join each other."""
    joined: list[Group] = []
    for event in log:
        arrives = event["event"] == "arrive" and joined[-1][0]["event"] == "move"
        if event["event"] == "hit" or arrives:
            joined[-1].append(event)
        elif event["event"] != "arrive" or event["figures"]:
            joined.append([event])
    groups: list[Group] = []
    for each in joined:
        if groups and _is_miss(each) and _is_miss(groups[-1]):
            groups[-1] += each
        else:
            groups.append(each)
    return groups


def _is_miss(group: Group) -> bool:
    return group[0]["event"] == "shot" and not any(map(is_harmful, group))


def _details(group: Group, names: Names) -> str:
    if _is_miss(group):
        rolls = (dice(event["dice"], event["roll"]) for event in group if event["event"] == "shot")
        aimed = {event["victim"] for event in group if "victim" in event}
        armours = sorted({e["armour"] for e in group if "armour" in e and e["figure"] in aimed})
        against = f" against armour {' or '.join(map(str, armours))}" if armours else ""
        return f"No harm{against}: {', '.join(rolls)}."
    return " ".join(sentence(event, names) for event in (group[0], *filter(is_harmful, group)))


def _line(group: Group, names: Names) -> Line:
    kind = group[0]["event"]
    level = TURN if kind in HEADINGS else RESULT if kind in RESULTS else ACTION
    return line_of(group[0], _details(group, names), level, group[-1]["scores"])


def _frame(group: Group) -> dict[str, object]:
    """Only what has changed, and who attacks whom."""
    return {
        **{
            part: {number: now for event in group for number, now in event[part].items()}
            for part in ("figures", "states")
        },
        "unit": group[0].get("unit"),
        "shots": [[event["figure"], event["victim"]] for event in group if "victim" in event],
        "harmed": [event["figure"] for event in group if is_harmful(event)],
    }
