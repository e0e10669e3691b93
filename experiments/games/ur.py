"""The Royal Game of Ur, by Irving Finkel's rules: a race of seven pieces along fourteen squares.

Each player enters on four squares of their own, shares the next eight with the other, and leaves
by two more. A piece on a shared square can be taken, and starts again. A rosette gives another
turn, and no piece on one can be taken.
"""

from sim import kit

START, HOME = 0, 15
SHARED = range(5, 13)
ROSETTES = (4, 8, 14)


class Ur(kit.Game):
    title = "The Royal Game of Ur"
    credit = "The Royal Game of Ur is from ancient Mesopotamia. These are Irving Finkel's rules."
    score_name = "piece"
    pieces = kit.option(7, "The pieces that each player must bring home", 1, 12)
    dice_count = kit.option(4, "The two-sided dice, each of which shows 0 or 1", 1, 6)
    head_start = kit.option(0, "The square on which the second player's first piece starts", 0, 4)
    safe_rosette = kit.option(True, "A piece on the middle rosette cannot be taken", reading=True)
    exact_exit = kit.option(True, "A piece needs the exact roll to leave the board", reading=True)
    extra_turns = kit.option(True, "Landing on a rosette gives another turn")

    # How many of a player's pieces are on each square of their track.
    track = kit.per_seat([0] * (HOME + 1))
    roll = 0
    captures = kit.tally("Pieces that are sent back to the start")

    def set_up(self):
        for track in self.track:
            track[START] = self.pieces
        self.track[1][START] -= 1
        self.track[1][self.head_start] += 1

    def start_turn(self):
        self.roll = self.dice(self.dice_count, sides=2) - self.dice_count

    def moves(self):
        for square in range(HOME):
            if self.can_move_from(square):
                yield self.move_from, square

    def can_move_from(self, square):
        target = square + self.roll
        if self.roll == 0 or not self.track[self.seat][square]:
            return False
        if target >= HOME:
            return target == HOME or not self.exact_exit
        is_safe = self.safe_rosette and target in ROSETTES
        return not self.track[self.seat][target] and not (is_safe and self.has_rival_on(target))

    def has_rival_on(self, square):
        return square in SHARED and self.track[self.rival][square] > 0

    def move_from(self, square):
        own, target = self.track[self.seat], min(square + self.roll, HOME)
        own[square] -= 1
        own[target] += 1
        if self.has_rival_on(target):
            self.track[self.rival][target] -= 1
            self.track[self.rival][START] += 1
            self.captures += 1
        self.score[self.seat] = own[HOME]
        if own[HOME] == self.pieces:
            self.win(self.seat)
        self.end_turn(self.seat if self.extra_turns and target in ROSETTES else None)

    @kit.rating
    def racer(self, seat):
        """Players who weigh the race against the risk of being taken."""
        return self.progress(seat) - self.progress(1 - seat) - self.risk(seat)

    def progress(self, seat):
        track = self.track[seat]
        return sum(square * count for square, count in enumerate(track)) + 3 * track[8]

    def risk(self, seat):
        """Roughly what it will lose to the rival's next roll."""
        exposed = [square for square in SHARED if square != 8 and self.track[seat][square]]
        return sum(
            square * chance
            for square in exposed
            for roll, chance in ((1, 0.25), (2, 0.375), (3, 0.25))
            if self.track[1 - seat][square - roll]
        )

    @kit.strategy
    def taker(self):
        """Players who take a piece whenever they can, and otherwise move at random."""
        takes = [
            s for s in range(HOME) if self.can_move_from(s) and self.has_rival_on(s + self.roll)
        ]
        return (self.move_from, self.any_of(takes)) if takes else None
