"""Positions for rule tests. Only this module knows how the engine lays out its state.

    game, cruiser, scout = start("Cruiser", "Scout", hits="per-die")  # a fleet for each seat
    pirate = game.enemy("ambush", at=5)
    cruiser.shoot(pirate, dice="61+1 32")
    assert (pirate.damage, game.credits) == (1, [1, 0])

A spot is `(x, y)` in inches, or just `x` for `(x, 0)`. Ships start at 0, in open space, 15 inches
from the nearest edge (y = -15). One face-down blip, `game.spare`, lies far off to keep play going.
A seat that was given no fleet still waits for `end_turn`, so that enemies move only when asked.

Dice are written one roll to a word, the attacker's first, with a reroll's spare die after a `+`.
A step fails unless it throws exactly those dice, each word by a single ship or enemy.
"""

from collections import defaultdict, deque
from contextlib import contextmanager
from functools import cache, partialmethod
from math import dist
from unittest.mock import patch

import numpy as np

from sim.engine import rolls
from sim.engine.geometry import Point
from sim.engine.streams import Stream, key_for
from sim.games.star_crashers.bots import greedy, tactician
from sim.games.star_crashers.bots.mind import Mind
from sim.games.star_crashers.bots.weights import Weights
from sim.games.star_crashers.driver import StarCrashersMatch
from sim.games.star_crashers.rules import enemies, layout, movement, pieces, queries, rounds
from sim.games.star_crashers.rules.action import END_TURN, NOWHERE, Action, Verb
from sim.games.star_crashers.rules.effect_records import MAX_BROUGHT
from sim.games.star_crashers.rules.legal import is_legal, targets_a_blip
from sim.games.star_crashers.rules.odds import learn_odds
from sim.games.star_crashers.rules.pieces import NOBODY, Role, Status
from sim.games.star_crashers.rules.setup import set_up
from sim.games.star_crashers.rules.state import Ending, GameState, Table
from sim.games.star_crashers.rules.turn import apply
from sim.kit.catalogue import find_game
from sim.kit.plays import Schedule

KEY = key_for(1)
OPEN_TABLE = {
    "table_length": 120,
    "table_width": 80,
    "scenery": 0,
    "blip_count": 8,
    "start_aboard": False,
}
ORIGIN = (20, 15)
STARBASE = (40, 25)
FAR_OFF = (95, 60)


def off_starbase(gap):
    """The spot this many inches from the starbase's rim, on the side of the origin."""
    return STARBASE[0] - 2 - gap, STARBASE[1]


def configure(fleets_named=0, **settings):
    return _configure(fleets_named, tuple(settings.items()))


@cache
def _configure(fleets_named, settings):
    return find_game("star-crashers").configure(dict(settings), fleets_named=fleets_named)


def deal(*fleets, number=0, **settings):
    """A game just as it is set up, in the table's own coordinates."""
    return Position(configure(len(fleets), **settings), fleets, number)


def start(*fleets, number=0, **settings):
    """An open table, then its ships as named. Seats without a fleet have no ships."""
    settings = {"players": max(2, len(fleets))} | OPEN_TABLE | settings
    game = Position(configure(**settings), fleets, number)
    game._clear()
    return game, *game.ships


def play_out(*fleets, games, **settings):
    """The outcomes of whole games between greedy bots, with real dice."""
    setup = configure(len(fleets), **settings)
    counts = np.array([_counts(setup, fleets)] * games)
    seated = np.zeros((games, setup.seats), int)
    schedule = Schedule(
        key=KEY,
        deals=np.arange(games),
        fleets=counts,
        bots=[setup.bot("greedy")],
        seated_bots=seated,
    )
    return setup.play(schedule, compiled=False)


def _counts(setup, fleets):
    fleets = [*fleets, *[""] * (setup.seats - len(fleets))]
    return [[fleet.split().count(ship.name) for ship in setup.ships] for fleet in fleets]


@contextmanager
def scripted(dice):
    script = deque(
        (word, int(face))
        for word, roll in enumerate(dice.split())
        for face in roll.replace("+", "")
    )
    throwers = {}

    def die(stream, sides):
        assert script, f"More dice were thrown than '{dice}'"
        word, face = script.popleft()
        assert throwers.setdefault(word, stream) is stream, f"Roll {word + 1} of '{dice}' is split"
        return face

    with patch.object(rolls, "die", die):
        yield
    assert not script, f"{len(script)} of the dice '{dice}' were not thrown"


def _with_just_room(rules, ships):
    """To build every slot of the largest game would take most of a rule test's time."""
    blips = 2 * rules.blip_count + MAX_BROUGHT
    ships += 1 + blips

    def some(make, count):
        return [make() for _ in range(count)]

    table = Table(rules, ships=some(pieces.Ship, ships), blips=some(pieces.Blip, blips))
    return GameState(table, ship_dice=some(Stream, ships), blip_dice=some(Stream, blips))


class Position:
    def __init__(self, setup, fleets, number):
        self._setup, self._origin = setup, (0, 0)
        # Minds are half of a match, and few positions are put to a bot.
        minds = defaultdict(lambda: Mind(odds_tables=learn_odds(*setup.board)))
        self._game = _with_just_room(setup.engine_rules, len(" ".join(fleets).split()))
        self._match, self._table = StarCrashersMatch(self._game, minds), self._game.table
        self._kinds = [kind.name for kind in setup.deck.kinds]
        set_up(self._game, KEY, number, _counts(setup, fleets))
        most = 2 * self._table.blip_count  # each blip can bring in a marker, and each a ship
        self._ships = [Ship(self, s) for s in self._table.ships[: self._table.ship_count + most]]
        self._blips = [Blip(self, blip) for blip in self._table.blips[:most]]
        self.station = self._ships[self._table.station]
        self._onlookers = [seat for seat in range(setup.seats) if not self.fleet(seat)]
        self.ships = []
        for seat, fleet in enumerate([] if setup.shared_fleets else fleets):
            unnamed = self.fleet(seat)
            for name in fleet.split():
                self.ships.append(next(ship for ship in unnamed if ship.name == name))
                unnamed.remove(self.ships[-1])

    def _clear(self):
        self._origin = ORIGIN
        self.spare, *self._unused = self.blips
        self.spare._raw.x, self.spare._raw.y = self._point(FAR_OFF)
        for blip in self._unused:
            blip.discard()
        for seat, player in enumerate(self._table.players):
            own = [ship._raw.id for ship in self.ships if ship._raw.seat == seat]
            player.ships[: len(own)] = own
        for ship in self.ships:
            ship.put(0)

    def _set_status(self, blip, status):
        """Unlike the engine's, this can turn a blip face down or discard it unseen."""
        blip.status = status
        table, blips = self._table, [blip._raw for blip in self.blips]
        hidden = [blip.id for blip in blips if blip.status == Status.FACE_DOWN]
        live = hidden + [blip.id for blip in blips if blip.status in (Status.OPEN, Status.HELD)]
        table.live[: len(live)] = live
        table.live_count, table.hidden_count = len(live), len(hidden)

    def _point(self, spot):
        x, y = spot if isinstance(spot, tuple) else (spot, 0)
        return Point(float(x + self._origin[0]), float(y + self._origin[1]))

    def _spot(self, place):
        """Rounded, so that touching is exactly an inch away."""
        return round(place.x - self._origin[0], 4), round(place.y - self._origin[1], 4)

    # Arranging the table.

    def blip(self, kind, at=1, face_up=False):
        blip = self._unused.pop(0)
        raw, index = blip._raw, self._table.rules.blip_types[self._kinds.index(kind)].treated_as
        raw.x, raw.y = self._point(at)
        self._game.face_down[raw.id] = index
        if face_up:
            raw.type, raw.encounter = index, self._table.rules.blip_types[index].encounter
        self._set_status(raw, Status.OPEN if face_up else Status.FACE_DOWN)
        return blip

    def enemy(self, kind, at=1, damage=0, loot=0):
        """An enemy that was revealed earlier."""
        blip = self.blip(kind, at, face_up=True)._raw
        enemy = enemies.bring_in(self._game, blip, blip.type)
        enemy.damage, enemy.loot = damage, loot
        if enemy.role == Role.DERELICT:
            enemy.hulk = blip.id
        elif enemy.role == Role.COMET:
            self._table.now.comet = enemy.id
        elif enemy.role == Role.PROBE:
            self._table.now.probe = enemy.id
            self._set_status(blip, Status.DONE)
        return self._ships[enemy.id]

    def scenery(self, at, radius):
        layout.add_obstacle(self._table.space, self._point(at), float(radius))

    def give(self, credits, seat=0):
        self._table.players[seat].credits += credits

    def lade(self, ship, loot):
        ship._raw.loot = loot

    def arm(self, ammunition, seat=0):
        self._table.players[seat].ammunition += ammunition

    # Playing.

    @contextmanager
    def _playing(self, dice):
        has_choices = rounds.has_choices

        def waits(table):
            return table.now.seat in self._onlookers or has_choices(table)

        with scripted(dice), patch.object(rounds, "has_choices", waits):
            yield

    def _apply(self, action, dice):
        with self._playing(dice):
            apply(self._game, action)

    def end_turn(self, dice=""):
        self._apply(END_TURN, dice)

    def next_round(self, dice=""):
        """End the players' turns that remain, and run the enemy turn with these dice."""
        this_round = self.round
        with self._playing(dice):
            while self.round == this_round and self.ending == "playing":
                apply(self._game, END_TURN)

    def greedy(self, dice=""):
        """Let `greedy` take one action. Returns its ship, its verb and its target, if any."""
        return self._let(greedy, dice)

    def tactician(self, dice="", **weights):
        """The same for `tactician`, with these weights and the rest at 0."""
        self._match.minds[self.seat].style.weights = Weights(**weights)
        return self._let(tactician, dice)

    def _let(self, bot, dice):
        action = bot.choose(self._table, self._game.scans[self.seat], self._match.minds[self.seat])
        self._apply(action, dice)
        pieces = self.blips if targets_a_blip(action.verb) else self._ships
        chosen = self._ships[action.ship], Verb(action.verb).name.lower()
        return chosen if action.target == NOBODY else (*chosen, pieces[action.target])

    # Looking.

    def fleet(self, seat):
        """In the order in which bots move them."""
        player = self._table.players[seat]
        return [self._ships[index] for index in player.ships[: player.ship_count]]

    def on_table(self, role):
        """Every pirate, probe, comet… in play, oldest first."""
        ships = self._ships[: self._table.ship_count]
        return [ship for ship in ships if ship.on_table and ship.role == role]

    @property
    def blips(self):
        return self._blips[: self._table.blip_count]

    @property
    def ammunition(self):
        return [player.ammunition for player in self._table.players[: self._setup.seats]]

    @property
    def credits(self):
        return [player.credits for player in self._table.players[: self._setup.seats]]

    @property
    def scores(self):
        return [seat.score for seat in self._game.result.seats[: self._setup.seats]]

    @property
    def seat(self):
        return self._table.now.seat

    @property
    def round(self):
        return self._table.now.round_number

    @property
    def ending(self):
        return Ending(self._table.now.ending).name.lower()

    @property
    def obstacles(self):
        """The spot and radius of each, the starbase first."""
        space = self._table.space
        return [(self._spot(o), o.radius) for o in space.obstacles[: space.obstacle_count]]


class Piece:
    def __init__(self, position, raw):
        self._position, self._raw = position, raw

    def __repr__(self):
        return f"<{type(self).__name__} {self._raw.id} at {self.at}>"

    @property
    def at(self):
        return self._position._spot(self._raw)

    def distance_to(self, other):
        return round(dist(self.at, other.at if isinstance(other, Piece) else other), 3)


class Blip(Piece):
    def discard(self):
        self._position._set_status(self._raw, Status.DONE)

    def scanned_by(self, seat):
        """The kind that this player has privately seen, or None."""
        seen = self._position._game.scans[seat].types[self._raw.id]
        return None if seen == NOBODY else self._position._kinds[seen]

    @property
    def kind(self):
        return self._position._kinds[self._position._game.face_down[self._raw.id]]

    @property
    def status(self):
        """face_down, open, held, aside or done."""
        return Status(self._raw.status).name.lower()

    @property
    def enemy(self):
        return self._position._ships[self._raw.ship]


class Ship(Piece):
    """A player's ship or an enemy."""

    def put(self, at=None, damage=None, aboard=None):
        position = self._position
        if at is not None:
            movement.put(position._table, self._raw, position._point(at))
        if damage is not None:
            self._raw.damage = damage
        if aboard is not None:
            movement.board(position._game, self._raw, aboard._raw)
        return self

    def _action(self, verb, target=None, to=None, mark=None, party=None, ammunition=None):
        if target is not None and not isinstance(target, Piece):
            target, to = None, target
        target, mark = (NOBODY if piece is None else piece._raw.id for piece in (target, mark))
        spot = NOWHERE if to is None else self._position._point(to)
        extra = next(number for number in (party, ammunition, mark) if number is not None)
        return Action(Verb[verb.upper()].value, self._raw.id, target, extra, spot)

    def can(self, verb, target=None, **details):
        return is_legal(self._position._table, self._action(verb, target, **details))

    def do(self, verb, target=None, dice="", **details):
        """The target is a ship, a blip or a spot. Returns it."""
        self._position._apply(self._action(verb, target, **details), dice)
        return target

    move = partialmethod(do, "move")
    flip = partialmethod(do, "flip")
    shoot = partialmethod(do, "shoot")
    ram = partialmethod(do, "ram")
    repair = partialmethod(do, "repair")
    escape = partialmethod(do, "escape")
    pick_up = partialmethod(do, "pick_up")
    deploy = partialmethod(do, "deploy")
    send_boarders = partialmethod(do, "send_boarders", party=1)

    @property
    def name(self):
        return self._position._setup.ships[self._raw.model].name

    @property
    def role(self):
        return Role(self._raw.role).name.lower()

    @property
    def seat(self):
        return None if self._raw.seat == NOBODY else self._raw.seat

    @property
    def damage(self):
        return self._raw.damage

    @property
    def crippled(self):
        return queries.is_crippled(self._raw)

    @property
    def actions(self):
        return queries.actions_left(self._raw)

    @property
    def on_table(self):
        return self._raw.in_play

    @property
    def trapped(self):
        return self._raw.trap != NOBODY

    @property
    def transport(self):
        return None if self._raw.carrier == NOBODY else self._position._ships[self._raw.carrier]

    @property
    def loot(self):
        return self._raw.loot
