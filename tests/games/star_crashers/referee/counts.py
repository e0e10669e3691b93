"""The counts that explain a score: blips reached, and actions lost to damage and to traps."""


def spend(table, ship, action, actions):
    verb = action["verb"]
    if verb in ("rescue", "salvage", "pick-up"):
        table.reached.add((ship.seat, action["blip"]))
    own_side = [
        s
        for seat in table.seats
        if table.teams[seat] == table.teams[ship.seat]
        for s in table.fleet(seat)
    ]
    mends = verb == "repair-cargo" or (
        verb == "repair" and table.ships[action["target"]] in own_side
    )
    _lose(table, ship, actions, ship.trap or verb == "rescue", ship.crippled or mends)


def forgo(table, ship, was_crippled=False):
    if ship.in_play and not ship.done:
        unused = max(0, ship.allowance - ship.actions)
        _lose(table, ship, unused, ship.trap, was_crippled or ship.crippled)


def counts_of(table):
    return {
        "reached": [sum(by == seat for by, _ in table.reached) for seat in table.seats],
        "lost_to_damage": [table.lost[seat, "damage"] for seat in table.seats],
        "lost_to_traps": [table.lost[seat, "traps"] for seat in table.seats],
    }


def _lose(table, ship, actions, to_traps, to_damage):
    if to_traps or to_damage:
        table.lost[ship.seat, "traps" if to_traps else "damage"] += actions
