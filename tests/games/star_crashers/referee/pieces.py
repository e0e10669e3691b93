"""Ships and blips, as the referee keeps track of them."""

from dataclasses import dataclass

FIGURES = ("dice", "hull", "berths", "shoot", "defend", "ram", "repair", "escape", "small", "scans")
HOSTILE = ("derelict", "pirate", "taken", "leviathan", "mines", "comet", "held-station")


@dataclass(eq=False)
class Ship:
    id: int
    name: str
    role: str
    at: tuple
    seat: int | None = None
    kind: str | None = None
    """The kind of blip that brought it."""
    dice: int = 1
    hull: int = 1
    berths: int = 0
    shoot: int = 0
    defend: int = 0
    ram: int = 0
    repair: int = 0
    escape: int = 0
    small: bool = False
    scans: bool = False
    rerolls: tuple = ()

    damage: int = 0
    in_play: bool = True
    carrier: "Ship | None" = None
    trap: "Blip | None" = None
    hulk: "Blip | None" = None
    """A derelict's own blip."""
    loot: int = 0
    hits_paid: int = 0
    hurt_by: frozenset = frozenset()
    goodwill_paid: int = 0
    looted: int = 0
    repairs_needed: int = 0
    attacked_in: int = 0
    """The last round in which it attacked."""

    actions: int = 0
    done: bool = False
    rammed: bool = False
    deployed: bool = False
    taken_in: int = 0
    move_left: float = 0.0

    @classmethod
    def from_log(cls, piece):
        told = {key: piece[key] for key in ("id", "name", "role", "seat", "kind", *FIGURES)}
        return cls(**told, at=tuple(piece["at"]), rerolls=tuple(piece["rerolls"]))

    @property
    def crippled(self):
        return self.damage >= self.hull

    @property
    def in_space(self):
        return self.in_play and not self.carrier and not self.trap

    @property
    def hostile(self):
        return self.role in HOSTILE

    @property
    def earner(self):
        """The seat that is paid for what it does."""
        return self.seat if self.role in ("fleet", "probe") else None

    def start_turn(self):
        self.actions, self.move_left = 0, 0.0
        self.done = self.rammed = self.deployed = False


@dataclass(eq=False)
class Blip:
    id: int
    at: tuple
    kind: str
    encounter: str
    status: str = "face-down"
    ship: Ship | None = None
    """The enemy that it belongs to, or the ship that holds it."""
    markers: int = 0
    rewarded: bool = False
    """Whether the probe has nothing more to pay for it."""

    @property
    def pending(self):
        return self.status in ("face-down", "open", "held")
