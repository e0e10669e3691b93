"""Reading the log in order, and objecting to it."""

from enum import Enum

BOOKKEEPING = ("credits", "status")


class Rule(Enum):
    SET_UP = "set-up"
    TURNS = "turn order"
    ACTIONS = "actions"
    MOVEMENT = "movement"
    RANGE = "range and sight"
    DICE = "dice"
    RESULT = "who won"
    DAMAGE = "damage"
    REPAIR = "repair"
    TRANSPORT = "transport"
    TRAPS = "traps"
    ENEMIES = "enemies"
    TARGET = "choice of target"
    CURSE = "curse"
    CREDITS = "credits"
    BLIPS = "blips"
    ENDING = "ending"
    EFFECTS = "effects"


class Objection(Exception):
    def __init__(self, rule, reason, index, event):
        shown = {
            key: value for key, value in event.items() if key not in ("options", "blips", "effects")
        }
        super().__init__(f"{rule.value}: {reason}. Event {index}: {shown}")
        self.rule, self.index = rule, index


class Log:
    """Credits and changes to blips may come in any order within one step of the game, so they
    are put by until the step's books are checked."""

    def __init__(self, events):
        self.events = tuple(events)
        self.round = 0
        self.last = -1
        self._next = 0
        self._put_by = []

    def peek(self):
        while self._event(self._next)["event"] in BOOKKEEPING:
            self._put_by.append((self._next, self.events[self._next]))
            self._next += 1
        return self._event(self._next)

    def next_is(self, *names, **details):
        event = self.peek()
        return event["event"] in names and all(event.get(k) == v for k, v in details.items())

    def take(self, name, rule, reason, **details):
        """The next event, which for this reason has to be as described."""
        if not self.next_is(name, **details):
            self.refuse_next(rule, f"{reason}, so '{name}' {details or ''} is due")
        self.last, self._next = self._next, self._next + 1
        event = self.events[self.last]
        self.require(event["round"] == self.round, Rule.TURNS, f"this is round {self.round}")
        return event

    def take_each(self, name, rule, reason, ships, **details):
        """One such event for each of these ships, in any order."""
        waiting = {ship.id for ship in ships}
        while waiting:
            number = self.peek().get("ship")
            number = number if number in waiting else min(waiting)
            self.take(name, rule, reason, ship=number, **details)
            waiting.remove(number)

    def bookkeeping(self):
        """The entries since the last call, each with its place in the log."""
        self.peek()
        entries, self._put_by = self._put_by, []
        return entries

    def require(self, condition, rule, reason, index=None):
        """Object, by default to the event last taken, unless the condition holds."""
        if not condition:
            index = self.last if index is None else index
            raise Objection(rule, reason, index, self._event(index))

    def refuse_next(self, rule, reason):
        self.require(False, rule, reason, self._next)

    def _event(self, index):
        return self.events[index] if index < len(self.events) else {"event": "end of the log"}
