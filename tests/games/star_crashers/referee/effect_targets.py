"""A designer's effects: who has them, when they may go off and whom they reach."""

from math import dist
from typing import NamedTuple

from .geometry import INCH, ROUNDING, gap_to_obstacles, is_clear, within
from .log import Rule

NAMED = ("self", "that-ship", "other-ship", "marked-ship")
PLAYERS = ("you", "rival", "player", "leader", "trailer", "next-player")
TIMED = ("game-start", "turn-start", "turn-end", "game-end", "enemy-turn", "round-end")
OF_BLIPS = ("flipped", "resolved")
TOKEN_DEEDS = ("add", "remove", "clear")
SCENERY = ("by-planet", "by-asteroid", "by-scenery")
LONGEST_CHAIN, MOST_PENDING, MOST_BOOSTS, MOST_COUNTS = 3, 256, 512, 512


class Occasion(NamedTuple):
    effect: dict
    bearer: object
    doer: object
    other: object = None
    seat: int | None = None
    chosen: object = None
    kind: str | None = None
    rolled: tuple = ()


def note(table, when, doer, other=None, kind=None):
    """Something has happened that may set effects off, once the action is over."""
    awaited = when in table.awaited
    if awaited and len(table.chain) < LONGEST_CHAIN and len(table.pending) < MOST_PENDING:
        table.pending.append((when, doer, other, kind, table.chain, ()))


def note_dice(table, since, doer, faces):
    table.pending[since:] = [
        (*event[:-1], tuple(faces)) if event[1] is doer else event
        for event in table.pending[since:]
    ]


def has(ship, effect):
    return effect["name"] in ship.abilities and ship.role not in ("wreck", "taken")


def is_fit(ship, effect):
    wants_cripple = "crippled" in effect["if"]["traits"]
    return ship.in_play and not ship.carrier and (wants_cripple or not ship.crippled)


def player_of(ship):
    return ship.seat if ship.role == "fleet" else None


def _stands(table, seat, best):
    scores = table.credits
    return seat is not None and scores[seat] == best(scores) and len(set(scores)) > 1


def scenery_beside(table, ship, trait):
    """The numbers of the pieces of that sort."""
    sizes = {"by-planet": [True], "by-asteroid": [False], "by-scenery": [True, False]}[trait]
    return [
        number
        for number, each in enumerate(table.obstacles)
        if number and (each[2] >= 2) in sizes and gap_to_obstacles([each], ship.at) <= INCH
    ]


def _is(table, trait, ship, seat, occasion):
    bearer = occasion.bearer
    if trait in SCENERY:
        return bool(scenery_beside(table, ship, trait))
    if trait in ("own-ship", "rival-ship", "enemy"):
        return is_of_sort(table, trait, ship, occasion.seat)

    def has_company():
        fleet = (other for other in table.exposed("fleet") if other.seat == ship.seat)
        return any(other is not ship and within(other.at, ship.at, table.stick) for other in fleet)

    return {
        "damaged": lambda: ship.damage > 0,
        "crippled": lambda: ship.crippled,
        "trapped": lambda: ship.trap is not None,
        "docked": lambda: ship is table.station or table.is_docked(ship),
        "marked": lambda: ship is bearer.marked,
        "alone": lambda: not has_company(),
        "small": lambda: ship.small,
        "carrying": lambda: bool(
            table.cargo(ship) or any(blip.status == "held" for blip in table.blips_of(ship))
        ),
        "moved": lambda: ship.moved,
        "attacked": lambda: ship.attacked,
        "leading": lambda: _stands(table, seat, max),
        "trailing": lambda: _stands(table, seat, min),
        "out-of-blips": lambda: not table.face_down(),
        "in-sight": lambda: (
            ship is bearer
            or is_clear(table.obstacles, table.edge_of(bearer, ship), table.edge_of(ship, bearer))
        ),
        "bigger": lambda: ship.dice > bearer.dice,
        "smaller": lambda: ship.dice < bearer.dice,
        "self": lambda: ship is bearer,
    }[trait]()


def is_named(wanted, model, kind):
    named = model in wanted["ships"] or kind in wanted["blips"]
    return not (wanted["ships"] or wanted["blips"]) or named != wanted["all_but"]


def holder(table, token, ship, seat):
    """The key of a count of tokens."""
    holders = {"player": ("seat", seat), "piece": ship.id, "all": None}
    return token, holders[table.token_kinds[token]["held_by"]]


def count_of(table, name, ship, seat):
    if name in table.token_kinds:
        return table.tokens[holder(table, name, ship, seat)]
    held = [blip for blip in table.blips_of(ship) if blip.status == "held"]
    return {
        "damage": ship.damage,
        "dice": ship.dice,
        "passengers": len(table.cargo(ship)) + len(held),
        "loot": ship.loot,
        "credits": 0 if seat is None else table.credits[seat],
        "fleet_ships": 0 if seat is None else len(table.fleet(seat)),
        "hidden_blips": len(table.face_down()),
    }[name]


def multiple(table, occasion, step, target):
    if not step["counted"]:
        return 1
    ship, seat = occasion.bearer, occasion.seat
    if step["times"] == "their-count":
        ship, seat = (ship, target) if isinstance(target, int) else (target, player_of(target))
    return count_of(table, step["counted"], ship, seat) // step["per"]


def move_tokens(table, step, amount, ship, seat):
    key = holder(table, step["name"], ship, seat)
    room = (
        0
        if key[1] == ("seat", None)
        else table.token_kinds[step["name"]]["most"] - table.tokens[key]
    )
    changes = {"add": min(amount, room), "remove": -min(amount, table.tokens[key])}
    if moved := changes.get(step["deed"], -table.tokens[key]):
        table.log.take(
            "tokens", Rule.EFFECTS, "a step", ship=ship.id, token=step["name"], amount=moved
        )
        table.tokens[key] += moved


def passes(table, wanted, ship, seat, occasion):
    near, far = wanted["within"], wanted["beyond"]
    return (
        is_named(wanted, ship.model, None if ship.model else ship.kind)
        and reaches(table, near, occasion.bearer, ship)
        and (far is None or not reaches(table, far, occasion.bearer, ship))
        and all(count_of(table, name, ship, seat) >= n for name, n in wanted["fewest"])
        and all(count_of(table, name, ship, seat) < n for name, n in wanted["below"])
        and all(_is(table, trait, ship, seat, occasion) for trait in wanted["traits"])
        and not any(_is(table, trait, ship, seat, occasion) for trait in wanted["without"])
    )


def is_by_target(effect):
    at_a_sort = effect["target"] not in (*NAMED, *PLAYERS)
    return "target" in effect["for_each"] or ("kind" in effect["for_each"] and at_a_sort)


def kind_of(piece):
    return getattr(piece, "model", None) or piece.kind


def use_key(table, occasion, target=None):
    effect, bearer, each = occasion.effect, occasion.bearer, occasion.effect["for_each"]
    is_pooled = each and "ship" not in each and bearer.role == "fleet"
    sort = next((trait for trait in SCENERY if trait in effect["if"]["traits"]), None)
    apart = {
        "player": lambda: occasion.seat,
        "ship": lambda: occasion.doer.id,
        "target": lambda: getattr(target, "id", target),
        "kind": lambda: kind_of(target) if is_by_target(effect) else occasion.kind,
        "scenery": lambda: scenery_beside(table, occasion.doer, sort)[0],
    }
    whose = None if effect["heading"] == "rule" or is_pooled else bearer.id
    period = table.log.round if effect["each_round"] else None
    return effect["name"], whose, *(apart[word]() for word in each), period


def has_uses(table, occasion, target=None):
    uses = occasion.effect["uses"]
    if uses is None:
        return True
    key = use_key(table, occasion, target)
    counted = {each[:-1] for each in table.uses}
    return table.uses[key] < uses and (key[:-1] in counted or len(counted) < MOST_COUNTS)


def spend_uses(table, occasion, found):
    if occasion.effect["uses"] is not None:
        for target in found if is_by_target(occasion.effect) else [None]:
            table.uses[use_key(table, occasion, target)] += 1


def is_due(table, occasion):
    effect, doer, seat = occasion.effect, occasion.doer, occasion.seat
    rounds = max(1, table.log.round) - effect["from_round"]
    standing = doer.seat if doer.role == "fleet" else seat
    return (
        rounds >= 0
        and rounds % effect["every"] == 0
        and (0 if seat is None else table.credits[seat]) >= effect["price"]
        and passes(table, effect["if"], doer, standing, occasion)
        and passes(table, effect["while"], occasion.bearer, seat, occasion)
        and (is_by_target(effect) or has_uses(table, occasion))
    )


def is_of_sort(table, sort, ship, seat):
    if ship.role != "fleet":
        return ship.hostile and sort in ("enemy", "ship-or-enemy")
    own = seat is not None and table.teams[seat] == table.teams[ship.seat]
    return {"own-ship": own, "rival-ship": not own, "enemy": False}.get(sort, True)


def reach_of(table, sticks):
    return float("inf") if sticks is None else max(INCH, sticks * table.stick)


def reaches(table, sticks, bearer, ship):
    if ship is bearer or sticks is None:
        return True
    gap = dist(table.edge_of(bearer, ship), table.edge_of(ship, bearer))
    return gap <= reach_of(table, sticks) + 3 * ROUNDING


def named_piece(occasion, who):
    marked = occasion.bearer.marked
    pieces = *occasion[1:4], marked if marked and marked.in_play else None
    return dict(zip(NAMED, pieces, strict=True))[who]


def targets(table, occasion):
    """Ships, blips or seats. Where one is drawn at random, all that could be."""
    effect, bearer = occasion.effect, occasion.bearer
    found = _all_targets(table, occasion)
    if is_by_target(effect):
        found = [each for each in found if has_uses(table, occasion, each)]
    if effect["pick"] == "chosen":
        return [each for each in found if each is occasion.chosen]
    if best := {"nearest": min, "furthest": max}.get(effect["pick"]):
        x, y = bearer.at
        spots = map(_piece_or_blip, found) if effect["target"] == "blip" else found
        gaps = [(each.at[0] - x) ** 2 + (each.at[1] - y) ** 2 for each in spots]
        return [found[gaps.index(best(gaps))]] if found else []
    return found


def _piece_or_blip(blip):
    piece = blip.ship if blip.status != "held" else None
    return piece if piece and piece.in_play and piece.role != "fleet" else blip


def _all_targets(table, occasion):
    effect, bearer, you = occasion.effect, occasion.bearer, occasion.seat
    who = effect["target"]
    if who in PLAYERS:
        meant = {
            "you": lambda seat: seat == you,
            "rival": lambda seat: you is None or table.teams[seat] != table.teams[you],
            "player": lambda seat: True,
            "next-player": lambda seat: you is not None and seat == (you + 1) % len(table.seats),
            "leader": lambda seat: _stands(table, seat, max),
            "trailer": lambda seat: _stands(table, seat, min),
        }
        return [*filter(meant[who], table.seats)]
    if who == "blip":
        blips, only = table.face_down(), effect["only"]
        if only["blips"]:
            out = (b for b in table.blips if b.status == "open" or _piece_or_blip(b) is not b)
            blips = [b for b in out if (b.kind in only["blips"]) != only["all_but"]]
        reach = reach_of(table, effect["within"])
        return [b for b in blips if within(bearer.at, _piece_or_blip(b).at, reach)]
    if who in NAMED:
        ships = [*filter(None, [named_piece(occasion, who)])]
    else:
        deeds = {step["deed"] for step in (*effect["do"], *effect["otherwise"])}
        anywhere = "free" in deeds or (
            effect["within"] is None and not deeds & {"attack", "damage"}
        )
        ships = [
            ship
            for ship in table.ships
            if ship.in_play and ship is not bearer
            if anywhere or (not ship.carrier and ship.trap is bearer.trap)
            if is_of_sort(table, who, ship, you) and reaches(table, effect["within"], bearer, ship)
        ]
    return [
        ship for ship in ships if passes(table, effect["only"], ship, player_of(ship), occasion)
    ]


FIGURES = {
    **{
        deed: deed
        for deed in ("shoot", "defend", "ram", "escape", "speed", "range", "hull", "lure")
    },
    "dice": "extra_dice",
    "repair-dice": "repair",
    "actions": "most_actions",
    "hide": "cloaks",
    "guard": "guard",
    "reroll": "lucky",
    "no-shots": "no_shots",
    "no-rams": "no_rams",
    "easy-repair": "easy_repair",
    "easy-escape": "easy_escape",
}


def is_combatant(ship):
    return ship.in_play and (ship.role == "fleet" or ship.hostile)


def amount_of(step):
    """Distances are in hundredths of a stick."""
    is_distance = step["deed"] in (
        "push",
        "pull",
        "move",
        "drift",
        "speed",
        "range",
        "lure",
        "guard",
        "free-move",
    )
    return 1 if step["amount"] is None else round(step["amount"] * (100 if is_distance else 1))


def change(ship, deed, amount):
    setattr(ship, FIGURES[deed], getattr(ship, FIGURES[deed]) + amount)


def boost(table, ship, deed, amount, until):
    if len(table.boosts) < MOST_BOOSTS:
        table.boosts.append((ship, deed, amount, until))
        change(ship, deed, amount)


def end_boosts(table, until):
    for ship, deed, amount, _ in (each for each in table.boosts if each[-1] == until):
        change(ship, deed, -amount)
    table.boosts = [each for each in table.boosts if each[-1] != until]


def renew_standing(table):
    """The effects that always hold are measured again."""
    end_boosts(table, "out of reach")
    for effect in (effect for effect in table.effects if effect["when"] == "always"):
        bearers = [ship for ship in table.ships if has(ship, effect) and is_fit(ship, effect)]
        for bearer in [table.station] if effect["heading"] == "rule" else bearers:
            occasion = Occasion(effect, bearer, bearer, seat=bearer.owner)
            for number, target in enumerate(
                targets(table, occasion) if is_due(table, occasion) else ()
            ):
                for step in effect["do"]:
                    ship = target if step["on"] == "target" else bearer
                    again = step["on"] == "target" or step["times"] in ("target", "their-count")
                    amount = amount_of(step) * multiple(table, occasion, step, target)
                    if is_combatant(ship) and (again or number == 0) and amount:
                        boost(table, ship, step["deed"], amount, "out of reach")


def occasion_for(table, effect, bearer, doer, other, kind):
    is_rule = effect["heading"] == "rule"
    if not (is_rule or has(bearer, effect)):
        return None
    if effect["when"] in TIMED:
        seat = bearer.owner if bearer.role == "fleet" or other is None else other
        occasion, concerned = Occasion(effect, bearer, bearer, None, seat), other in (None, seat)
        return occasion if bearer.in_play and concerned and is_due(table, occasion) else None
    its_blip = effect["when"] in OF_BLIPS and other is bearer and bearer.role != "fleet"
    is_unmet = effect["when"] == "flipped" and doer is table.station
    seat = player_of(doer) if (its_blip or is_rule) and not is_unmet else bearer.owner
    if is_unmet:
        concerned = its_blip and effect["by"] == "self" and not is_rule
    elif effect["by"] == "self":
        concerned = bearer is doer or its_blip
    else:
        concerned = (bearer.in_play or bearer is doer) and reaches(
            table, effect["within"], bearer, doer
        )
        concerned = concerned and is_of_sort(table, effect["by"], doer, seat)
    occasion = Occasion(effect, bearer, doer, other, seat, kind=kind or (other and kind_of(other)))
    if kind or not other:
        fits = is_named(effect["about"], None, kind)
    else:
        fits = passes(table, effect["about"], other, player_of(other), occasion)
    return occasion if concerned and fits and is_due(table, occasion) else None


def before_roll(table, attacker, defender):
    sides = {"attacking": (attacker, defender), "defending": (defender, attacker)}
    for effect in (effect for effect in table.effects if effect["when"] in sides):
        doer, other = sides[effect["when"]]
        for bearer in [doer] if effect["heading"] == "rule" else table.ships:
            occasion = occasion_for(table, effect, bearer, doer, other, None)
            for target in targets(table, occasion) if occasion else ():
                spend_uses(table, occasion, [target])
                for step in effect["do"]:
                    ship = target if step["on"] == "target" else named_piece(occasion, step["on"])
                    amount = amount_of(step) * multiple(table, occasion, step, target)
                    if step["deed"] in TOKEN_DEEDS:
                        move_tokens(table, step, amount, ship, player_of(ship))
                    elif is_combatant(ship) and amount:
                        boost(table, ship, step["deed"], amount, "rolled")
