"""The enemy turn: who goes when, and for whom. Enemies of one sort go in order of arrival."""

from collections import Counter
from math import dist

from . import comet, derelicts, leviathan, probe, raiders
from .arrivals import bring_in_pirate, brings_galleon
from .books import set_status, settle
from .combat import gun_dice, shoot, shot_dice
from .dice import check_pool
from .effect_targets import end_boosts
from .effects import go_off, mark_time
from .geometry import nearest
from .log import Rule
from .movement import travel
from .pieces import Blip
from .reveal import flip
from .transport import deliver_at_station

DEEDS = ("leg", "shot", "ram", "loot")


def enemy_turn(table):
    table.log.take("enemy-turn", Rule.TURNS, "every player has had a turn")
    table.whose_turn = "enemies"
    end_boosts(table, "enemies")
    mark_time(table, "enemy-turn")
    if table.scenario == "nebula":
        _avast_there(table)
    for ship in table.playing("probe"):
        probe.take_turn(table, ship)
    for ship in table.playing("comet"):
        comet.advance(table, ship)
    if table.station.role == "held-station":
        _station_fire(table)
    go_off(table)
    settle(table)
    present = [*table.ships]
    for roles in (["leviathan"], ["pirate", "taken"], ["mines"]):
        for enemy in present:
            if enemy.in_play and enemy.role in roles:
                _take_turn(table, enemy)
    for ship in table.exposed("fleet"):
        if ship.hulk:
            derelicts.risk_curse(table, ship)
    deliver_at_station(table)
    go_off(table)
    mark_time(table, "round-end")
    end_boosts(table, "turn")
    settle(table)
    if table.log.next_is(*DEEDS, "curse"):
        table.log.refuse_next(Rule.ENEMIES, "every enemy has had its turn")


def _take_turn(table, enemy):
    def finish():
        if table.log.next_is(*DEEDS, ship=enemy.id):
            table.log.refuse_next(Rule.ENEMIES, f"{enemy.name} has done all that it may")
        go_off(table)
        settle(table)

    def go_for(target):
        if target:
            follow(table, enemy, target)
        finish()

    enemy.start_turn()
    if enemy.role == "pirate":
        raiders.pirate_turn(table, enemy, finish)
        return
    follow, prey = {
        "leviathan": (leviathan.hunt, table.exposed("fleet", "pirate", "taken")),
        "taken": (raiders.taken_ship_turn, table.exposed("fleet")),
        "mines": (_drift, [ship for ship in table.exposed("fleet") if not ship.crippled]),
    }[enemy.role]
    table.follow_any(table.first_choices(enemy, prey) or [None], go_for)


def _drift(table, mines, target):
    moves = (travel(table, mines, target.at, rule=Rule.TARGET) for _ in range(mines.allowance))
    if any(arrived for arrived, _ in moves):
        shoot(table, mines, target, gun_dice(table, mines))


def _station_fire(table):
    station, shots = table.station, Counter()
    marks = table.playing("comet") or table.exposed("fleet")
    preferred = max if table.options["station_fire"] == "focused" else min
    for _ in table.seats:
        seen = [ship for ship in marks if ship.in_play and shot_dice(table, station, ship)]
        if not seen:
            return
        count = preferred(shots[ship] for ship in seen)
        tied = nearest(station.at, [ship for ship in seen if shots[ship] == count])
        named = table.log.peek().get("target")
        target = next((ship for ship in tied if ship.id == named), tied[0])
        shots[target] += 1
        shoot(table, station, target, shot_dice(table, station, target))


def _avast_there(table):
    for blip in sorted(table.face_down(), key=lambda blip: -dist(blip.at, table.station.at)):
        out = [pirate for pirate in table.playing("pirate") if pirate is not table.galleon]
        if len(out) >= table.options["pirate_models"]:
            return
        event = table.log.take("avast", Rule.ENEMIES, "it is the most remote", blip=blip.id)
        if max(check_pool(table, event["dice"], table.log.round)) >= table.options["avast_on"]:
            stand_in = Blip(len(table.blips), blip.at, "ambush", "ambush", rewarded=True)
            table.blips.append(stand_in)
            set_status(table, stand_in, "open")
            flip(table, bring_in_pirate(table, stand_in, brings_galleon(table, blip)), blip)
