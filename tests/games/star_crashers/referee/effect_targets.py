"""A designer's effects: who has them, when they may go off and whom they reach."""

from math import dist
from typing import NamedTuple

from .geometry import INCH, ROUNDING, gap_to_obstacles, is_clear, within
from .log import Rule

NAMED = ("self", "that-ship", "other-ship")
PLAYERS = ("you", "rival", "player", "leader", "trailer")
TIMED = ("game-start", "turn-start", "turn-end", "game-end", "enemy-turn", "round-end")
OF_BLIPS = ("flipped", "resolved")
TOKEN_DEEDS = ("add", "remove", "clear")
LONGEST_CHAIN, MOST_PENDING, MOST_BOOSTS, MOST_COUNTS = 3, 256, 512, 512


class Occasion(NamedTuple):
    effect: dict
    bearer: object
    doer: object
    other: object = None
    seat: int | None = None
    chosen: object = None


def note(table, when, doer, other=None, kind=None):
    """Something has happened that may set effects off, once the action is over."""
    awaited = when in table.awaited
    if awaited and len(table.chain) < LONGEST_CHAIN and len(table.pending) < MOST_PENDING:
        table.pending.append((when, doer, other, kind, table.chain))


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


def _is(table, trait, ship, seat, bearer):
    def has_company():
        fleet = (other for other in table.exposed("fleet") if other.seat == ship.seat)
        return any(other is not ship and within(other.at, ship.at, table.stick) for other in fleet)

    return {
        "damaged": lambda: ship.damage > 0,
        "crippled": lambda: ship.crippled,
        "trapped": lambda: ship.trap is not None,
        "docked": lambda: ship is table.station or table.is_docked(ship),
        "by-scenery": lambda: any(
            gap_to_obstacles([o], ship.at) <= INCH for o in table.obstacles[1:]
        ),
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


def multiple(table, occasion, step, target):
    if step["times"] == "token":
        return table.tokens[holder(table, step["token"], occasion.bearer, occasion.seat)]
    if step["times"] == "their-token":
        ship, seat = (
            (table.station, target) if isinstance(target, int) else (target, player_of(target))
        )
        return table.tokens[holder(table, step["token"], ship, seat)]
    return 1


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


def passes(table, wanted, ship, seat, bearer):
    return (
        is_named(wanted, ship.model, None if ship.model else ship.kind)
        and all(_is(table, trait, ship, seat, bearer) for trait in wanted["traits"])
        and all(table.tokens[holder(table, k, ship, seat)] >= n for k, n in wanted["fewest"])
        and all(table.tokens[holder(table, k, ship, seat)] < n for k, n in wanted["below"])
        and not any(_is(table, trait, ship, seat, bearer) for trait in wanted["without"])
    )


def use_key(table, occasion):
    effect, bearer = occasion.effect, occasion.bearer
    is_shared = effect["heading"] == "rule" or (
        effect["for_each"] == "player" and bearer.role == "fleet"
    )
    user = {"player": occasion.seat, "ship": occasion.doer.id}.get(effect["for_each"])
    period = table.log.round if effect["each_round"] else None
    return effect["name"], None if is_shared else bearer.id, user, period


def has_uses(table, occasion):
    uses = occasion.effect["uses"]
    if uses is None:
        return True
    key = use_key(table, occasion)
    counted = {each[:-1] for each in table.uses}
    return table.uses[key] < uses and (key[:-1] in counted or len(counted) < MOST_COUNTS)


def is_due(table, occasion):
    effect, doer, seat = occasion.effect, occasion.doer, occasion.seat
    rounds = max(1, table.log.round) - effect["from_round"]
    standing = doer.seat if doer.role == "fleet" else seat
    return (
        rounds >= 0
        and rounds % effect["every"] == 0
        and (0 if seat is None else table.credits[seat]) >= effect["price"]
        and passes(table, effect["if"], doer, standing, occasion.bearer)
        and passes(table, effect["while"], occasion.bearer, seat, occasion.bearer)
        and has_uses(table, occasion)
    )


def is_of_sort(table, sort, ship, seat):
    if ship.role != "fleet":
        return ship.hostile and sort in ("enemy", "ship-or-enemy")
    own = seat is not None and table.teams[seat] == table.teams[ship.seat]
    return {"own-ship": own, "rival-ship": not own, "enemy": False}.get(sort, True)


def reach_of(table, effect):
    return float("inf") if effect["within"] is None else max(INCH, effect["within"] * table.stick)


def reaches(table, effect, bearer, ship):
    if ship is bearer:
        return True
    gap = dist(table.edge_of(bearer, ship), table.edge_of(ship, bearer))
    return gap <= reach_of(table, effect) + 3 * ROUNDING


def named_piece(occasion, who):
    return dict(zip(NAMED, occasion[1:4], strict=True))[who]


def targets(table, occasion):
    """Ships, blips or seats."""
    effect, bearer = occasion.effect, occasion.bearer
    found = _all_targets(table, occasion)
    if effect["pick"] == "chosen":
        return [each for each in found if each is occasion.chosen]
    if effect["pick"] == "nearest":
        x, y = bearer.at
        spots = map(_piece_or_blip, found) if effect["target"] == "blip" else found
        gaps = [(each.at[0] - x) ** 2 + (each.at[1] - y) ** 2 for each in spots]
        return [found[gaps.index(min(gaps))]] if found else []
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
            "leader": lambda seat: _stands(table, seat, max),
            "trailer": lambda seat: _stands(table, seat, min),
        }
        return [*filter(meant[who], table.seats)]
    if who == "blip":
        blips, only = table.face_down(), effect["only"]
        if only["blips"]:
            out = (b for b in table.blips if b.status == "open" or _piece_or_blip(b) is not b)
            blips = [b for b in out if (b.kind in only["blips"]) != only["all_but"]]
        reach = reach_of(table, effect)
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
            if is_of_sort(table, who, ship, you) and reaches(table, effect, bearer, ship)
        ]
    return [ship for ship in ships if passes(table, effect["only"], ship, player_of(ship), bearer)]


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
                    again = step["on"] == "target" or step["times"] in ("target", "their-token")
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
        concerned = (bearer.in_play or bearer is doer) and reaches(table, effect, bearer, doer)
        concerned = concerned and is_of_sort(table, effect["by"], doer, seat)
    if kind or not other:
        fits = is_named(effect["about"], None, kind)
    else:
        fits = passes(table, effect["about"], other, player_of(other), bearer)
    occasion = Occasion(effect, bearer, doer, other, seat)
    return occasion if concerned and fits and is_due(table, occasion) else None


def before_roll(table, attacker, defender):
    sides = {"attacking": (attacker, defender), "defending": (defender, attacker)}
    for effect in (effect for effect in table.effects if effect["when"] in sides):
        doer, other = sides[effect["when"]]
        for bearer in [doer] if effect["heading"] == "rule" else table.ships:
            occasion = occasion_for(table, effect, bearer, doer, other, None)
            for target in targets(table, occasion) if occasion else ():
                if effect["uses"] is not None:
                    table.uses[use_key(table, occasion)] += 1
                for step in effect["do"]:
                    ship = target if step["on"] == "target" else named_piece(occasion, step["on"])
                    amount = amount_of(step) * multiple(table, occasion, step, target)
                    if step["deed"] in TOKEN_DEEDS:
                        move_tokens(table, step, amount, ship, player_of(ship))
                    elif is_combatant(ship) and amount:
                        boost(table, ship, step["deed"], amount, "rolled")
