"""What happens when a blip is flipped, by a player's ship or by a pirate."""

from . import comet, leviathan, wrecks
from .arrivals import bring_in, bring_in_pirate, brings_galleon
from .books import resolve, reward, set_status
from .combat import gun_dice, roll_shot, shoot
from .dice import lead
from .log import Rule
from .transport import deploy_all, drop_emissaries
from .traps import blow_over, trap


def flip(table, ship, blip):
    dealt = {"blip": blip.id, "kind": blip.kind, "encounter": blip.encounter}
    table.log.take("flip", Rule.BLIPS, "it touches the blip", ship=ship.id, **dealt)
    blip.status, by_player = "open", ship.role == "fleet"
    if blip.encounter == "leviathan" or leviathan.drawn_to(table, blip):
        leviathan.reveal(table, ship, blip)
        return
    match blip.encounter:
        case "ambush" | "prisoners":
            _ambush(table, ship, blip)
        case "meteors":
            meteors = bring_in(table, blip, "hazard")
            shoot(table, meteors, ship, meteors.dice)
            table.remove(meteors, Rule.BLIPS, "meteors attack once")
            resolve(table, blip, ship.earner, table.figure(blip.kind, "pays"))
        case "mines":
            _greet(table, bring_in(table, blip, "mines"), ship)
        case "black-hole" | "raystorm" if by_player:
            trap(table, ship, blip)
        case "raystorm":
            blow_over(table, blip)
        case "probe":
            if earlier := table.the("probe"):
                table.remove(earlier, Rule.BLIPS, "the probe jumps to the new blip")
            bring_in(table, blip, "probe")
            set_status(table, blip, "done")
        case "comet":
            comet.reveal(table, ship, blip)
        case "derelict":
            bring_in(table, blip, "derelict")
        case "wreck":
            wrecks.reveal(table, ship, blip)
        case "exit":
            reward(table, blip, ship.earner, table.figure(blip.kind, "pays"))


def _greet(table, enemy, revealer):
    if revealer.role == "fleet":
        shoot(table, enemy, revealer, gun_dice(table, enemy))


def _ambush(table, ship, blip):
    galleon = brings_galleon(table, blip)
    if galleon or blip.encounter == "ambush":
        _greet(table, bring_in_pirate(table, blip, galleon), ship)
        return
    prisoners = bring_in(table, blip, "hazard")
    pools = roll_shot(table, prisoners, ship, prisoners.dice)
    table.remove(prisoners, Rule.BLIPS, "prisoners attack once")
    if lead(table, *pools) <= 0:
        resolve(table, blip, ship.seat, table.figure(blip.kind, "pays"))
        return
    deploy_all(table, ship)
    drop_emissaries(table, ship)
    blip.ship = ship
    table.change_role(ship, "taken", ship.seat, "the prisoners won")
    ship.taken_in = table.log.round
