"""Ships and blips, as the referee keeps track of them."""

from dataclasses import dataclass

FIGURES = ("dice", "hull", "berths", "shoot", "defend", "ram", "repair", "escape", "small", "scans")
HOSTILE = ("derelict", "pirate", "taken", "leviathan", "mines", "comet", "creature", "held-station")
MOST_ACTIONS = 12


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
    model: str | None = None
    speed: int = 100
    range: int = 100
    """Both in hundredths of a stick."""
    most_actions: int = 2
    abilities: frozenset = frozenset()

    extra_dice: int = 0
    shield: int = 0
    cloaks: int = 0
    lure: int = 0
    guard: int = 0
    lucky: int = 0
    found_by: int | None = None
    no_shots: int = 0
    no_rams: int = 0
    easy_repair: int = 0
    easy_escape: int = 0
    marked: "Ship | None" = None
    free_moves: int = 0
    armed: frozenset = frozenset()
    later_actions: int = 0

    damage: int = 0
    in_play: bool = True
    carrier: "Ship | None" = None
    trap: "Blip | None" = None
    hulk: "Blip | None" = None
    """A derelict's own blip."""
    loot: int = 0
    paying_hits: int = 0
    hits_paid: int = 0
    hurt_by: frozenset = frozenset()
    goodwill_paid: int = 0
    looted: int = 0
    repairs_needed: int = 0

    allowance: int = 2
    attacked: bool = False
    moved: bool = False
    actions: int = 0
    done: bool = False
    rammed: bool = False
    deployed: bool = False
    taken_in: int = 0
    move_left: float = 0.0

    @classmethod
    def from_log(cls, piece):
        told = {
            key: piece[key] for key in ("id", "name", "role", "seat", "kind", "model", *FIGURES)
        }
        told |= {key: round(100 * piece[key]) for key in ("speed", "range")}
        told |= {"most_actions": piece["actions"], "abilities": frozenset(piece["abilities"])}
        return cls(**told, at=tuple(piece["at"]), rerolls=tuple(piece["rerolls"]))

    @property
    def crippled(self):
        return self.damage >= self.hull

    @property
    def actions_left(self):
        allowed = min(1, self.allowance) if self.crippled else self.allowance
        return 0 if self.done else max(0, allowed - self.actions)

    @property
    def in_space(self):
        return self.in_play and not self.carrier and not self.trap

    @property
    def hostile(self):
        return self.role in HOSTILE

    @property
    def earner(self):
        """The seat that is paid for what it does."""
        return self.seat if self.role in ("fleet", "probe", "feature") else None

    @property
    def may_ram(self):
        return not self.rammed and self.no_rams <= 0

    @property
    def owner(self):
        return self.found_by if self.seat is None else self.seat

    def may_reroll(self, roll):
        return roll in self.rerolls or self.lucky > 0

    def start_turn(self):
        self.actions, self.move_left = 0, 0.0
        self.allowance = max(0, min(MOST_ACTIONS, self.most_actions + self.later_actions))
        self.done, self.later_actions, self.free_moves = self.allowance == 0, 0, 0
        self.rammed = self.deployed = self.attacked = self.moved = False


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
