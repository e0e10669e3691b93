"""Rolls: how many dice, which rerolls, and what they come to. Dice are listed best first."""

from collections import Counter

from .effect_targets import note, note_dice
from .log import Rule


def check_pool(table, faces, count):
    sides = table.options["die_sides"]
    count = min(count, 255 if sides <= 6 else 31)
    table.log.require(len(faces) == count, Rule.DICE, f"{count} dice are due, not {len(faces)}")
    table.log.require(all(1 <= face <= sides for face in faces), Rule.DICE, "no such face")
    return sorted(faces, reverse=True)


def _check_roll(table, roll, count, may_reroll):
    thrown, again = (check_pool(table, roll[part], count) for part in ("thrown", "rerolled"))
    kept = thrown[:-1] if may_reroll else thrown
    reason = "only the lowest die is rerolled" if may_reroll else "it has no reroll here"
    table.log.require(Counter(kept) <= Counter(again), Rule.DICE, reason)
    return thrown, again


def lead(table, attack, defence):
    """1 if the attacker wins, 0 for a tie and -1 if the defender wins."""
    worth = {"highest": max, "next-highest": list, "sum": sum}[table.options["dice"]]
    return (worth(attack) > worth(defence)) - (worth(attack) < worth(defence))


def contest(table, event, attacker, defender):
    """Each side is its number of dice and whether it may reroll. Returns the dice that stand."""
    attack, attack_again = _check_roll(table, event["attack"], *attacker)
    defence, defence_again = _check_roll(table, event["defence"], *defender)
    if lead(table, attack, defence) <= 0:
        attack = attack_again
    if lead(table, attack, defence) > 0:
        defence = defence_again
    result, due = event["result"], lead(table, attack, defence)
    stood = (result["attack"], result["defence"]) == (attack, defence)
    table.log.require(stood, Rule.DICE, f"after rerolls the dice are {attack} and {defence}")
    table.log.require(result["lead"] == due, Rule.RESULT, f"these dice give a lead of {due}")
    return attack, defence


def hits_of_win(table, attack, defence):
    if table.options["hits"] == "one":
        return 1
    return max(1, sum(face > max(defence) for face in attack))


def against_number(table, roll, count, may_reroll, needed):
    """Returns the dice that stand."""
    thrown, again = _check_roll(table, roll, count, may_reroll)
    return again if min(thrown) < needed else thrown


def successes(table, ship, skill):
    """Follow a roll to 'repair' or 'escape', which damage does not weaken."""
    needed, rule = table.options[f"{skill}_on"], Rule.REPAIR if skill == "repair" else Rule.TRAPS
    needed = max(1, min(needed - getattr(ship, f"easy_{skill}"), table.options["die_sides"]))
    event = table.log.take("roll", rule, f"it rolls to {skill}", ship=ship.id, needed=needed)
    count = max(1, ship.dice + ship.extra_dice + getattr(ship, skill))
    stands = against_number(table, event["roll"], count, ship.may_reroll(skill), needed)
    table.log.require(event["dice"] == stands, Rule.DICE, f"the dice that stand are {stands}")
    if not (count := sum(face >= needed for face in stands)):
        since = len(table.pending)
        note(table, "failed", ship)
        note_dice(table, since, ship, stands)
    return count


def one_die(table, purpose, rule, **details):
    event = table.log.take("die", rule, f"the {purpose} needs a roll", purpose=purpose, **details)
    sides = table.options["die_sides"] if purpose == "galleon" else 6
    table.log.require(1 <= event["face"] <= sides, Rule.DICE, "no such face")
    return event["face"]
