"""Harbour Raid: boats race to carry off a port's cargo, and shoot at each other's to stop them.

In each round the players take turns to use one boat, until all have been used. A boat loads cargo
or fires. Before it does, its player may play a card from their hand. The most crates wins.

One boat is too good for its cost, on purpose. See whether the report finds it.
"""

from dataclasses import dataclass

from sim import kit

BROADSIDE, SMOKE, TAILWIND = "broadside", "smoke", "tailwind"


class Boat(kit.Unit):
    guns: int = kit.option(0, "The dice that it rolls to fire", 0, 6)
    hull: int = kit.option(1, "The hits that sink it", 1, 9)
    hold: int = kit.option(1, "The dice that it rolls to load cargo", 0, 9)


@dataclass
class Afloat:
    """One of a player's boats."""

    boat: Boat
    hits: int = 0
    is_used: bool = False

    def is_sunk(self):
        return self.hits >= self.boat.hull

    def __str__(self):
        return f"{self.boat.name} ({'sunk' if self.is_sunk() else self.boat.hull - self.hits})"


class HarbourRaid(kit.Game):
    score_name = "crate"
    units = (
        Boat("Skiff", 1, guns=0, hull=1, hold=1),
        Boat("Cutter", 2, guns=2, hull=2, hold=1),
        Boat("Clipper", 3, guns=1, hull=3, hold=5),
        Boat("Barge", 4, guns=0, hull=3, hold=4),
        Boat("Frigate", 4, guns=3, hull=4, hold=2),
    )
    points = kit.option(10, "What each player may spend on boats", 4, 20)
    rounds = kit.option(3, "The rounds in a game", 1, 12)
    haul = kit.option(2, "The crates that a 6 loads", 1, 9)
    hand_size = kit.option(2, "The cards that each player is dealt", 0, 6)

    boats: list[list[Afloat]] = kit.per_seat([], room=20)
    deck: list[str] = kit.hidden([BROADSIDE, SMOKE, TAILWIND] * 4)
    hand: list[list[str]] = kit.secret([], drawn_from="deck")
    is_in_smoke = kit.per_seat(False)
    sinkings = kit.tally("Boats that are sunk")

    def set_up(self):
        self.shuffle(self.deck)
        for seat in range(self.players):
            for boat in self.fleet[seat]:
                self.boats[seat].append(Afloat(boat))
            self.deal(self.deck, self.hand[seat], self.hand_size)

    def next_boat(self, seat):
        """Boats are used in the order of the table."""
        return next((b for b in self.boats[seat] if not b.is_used and not b.is_sunk()), None)

    def moves(self):
        own, hand = self.next_boat(self.seat), self.hand[self.seat]
        if own is None:
            return
        yield self.load, own
        if TAILWIND in hand:
            yield self.load_with_tailwind, own
        if SMOKE in hand and not self.is_in_smoke[self.seat]:
            yield self.lay_smoke
        for target in self.boats[self.rival]:
            if own.boat.guns and not target.is_sunk():
                yield self.fire, own, target
                if BROADSIDE in hand:
                    yield self.fire_broadside, own, target

    def load(self, own, extra_dice=0):
        """Each die that shows a 6 loads some crates."""
        self.score[self.seat] += self.haul * self.successes(own.boat.hold + extra_dice, 6)
        self.finish_with(own)

    def fire(self, own, target, extra_dice=0):
        """Each die that shows 5 or more hits. In smoke it takes a 6. A wreck is worth its hull."""
        needed = 6 if self.is_in_smoke[self.rival] else 5
        target.hits += self.successes(own.boat.guns + extra_dice, needed)
        if target.is_sunk():
            self.score[self.seat] += target.boat.hull
            self.sinkings += 1
        self.finish_with(own)

    def load_with_tailwind(self, own):
        self.hand[self.seat].remove(TAILWIND)
        self.load(own, extra_dice=2)

    def fire_broadside(self, own, target):
        self.hand[self.seat].remove(BROADSIDE)
        self.fire(own, target, extra_dice=2)

    def lay_smoke(self):
        self.hand[self.seat].remove(SMOKE)
        self.is_in_smoke[self.seat] = True

    def successes(self, dice, needed):
        return sum(self.die() >= needed for _ in range(dice))

    def finish_with(self, own):
        own.is_used = True
        if self.next_boat(self.rival) is not None:
            self.end_turn(self.rival)
        elif self.next_boat(self.seat) is not None:
            self.end_turn(self.seat)
        else:
            self.next_round()

    def end_round(self):
        for seat in range(self.players):
            self.is_in_smoke[seat] = False
            for each in self.boats[seat]:
                each.is_used = False
        self.first_seat = 1 - self.first_seat
        if self.round == self.rounds:
            self.end_game()

    @kit.rating
    def captain(self, seat):
        """Players who weigh crates now against boats for later."""
        return self.prospects(seat) - self.prospects(1 - seat)

    def prospects(self, seat):
        """Its crates, and those that its boats may yet load. A damaged boat may not last."""
        crates = self.score[seat] + 0.3 * self.is_in_smoke[seat]
        for each in self.boats[seat]:
            turns = self.rounds - self.round + (not each.is_used)
            afloat = max(0, 1 - each.hits / each.boat.hull)
            crates += turns * afloat * max(each.boat.hold, each.boat.guns) * self.haul / 6
        return crates
