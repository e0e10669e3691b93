"""What the kit does for a designer's class. These games are watched, so none is compiled."""

from collections import Counter

import pytest

import sim
from sim import kit
from sim.kit.catalogue import find_game
from sim.kit.trials import trial_games
from sim.own_games import hiding
from sim.own_games.worlds import copied


def told(game, *events, play=0, **options):
    log = sim.replay(play, game=game, bot="random", **options).tables["events"]
    return log["details"][log["event"].isin(events)].tolist()


def ending(game, **options):
    return sim.replay(0, game=game, bot="random", **options).tables["plays"]


class Turns(kit.Game):
    players = 3

    def moves(self):
        yield self.wait

    def wait(self):
        self.say(f"{self.round}.{self.seat}")
        self.end_turn()

    def end_round(self):
        if self.round == 2:
            self.end_game()


def test_seats_take_turns_and_a_tie_is_shared():
    assert told(Turns, "said") == ["1.0", "1.1", "1.2", "2.0", "2.1", "2.2"]
    assert ending(Turns)["win_share"].tolist() == pytest.approx([1 / 3] * 3)


def test_the_first_seat_starts_the_round():
    class Rotating(Turns):
        def start_round(self):
            self.first_seat = self.round

    assert told(Rotating, "said") == ["1.1", "1.2", "1.0", "2.2", "2.0", "2.1"]


def test_a_seat_that_is_named_between_turns_starts_the_round():
    class WinnerLeads(Turns):
        def set_up(self):
            self.end_turn(2)

        def end_round(self):
            super().end_round()
            self.end_turn(1)

    assert told(WinnerLeads, "said") == ["1.2", "1.0", "1.1", "2.1", "2.2", "2.0"]


def test_the_seat_that_is_named_when_bids_are_revealed_moves_first():
    class Auction(Turns):
        def start_round(self):
            self.at_once = True

        def moves(self):
            yield self.bid if self.at_once else self.wait

        def bid(self):
            self.end_turn()

        def reveal(self):
            self.at_once = False
            self.end_turn(self.round)

    assert told(Auction, "said") == ["1.1", "1.2", "1.0", "2.2", "2.0", "2.1"]


@pytest.mark.parametrize("hook", ["set_up", "start_round", "end_round", "reveal"])
def test_a_seat_that_is_set_between_turns_is_not_ignored_in_silence(hook):
    def set_seat(self):
        self.seat = 1

    game = type("Slip", (Turns,), {hook: set_seat, "at_once": hook == "reveal"})
    with pytest.raises(sim.InputError, match=r"sets seat between turns.*end_turn\(seat\)"):
        ending(game)


def test_a_seat_that_is_named_plays_in_the_same_round_and_one_without_moves_passes():
    class Again(Turns):
        has_gone = False

        def moves(self):
            return [] if self.seat == 1 else [self.wait]

        def wait(self):
            self.say(f"{self.round}.{self.seat}")
            if self.seat == 2 and not self.has_gone:
                self.has_gone = True
                self.end_turn(0)
            elif self.has_gone:
                self.next_round()
            else:
                self.end_turn()

    assert told(Again, "said") == ["1.0", "1.2", "1.0", "2.0"]
    assert told(Again, "pass") == ["Seat 2 has no move"]


def test_a_game_that_never_ends_is_cut_off_and_goes_by_score():
    class Endless(kit.Game):
        move_cap = 7

        def moves(self):
            yield self.gain

        def gain(self):
            self.score[self.seat] += 1
            self.end_turn()

    plays = ending(Endless)
    assert plays[["score", "win_share", "ending"]].to_numpy().tolist() == [
        [4, 1, "capped"],
        [3, 0, "capped"],
    ]


class Hands(kit.Game):
    """Whoever shows more fingers scores, so a seat that saw the other's choice could never lose."""

    at_once = True
    fingers = kit.per_seat(-1)

    def moves(self):
        assert self.fingers == [-1, -1]
        for count in range(3):
            yield self.show, count

    def show(self, count):
        self.fingers[self.seat] = count

    def reveal(self):
        self.score[0] += (self.fingers[0] + 1) % 3 == self.fingers[1]
        self.score[1] += (self.fingers[1] + 1) % 3 == self.fingers[0]
        self.end_game()


@pytest.mark.parametrize("bot", ["greedy", "tactician", "search:12"])
def test_no_bot_sees_what_was_chosen_at_once(bot):
    setup = find_game(Hands).configure({})
    schedule = trial_games(setup, [setup.bot("random"), setup.bot(bot)], 150)
    schedule.seated_bots[:] = 0, 1
    assert 0.38 < setup.play(schedule, compiled=False).seats["win_share"][:, 1].mean() < 0.62


def test_moves_that_are_chosen_at_once_take_their_time_together():
    assert ending(Hands, set={"seconds_per_move": 60})["minutes"].tolist() == [1, 1]


def test_a_seat_is_said_to_go_first_only_if_it_always_does():
    def toss(self):
        self.first_seat = self.die(3) - 1

    changes = ({}, {"first_seat": 1}, {"set_up": toss}, {"at_once": True})
    games = (find_game(type("Opening", (Turns,), each)) for each in changes)
    assert [game.configure({}).first_seat for game in games] == [0, 1, None, None]


class Cards(kit.Game):
    players = 3
    deck: list[int] = kit.hidden(list(range(10)))
    hand: list[list[int]] = kit.secret([], drawn_from="deck")
    pile: list[list[str]] = kit.per_seat(kit.hidden([]))
    bid = kit.secret(9, among=range(3))
    discards: list[int] = kit.shown([], room=20)

    def set_up(self):
        for seat in range(3):
            self.deal(self.deck, self.hand[seat], 2)
            self.pile[seat] += [f"{seat}a", f"{seat}b"]

    def moves(self):
        yield self.end_game


def dealt():
    game = copied_game(find_game(Cards).configure({}).blank)
    game._seed(1, 2)
    game._begin()
    return game


def copied_game(game):
    made = object.__new__(type(game))
    made.__dict__ = {name: copied(value, {}) for name, value in vars(game).items()}
    return made


def guess(game, seed):
    hiding.forget(made := copied_game(game), 0, seed, 1)
    return made


def test_a_guess_keeps_what_the_seat_sees_and_mixes_the_rest():
    game = dealt()
    guesses = [guess(game, seed) for seed in range(400)]
    for each in guesses:
        assert (each.hand[0], each.bid[0], len(each.deck)) == ([9, 8], 9, 4)
        assert sorted(each.deck + each.hand[1] + each.hand[2]) == list(range(8))
        assert [sorted(pile) for pile in each.pile] == game.pile
    assert min(Counter(each.hand[1][0] for each in guesses)[card] for card in range(8)) > 25
    assert {each.bid[1] for each in guesses} == {0, 1, 2}
    assert {each.pile[0][0] for each in guesses} == {"0a", "0b"}


def test_a_guess_owes_nothing_to_the_secrets():
    game = dealt()
    other = guess(game, 1)
    assert other.hand != game.hand
    parts = ("deck", "hand", "pile", "bid")
    ours, theirs = ([getattr(guess(each, 7), part) for part in parts] for each in (game, other))
    assert ours == theirs


def test_discards_make_a_new_deck_and_an_empty_one_deals_nothing():
    game, hand, discards = dealt(), [], [20, 21]
    game.deal(game.deck, hand, 9, discards)
    assert (hand[:4], sorted(hand[4:]), discards) == ([3, 2, 1, 0], [20, 21], [])


def test_dice_are_fair_from_the_first_roll_of_a_turn():
    game, pairs = dealt(), Counter()
    for _ in range(7200):
        game._take_new_dice(0)
        pairs[game.die(), game.die()] += 1
    assert len(pairs) == 36
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 66  # 1 in 1,000 is over


def test_the_replay_tells_moves_dice_and_changes():
    class Roll(kit.Game):
        sides = ("the cat", "the mouse")
        pot = 0

        def moves(self):
            yield self.add_up, 2

        def add_up(self, count):
            self.pot = self.dice(count, sides=1)
            self.win(1)

    lines = told(Roll, "turn", "move", "dice", "changes", "end")
    assert lines == ["The cat", "Add up 2", "Rolls [1 1]", "Pot 0 → 2", "The mouse wins."]


@pytest.mark.parametrize(
    ("declared", "cause"),
    [
        ({"die": lambda self: 1}, "'die' is the kit's own"),
        ({"score": 0}, "'score' is the kit's own"),
        ({"players": 1}, "players must be from 2 to 8"),
        ({"goal": kit.option(5, "Goal")}, "needs its least and its most"),
        ({"goal": kit.option(5, "Goal", 6, 9)}, "not from 6 to 9"),
        ({"mode": kit.option("A b", "Mode", choices=["A b"])}, "small letters and hyphens"),
        ({"bid": kit.secret(0)}, "say what 'bid' could be"),
        ({"hand": kit.secret([], drawn_from="dek"), "deck": kit.hidden([])}, "mean 'deck'"),
        ({"rounds": kit.tally("Rounds")}, "a figure called 'rounds'"),
        ({"greedy": kit.strategy(lambda self: None)}, "one of the kit's bots"),
        ({"units": [kit.Unit("Scout", 1)]}, "units need a budget"),
        ({"sides": ("one",)}, "a name of its own"),
    ],
)
def test_a_fault_in_the_declarations_is_named(declared, cause):
    with pytest.raises(sim.InputError, match=cause):
        sim.rules(game=type("Faulty", (Turns,), declared))
