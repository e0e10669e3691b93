"""The referee's own model of the table."""

from collections import Counter
from copy import copy

from . import geometry
from .log import Objection, Rule
from .pieces import Blip, Ship


class Table:
    def __init__(self, log, dealt):
        self.log, self.options = log, dealt["options"]
        self.seats, self.stick = range(self.options["players"]), self.options["stick"]
        self.size = self.options["table_length"], self.options["table_width"]
        self.scenario = self.options["scenario"]
        self.teams = [seat % 2 if self.options["teams"] else seat for seat in self.seats]
        self.obstacles = [tuple(obstacle) for obstacle in dealt["obstacles"]]
        self.ships = [Ship.from_log(piece) for piece in dealt["ships"]]
        self.station = self.ships[dealt["station"]]
        self.blips = [
            Blip(number, tuple(blip["at"]), blip["kind"], blip["encounter"])
            for number, blip in enumerate(dealt["blips"])
        ]
        self.acting = self.galleon = self.last_round = None
        self.station_was_hit = False
        self.ammunition, self.wrecks_placed = Counter(), Counter()
        self.credits, self.logged_credits = [0] * len(self.seats), [0] * len(self.seats)
        self.effects, self.pending, self.chain = dealt["effects"], [], ()
        self.awaited = {"flipped", *(effect["when"] for effect in self.effects)}
        self.boosts, self.uses, self.brought = [], Counter(), 0
        self.token_kinds = {token["name"]: token for token in dealt["tokens"]}
        self.tokens = Counter()
        self.whose_turn, self.in_turn = 0, frozenset()
        """A seat or "enemies"; and the seats that have begun their turn and not ended it."""
        self.hits_taken, self.flips = Counter(), Counter()
        self.reached, self.lost = set(), Counter()
        """Each seat with each blip that it got to; and actions, by seat and what they went to."""
        self.owed, self.blip_changes = Counter(), Counter()

    def figure(self, kind, name):
        return self.options[f"blip.{kind}.{name}"]

    def full_move(self, ship):
        return self.stick * max(10, ship.speed) / 100

    def short_range(self, ship):
        return self.stick * max(0, ship.range) / 100

    def playing(self, *roles):
        return [ship for ship in self.ships if ship.in_play and ship.role in roles]

    def the(self, role):
        return next(iter(self.playing(role)), None)

    def fleet(self, seat):
        return [ship for ship in self.playing("fleet") if ship.seat == seat]

    def exposed(self, *roles):
        return [ship for ship in self.playing(*roles) if ship.in_space]

    def cargo(self, transport):
        return [ship for ship in self.ships if ship.in_play and ship.carrier is transport]

    def blips_of(self, ship):
        return [blip for blip in self.blips if blip.ship is ship and blip.status != "done"]

    def face_down(self):
        return [blip for blip in self.blips if blip.status == "face-down"]

    def first_choices(self, enemy, ships):
        """Those that tie for nearest: of the lures in reach, or else of all that are not hidden."""
        seen = [ship for ship in ships if ship.cloaks <= 0]
        lures = [
            s
            for s in seen
            if geometry.within(enemy.at, s.at, s.lure / 100 * self.stick) and s.lure > 0
        ]
        return geometry.nearest(enemy.at, lures or seen)

    def allied(self, ship, other):
        return self.teams[ship.seat] == self.teams[other.seat]

    def on_table(self, spot):
        slack = geometry.ROUNDING
        return all(-slack <= part <= end + slack for part, end in zip(spot, self.size, strict=True))

    def is_free(self, spot):
        return self.on_table(spot) and geometry.is_clear(self.obstacles, spot, spot)

    def edge_of(self, ship, seen_from):
        """The point to measure to. Of all the ships, only the station has a size."""
        if ship is self.station:
            return geometry.towards(ship.at, seen_from.at, self.obstacles[0][2])
        return ship.at

    def is_docked(self, ship):
        return not ship.trap and geometry.touching(ship.at, self.edge_of(self.station, ship))

    @property
    def station_is_open(self):
        return self.station.role == "station"

    @property
    def ram_cost(self):
        return 1 if self.options["ram_cost"] == "move" else 2

    def put(self, ship, spot):
        for piece in (ship, *self.cargo(ship), *self.blips_of(ship)):
            piece.at = tuple(spot)

    def remove(self, ship, rule, reason):
        self.log.take("leave", rule, reason, ship=ship.id)
        ship.in_play, ship.done = False, True

    def change_role(self, ship, role, seat, reason):
        piece = self.log.take("role", Rule.BLIPS, reason, ship=ship.id)["piece"]
        agrees = (piece["role"], piece["seat"], piece["damage"]) == (role, seat, ship.damage)
        self.log.require(agrees, Rule.BLIPS, f"it is now {role}, of seat {seat}, damage unchanged")
        ship.role, ship.seat, ship.done, ship.attacked = role, seat, True, False

    def follow_any(self, choices, follow):
        """The log does not say how a tie was settled, so any choice that fits it will do."""
        parts = [self, self.log, *self.ships, *self.blips] if len(choices) > 1 else []
        saved = [(part, _copied(vars(part))) for part in parts]
        objections = []
        for choice in choices:
            try:
                return follow(choice)
            except Objection as objection:
                objections.append(objection)
            for part, state in saved:
                vars(part).update(_copied(state))
        raise max(objections, key=lambda objection: objection.index)


def _copied(state):
    return {
        key: copy(value) if isinstance(value, list | Counter) else value
        for key, value in state.items()
    }
