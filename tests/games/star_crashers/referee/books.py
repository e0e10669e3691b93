"""The books: what each seat is owed and where each blip stands, against what the log says."""

from collections import Counter

from .effect_targets import note
from .geometry import within
from .log import Rule


def owe(table, seat, amount, source):
    if seat is not None:
        table.owed[seat, source] += amount
        table.credits[seat] += amount


def set_status(table, blip, status):
    blip.status = status
    table.blip_changes[blip.id, status, blip.ship.id if status == "held" else None] += 1


def reward(table, blip, seat, amount):
    """The blip's own pay, and once only the Survivors' markers and the probe's extra."""
    owe(table, seat, amount, blip.kind)
    owe(table, seat, blip.markers, "markers")
    probe = table.the("probe")
    if probe and not blip.rewarded and within(probe.at, blip.at, table.stick):
        owe(table, seat, table.figure(probe.kind, "pays"), probe.kind)
        blip.rewarded = True
    blip.markers = 0


def resolve(table, blip, by, amount):
    reward(table, blip, by.earner, amount)
    note(table, "resolved", by, blip.ship, blip.kind)
    set_status(table, blip, "done")


def settle(table, final=False):
    """Close the books on one step: an action, or one enemy's turn. Those of the last step stay
    open for the credits that are paid at the end."""
    if not final and table.log.next_is("end"):
        return
    entries = table.log.bookkeeping()
    _settle_credits(table, [entry for entry in entries if entry[1]["event"] == "credits"])
    _settle_blips(table, [entry for entry in entries if entry[1]["event"] == "status"])


def _settle_credits(table, entries):
    require, paid, places = table.log.require, Counter(), {}
    for index, event in entries:
        seat, account = event["seat"], (event["seat"], event["source"])
        paid[account] += event["amount"]
        places[account] = index
        table.logged_credits[seat] += event["amount"]
        require(table.logged_credits[seat] >= 0, Rule.CREDITS, "nobody can be in debt", index)
    for account in (*paid, *table.owed):
        owed, got = table.owed[account], paid[account]
        reason = f"seat {account[0]} is owed {owed} for {account[1]}, and got {got}"
        require(owed == got, Rule.CREDITS, reason, places.get(account))
    table.owed.clear()


def _settle_blips(table, entries):
    for index, event in entries:
        held = event["status"] == "held"
        change = event["blip"], event["status"], event["holder"] if held else None
        reason = "nothing that happened makes this change to the blip"
        table.log.require(table.blip_changes[change] > 0, Rule.BLIPS, reason, index)
        table.blip_changes[change] -= 1
    for blip, status, _ in +table.blip_changes:
        table.log.require(False, Rule.BLIPS, f"blip {blip} should now be {status}")
    table.blip_changes.clear()
