"""Derelicts, and the disabled station that is boarded like one."""

from .books import owe, resolve, set_status
from .combat import send_boarders
from .dice import check_pool
from .log import Rule
from .transport import deliver, deploy_all, drop_emissaries


def board(table, ship, target, party):
    abandoned = target.role in ("derelict", "disabled-station")
    table.log.require(abandoned, Rule.ACTIONS, "only an abandoned ship is boarded")
    table.log.require(1 <= party <= ship.dice, Rule.DICE, "a party is at most the ship's dice")
    if not send_boarders(table, ship, target, party):
        return
    if target is table.station:
        table.change_role(target, "station", None, "the boarders won")
        owe(table, ship.seat, table.figure("station", "pays"), "station")
    else:
        table.change_role(target, "fleet", ship.seat, "the boarders won")
        resolve(table, target.hulk, ship, 0)


def owe_price(table, derelict):
    owe(table, derelict.seat, table.figure(derelict.hulk.kind, "sells"), "derelicts_sold")


def sell(table, derelict):
    deliver(table, derelict)
    deploy_all(table, derelict)
    owe_price(table, derelict)
    table.remove(derelict, Rule.BLIPS, "it is sold")


def risk_curse(table, derelict):
    event = table.log.take("curse", Rule.CURSE, "a held derelict rolls", ship=derelict.id)
    if 1 in check_pool(table, event["dice"], 2):
        if not table.log.next_is("deploy", "role"):
            table.log.refuse_next(Rule.CURSE, f"{derelict.name} rolled a 1, and is lost")
        deploy_all(table, derelict)
        drop_emissaries(table, derelict)
        table.change_role(derelict, "derelict", None, "the curse strikes")
        derelict.hulk.at, derelict.kind = derelict.at, derelict.hulk.kind
        set_status(table, derelict.hulk, "open")


def owe_for_keeping(table):
    for ship in table.playing("fleet"):
        if ship.hulk and table.scenario != "nebula":
            owe(table, ship.seat, table.figure(ship.hulk.kind, "keeps"), "derelicts_kept")
