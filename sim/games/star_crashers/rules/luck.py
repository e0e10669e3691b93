"""The luck of Star Crashers: attacks, rolls against a number, and first looks at blips.

No rule reads any of it. Each function is called before what happened is put into effect, so that
the circumstances cannot depend on it.
"""

from enum import IntEnum
from typing import NamedTuple

from sim.engine.rolls import largest_pool
from sim.kit.luck import ABSENT, book, count

from ..options import MAX_SEATS
from .odds import contest, pool_index
from .pieces import NOBODY, Blip, Encounter, Role, Ship
from .queries import mean_pay
from .standings import team_count
from .state import GameState, LuckWatch, Table

ROLES, ENCOUNTERS = len(Role), len(Encounter)


class Circumstance(IntEnum):
    ALWAYS = 0
    CREDITS = 1
    """Those that a success would pay."""
    IS_CONTESTED = 2
    GAME_LEFT = 3
    IS_FRAIL = 4
    HAS_ACTION = 5
    GUN_DICE = 6
    WORK_DICE = 7


class Happening(IntEnum):
    REPAIR = 0
    SALVAGE = 1
    MORE_SALVAGE = 2
    RESCUE = 3
    ESCAPE = 4
    RICH_BLIP = 5
    """Its surprise is in credits. It lets the weights follow what a designer has made blips pay."""
    FLIP = 6
    SCAN = FLIP + ENCOUNTERS
    """Each of these two begins a run, with one for each encounter."""
    WIN_ATTACK = SCAN + ENCOUNTERS
    LOSE_ATTACK = WIN_ATTACK + ROLES
    LOSE_DEFENCE = LOSE_ATTACK + ROLES
    WIN_DEFENCE = LOSE_DEFENCE + ROLES
    """Likewise, with one for each role of the other ship."""


class Pool(NamedTuple):
    dice: int
    reroll: bool


class Work(NamedTuple):
    """What a roll against a number is for, what it would pay, and the seats that are after it."""

    happening: int
    credits: int
    reached_by: int


NO_RIVALS = 0
MOST_DICE = 4
"""In a circumstance. The weights know nothing of larger ships."""
LOOK_CLAIM, ATTACK_CLAIM, WORK_CLAIM = 0.4, 0.8, 1.0
"""The credits that a ship has coming to it, by being where it is."""
FIRST_DOUBT, DOUBT_A_BLIP = 0.38, 0.42
"""For each square of a blip's usual pay. These and the claims come from a logit of who won."""


def begin_luck(game: GameState) -> None:
    """Once the blips are dealt and the fleets are in."""
    rules, watch = game.table.rules, game.luck_watch
    for kind in range(rules.blip_type_count):
        watch.unseen[kind] = 0
    for kind in range(rules.blip_type_count):
        dealt = rules.blip_types[kind]
        # Whether a blip is the one that must be dealt has odds of its own, so it is no luck here.
        watch.unseen[dealt.treated_as] += dealt.in_deck * (dealt.treated_as != rules.must_deal)
    watch.usual_pay = max(1.0, mean_pay(rules))
    share_out(game.table, watch)


def share_out(table: Table, watch: LuckWatch) -> None:
    """Each team can look forward to a part of every blip, by its ships and their dice."""
    for team in range(MAX_SEATS):
        watch.prospects[team] = 0.0
    for index in range(table.station):
        ship = table.ships[index]
        watch.prospects[table.players[ship.seat].team] += 1 + ship.dice
    total = 0.0
    for team in range(MAX_SEATS):
        total += watch.prospects[team]
    for team in range(MAX_SEATS):
        share = watch.usual_pay * watch.prospects[team] / max(1.0, total)
        watch.prospects[team] = share if team < team_count(table) else ABSENT


def note_look(game: GameState, ship: Ship, blip: Blip, first: int) -> None:
    """At a face-down blip. `first` is the happening of a flip, or of a scan."""
    rules, unseen, found = game.table.rules, game.luck_watch.unseen, game.face_down[blip.id]
    is_known = found == rules.must_deal
    for seat in range(rules.players):
        is_known |= game.scans[seat].types[blip.id] != NOBODY
    if is_known:
        return
    if ship.role == Role.FLEET:
        describe(game, ship, blip.markers, NO_RIVALS + 0)
        count_look(game, ship.seat, found, first)
        settle_up(game, ship.seat, LOOK_CLAIM)
    unseen[found] -= 1


def count_look(game: GameState, seat: int, found: int, first: int) -> None:
    rules, unseen = game.table.rules, game.luck_watch.unseen
    left, richer = 0, 0.0
    for kind in range(rules.blip_type_count):
        left += unseen[kind]
    for kind in range(rules.blip_type_count):
        if unseen[kind] > 0:
            surprise = (kind == found) - unseen[kind] / left
            count(game.luck, seat, first + rules.blip_types[kind].encounter, surprise)
            richer += surprise * rules.blip_types[kind].worth
    count(game.luck, seat, Happening.RICH_BLIP + 0, richer)


def note_contest(
    game: GameState, attacker: Ship, defender: Ship, attack: Pool, defence: Pool, lead: int
) -> None:
    attacks, known = attacker.role == Role.FLEET, game.luck_watch.odds
    has_player = attacks or defender.role == Role.FLEET
    if not has_player or max(attack.dice, defence.dice) > known.exact_dice:
        return
    ship, other = (attacker, defender) if attacks else (defender, attacker)
    is_last_hit = other.hull - other.damage == 1
    markers = game.table.blips[other.blip].markers if other.blip != NOBODY else 0
    credits = other.bounty + is_last_hit * (other.prize + other.loot + markers)
    describe(game, ship, credits, other.hurt_by & ~(1 << game.table.players[ship.seat].team))
    odds = contest(
        known, pool_index(attack.dice, attack.reroll), pool_index(defence.dice, defence.reroll)
    )
    first = (Happening.WIN_ATTACK + 0 if attacks else Happening.LOSE_DEFENCE + 0) + other.role
    count(game.luck, ship.seat, first, (lead > 0) - odds.win)
    count(game.luck, ship.seat, first + ROLES, (lead < 0) - odds.lose)
    settle_up(game, ship.seat, ATTACK_CLAIM * attacks)


def work_at(game: GameState, blip: Blip, happening: int) -> Work:
    credits = game.table.rules.blip_types[blip.type].pays + blip.markers
    return Work(happening, credits, blip.reached_by)


def note_work(
    game: GameState, ship: Ship, work: Work, pool: Pool, needed: int, successes: int
) -> None:
    if ship.role != Role.FLEET:
        return
    sides = game.table.rules.die_sides
    dice, reroll = min(pool.dice, largest_pool(sides)), pool.reroll
    miss = (needed - 1) / sides
    none = every = 1.0
    for _ in range(dice):
        none, every = none * miss, every * (1.0 - miss)
    surprise = (successes > 0) - (1.0 - none * (miss if reroll else 1.0))
    describe(game, ship, work.credits, work.reached_by & ~(1 << ship.seat))
    count(game.luck, ship.seat, work.happening, surprise)
    if work.happening == Happening.SALVAGE:
        usual = (dice + reroll * (1.0 - every)) * (1.0 - miss)
        count(game.luck, ship.seat, Happening.MORE_SALVAGE + 0, successes - usual - surprise)
    settle_up(game, ship.seat, WORK_CLAIM * (work.happening != Happening.REPAIR))


def describe(game: GameState, ship: Ship, credits: int, rivals: int) -> None:
    """`rivals` has a bit for each that has been at the same prize."""
    table, now = game.table, game.luck.circumstances
    now[Circumstance.ALWAYS.value] = 1.0
    now[Circumstance.CREDITS.value] = credits
    now[Circumstance.IS_CONTESTED.value] = rivals != 0
    now[Circumstance.GAME_LEFT.value] = min(1.0, table.live_count / table.rules.blip_count)
    now[Circumstance.IS_FRAIL.value] = ship.hull - ship.damage == 1
    now[Circumstance.HAS_ACTION.value] = ship.actions_used < ship.allowance
    now[Circumstance.GUN_DICE.value] = min(MOST_DICE, ship.dice + ship.shoot - ship.damage)
    now[Circumstance.WORK_DICE.value] = min(MOST_DICE, ship.dice + (ship.repair + ship.escape) / 2)


def settle_up(game: GameState, lucky: int, claim: float) -> None:
    """A team is heading for what it has, and for its strength's share of what is left."""
    table, watch, standing = game.table, game.luck_watch, game.luck.standing
    for team in range(MAX_SEATS):
        standing[team] = watch.prospects[team] * max(1, table.live_count)
    for seat in range(table.rules.players):
        standing[table.players[seat].team] += table.players[seat].credits
    team, pay = table.players[lucky].team, watch.usual_pay
    standing[team] += pay * claim
    doubt = pay * pay * (FIRST_DOUBT + DOUBT_A_BLIP * table.live_count)
    book(game.luck, game.result.fortunes, lucky, team, doubt)
