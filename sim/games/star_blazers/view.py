"""Star Blazers as a user's Python bot sees it. Cards go by their names in the card table."""

from dataclasses import dataclass

from sim.kit.bots.views import Facts, View, shown
from sim.kit.contract import Setup

from .rules import action as engine
from .rules.action import NO_TARGET, Verb, target_of
from .rules.state import GAMILONS, PLACES, GameState, Phase, Pile

Cards = tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Action(Facts):
    """`cards` is the one that is used or shed, or those that attack or defend. `force` is theirs
    at the `place` (space or planet), before bonuses and negation. `negates` pairs each defender
    that picks an attacker to cancel with that attacker."""

    verb: str
    cards: Cards | None = None
    force: int | None = None
    place: str | None = None
    negates: tuple[tuple[str, str], ...] | None = None


class StarBlazersView(View):
    """Seat 1 is the Star Force."""

    __slots__ = ("_secrets",)

    def __init__(self, game: GameState, seat: int, seed: int, setup: Setup) -> None:
        super().__init__(game, seat, seed, setup)
        self._secrets = game.secrets[seat]

    round = shown("_table.turn", "The turn.")
    parsecs = shown("_table.parsecs", "How far the Star Force has come.")
    damage = shown("_table.damage", "The damage to its ship.")

    @property
    def phase(self) -> str:
        """strategy, trim, warp, more_repairs, storm, move_cards, attack or defence."""
        return Phase(self._table.phase).name.lower()

    @property
    def hand(self) -> Cards:
        """The names of your cards."""
        return self._named(self._secrets.hand)

    @property
    def seen(self) -> Cards:
        """What recon showed of the enemy's."""
        return self._named(self._secrets.seen)

    @property
    def enemy_hand_size(self) -> int:
        """How many cards the enemy holds."""
        return int(self._table.hand_sizes[1 - self._seat])

    @property
    def attackers(self) -> Cards:
        """The cards that the Gamilons have played."""
        return self._named(self._table.played[GAMILONS])

    @property
    def discards(self) -> dict[int, Cards]:
        """Each discard pile, by seat."""
        return {seat: self._named(pile) for seat, pile in enumerate(self._table.discards, 1)}

    def _named(self, pile: Pile) -> Cards:
        return tuple(self._names[card] for card in pile.cards[: pile.count])

    def _worded(self, action: engine.Action) -> Action:
        verb, hand, table = Verb(action.verb).name.lower(), self.hand, self._table
        if action.verb in (Verb.USE, Verb.SHED):
            return Action(verb, (hand[action.slot],))
        if action.verb not in (Verb.ATTACK, Verb.DEFEND):
            return Action(verb)
        place = action.place if action.verb == Verb.ATTACK else table.place
        slots = [slot for slot in range(len(hand)) if action.cards >> slot & 1]
        force = sum(table.rules.cards[self._secrets.hand.cards[s]].force_at[place] for s in slots)
        aims = ((hand[slot], target_of(action.aims, slot)) for slot in slots)
        negates = sorted((card, self.attackers[aim]) for card, aim in aims if aim != NO_TARGET)
        cards = sorted(hand[slot] for slot in slots)
        return Action(verb, tuple(cards), force, PLACES[place], tuple(negates) or None)
