"""Pig: roll a die as often as you dare. Hold to bank the total, but a 1 loses it."""

from sim import kit


class Pig(kit.Game):
    credit = "Pig is a traditional game, first printed by John Scarne in 1945."
    players = kit.option(2, "How many play", 2, 6)
    goal = kit.option(100, "The score that wins", 1, 1000)
    head_start = kit.option(0, "What every player but the first starts with", 0, 50)

    turn_total = 0
    busts = kit.tally("Turns that end on a 1")

    def set_up(self):
        for seat in range(1, self.players):
            self.score[seat] = self.head_start

    def moves(self):
        yield self.roll
        yield self.hold

    def roll(self):
        face = self.die()
        if face == 1:
            self.busts += 1
            self.turn_total = 0
            self.end_turn()
        else:
            self.turn_total += face

    def hold(self):
        self.score[self.seat] += self.turn_total
        self.turn_total = 0
        if self.score[self.seat] >= self.goal:
            self.win(self.seat)
        self.end_turn()

    @kit.strategy
    def hold20(self):
        """Players who hold at 20."""
        can_win = self.score[self.seat] + self.turn_total >= self.goal
        return self.hold if self.turn_total >= 20 or can_win else self.roll
