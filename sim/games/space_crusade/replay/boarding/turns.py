"""Wording for the start and end of a battle, its turns, and what each side earns by it."""

from collections.abc import Sequence

from sim.page.wording import counted, listed, opening, sentences

from .battle import Battle
from .phrases import points, squad, tallied

ENDINGS = {
    "withdrawn": "every marine left alive is back in dock",
    "out-of-time": "the events have run out",
    "wiped-out": "no marine is left",
    "quest": "the quest is done",
    "capped": "the cap cuts it off",
    "top-rank": "the top rank is reached",
}


def set_up(battle: Battle) -> str:
    event, missions = battle.event, battle.event["missions"]
    opener = f"Battle {event['battle']}" if event["battle"] else "Set-up"
    if battle.is_dungeon:
        return f"{opener}: a random dungeon. The mission is to take the quest room."
    boards = counted(len({area["board"] for area in event["areas"]}), "board")
    game = "a solo game" if event["mode"] == "solo" else "an open battle"
    return sentences(
        f"{opener}: {game} on {boards}, with {counted(battle.table['events_left'], 'event card')}.",
        f"The primary mission is to kill any {missions['primary']}." if missions["primary"] else "",
    )


def line_up(battle: Battle, seat: int) -> str:
    own = battle.set_up["squads"][seat]
    figures = listed(battle.label(f) for f in battle.table["figures"] if f["seat"] == seat)
    return (
        f"Seat {seat + 1}, the {own['chapter']}, of rank {own['rank']}: {figures}. "
        f"Equipment: {tallied(own['equipment'])}. Orders: {tallied(own['orders'])}."
    )


def turn(battle: Battle) -> str:
    return f"Turn of {squad(battle)}"


def end(battle: Battle) -> str:
    event, table, number = battle.event, battle.table, battle.set_up["battle"]
    which = f"Battle {number} ends after" if number else "The game ends after"
    is_split = battle.set_up["splits_alien_score"] and len(table["scores"]) > 1
    return sentences(
        f"{which} {counted(event['round'], 'round')}: {ENDINGS[event['ending']]}.",
        f"The aliens score {event['undone']} for missions left undone." if event["undone"] else "",
        "Their total is divided by the squads, and a fraction left over breaks a tie."
        if is_split
        else "",
        f"The totals are {_totals(battle, table['scores'], table['alien_score'])}.",
        _winners(battle),
    )


def career(battle: Battle) -> str:
    event, seat = battle.event, battle.event["seat"]
    if seat is None:
        side, before, award = "the aliens", battle.set_up["alien_rank"], ("mark", " of chaos")
    else:
        own = battle.set_up["squads"][seat]
        is_eldar = own["chapter"] == "Eldar"
        award = ("level", " of recognition") if is_eldar else ("honour badge", "")
        side, before = squad(battle), own["rank"]
    rank = event["rank"]
    change = "rise to" if rank > before else "fall to" if rank < before else "stay at"
    extras = tallied(name for name, count in event["extras"].items() for _ in range(count))
    return sentences(
        f"{side} earn {counted(event['earned'], award[0])}{award[1]}.",
        f"They {change} rank {rank}, with {counted(event['awards'], award[0])} in hand.",
        f"They spend {counted(event['spent'], 'point')} on troops." if event["spent"] else "",
        f"Extras: {extras}." if event["extras"] else "",
    )


def campaign_end(battle: Battle) -> str:
    event, battles = battle.event, counted(battle.set_up["battle"], "battle")
    return sentences(
        f"The campaign ends after {battles}: {ENDINGS[event['ending']]}.",
        f"The totals of all battles are {_totals(battle, event['totals'], event['alien_total'])}.",
        _winners(battle, " on rank"),
    )


def _totals(battle: Battle, scores: Sequence[int], alien_score: int) -> str:
    squads = (f"{points(score)} for {battle.squad(seat)}" for seat, score in enumerate(scores))
    return listed([*squads, f"{points(alien_score)} for the aliens"])


def _winners(battle: Battle, how: str = "") -> str:
    event = battle.event
    winners = [
        *map(battle.squad, event["winners"]),
        *(["the aliens"] if event["aliens_win"] else []),
    ]
    return opening(f"{listed(winners)} {'win' if len(winners) == 1 else 'share the win'}{how}.")
