"""What happens when a blip is flipped, by a player's ship or by a pirate."""

from . import comet, leviathan, wrecks
from .arrivals import bring_in, bring_in_pirate, brings_galleon
from .books import resolve, reward, set_status
from .combat import gun_dice, roll_shot, shoot
from .dice import lead
from .effect_targets import note
from .log import Rule
from .transport import deploy_all, drop_emissaries
from .traps import blow_over, trap


def flip(table, ship, blip):
    dealt = {"blip": blip.id, "kind": blip.kind, "encounter": blip.encounter}
    table.log.take("flip", Rule.BLIPS, "it touches the blip", ship=ship.id, **dealt)
    blip.status = "open"
    meet(table, ship, blip, ship.earner)


def meet(table, ship, blip, owner):
    """The station stands for nobody, where an effect lays the blip."""
    if blip.encounter == "leviathan" or leviathan.drawn_to(table, blip):
        leviathan.reveal(table, ship, blip)
    else:
        _encounter(table, ship, blip, owner)
    if blip.ship:
        blip.ship.found_by = owner
        if ship.role == "fleet" and ship is not blip.ship:
            blip.ship.marked = ship
    note(table, "flipped", ship, blip.ship, blip.kind)


def _encounter(table, ship, blip, owner):
    by_player = ship.role == "fleet"
    match blip.encounter:
        case "ambush" | "prisoners":
            _ambush(table, ship, blip)
        case "meteors":
            meteors = bring_in(table, blip, "hazard")
            if ship is not table.station:
                shoot(table, meteors, ship, meteors.dice)
            table.remove(meteors, Rule.BLIPS, "meteors attack once")
            resolve(table, blip, ship, table.figure(blip.kind, "pays"))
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
        case "derelict" | "creature":
            bring_in(table, blip, blip.encounter)
        case "wreck":
            wrecks.reveal(table, ship, blip)
        case "exit":
            reward(table, blip, ship.earner, table.figure(blip.kind, "pays"))
        case "blank":
            feature = bring_in(table, blip, "feature")
            feature.seat = owner
            if not _needs_work(table, feature):
                resolve(table, blip, ship, table.figure(blip.kind, "pays"))


def _needs_work(table, feature):
    own = (each for each in table.effects if each["name"] in feature.abilities and each["required"])
    steps = (step for e in own if e["when"] == "action" for step in (*e["do"], *e["otherwise"]))
    return any((step["deed"], step["on"]) == ("discard", "self") for step in steps)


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
        resolve(table, blip, ship, table.figure(blip.kind, "pays"))
        return
    deploy_all(table, ship)
    drop_emissaries(table, ship)
    blip.ship, ship.kind = ship, blip.kind
    table.change_role(ship, "taken", ship.seat, "the prisoners won")
    ship.taken_in = table.log.round
