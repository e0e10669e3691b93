"""A few lines at a time: they do what Python does, or give up, or are refused with advice."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim.own_games.translator import calls
from sim.own_games.translator.runtime import GivesUp
from tests.own_games.translator.snippets import ALIKE
from tests.own_games.translator.twins import Twins, check_alike, engine_for

GIVE_UP = [
    "self.see(self.a[3])",
    "self.see(self.a[-4])",
    "self.see(1 // (self.n - 3))",
    "self.see(self.maybe + 1)",
    "self.see(COSTS['gold'])",
    "self.a.remove(9)",
    "self.see(max(self.a[:0]))",
    "one, other = self.a",
    "if self.flag: late = 1\nself.see(late)",
    "self.a += self.a * 40",
    "for _ in range(70): self.n *= 2",
    "for _ in range(70): self.n += self.n",
    "self.n = self.n << 62",
    "self.n = self.n**50",
    "self.n = int(self.x * 1e30)",
    "self.x = (-self.x) ** 0.5",
]
REFUSED = [
    ("self.a = self.b  #!", "Put a copy there"),
    ("old = self.a\nself.a = [1]\nself.see(old[0])  #!", "Keep a copy"),
    ("old = self.a\nself.refill()\nself.see(old[0])  #!", "Keep a copy"),
    ("old = self.b if self.flag else self.a\nself.refill()\nold.pop()  #!", "Keep a copy"),
    ("old = self.a\nfor _ in range(2):\n  old.pop()  #!\n  self.refill()", "Keep a copy"),
    ("both = [self.a, self.b]\nself.refill()\nboth[0].pop()  #!", "Keep a copy"),
    ("both = self.a, 1\nself.refill()\nboth[0].pop()  #!", "Keep a copy"),
    ("row = [0]\nfor _ in range(2):\n  self.board.append(row)  #!", "Keep a copy"),
    ("new = [0]\nself.a = new\nnew.append(1)  #!", "take it from where it now is"),
    ("one = [1]\nother = one\none = [2]\nself.see(other[0])  #!", "Keep a copy"),
    ("pawn = self.pawns[0]\nself.pawns.clear()\npawn.step()  #!", "Keep a copy"),
    (
        "bag = self.pawns[0].bag\nself.rob(self.pawns[0])\nbag.append(1)  #!\n"
        "---\ndef rob(self, pawn): pawn.bag = []",
        "Keep a copy",
    ),
    (
        "self.wipe(self.board)\n"
        "---\ndef wipe(self, rows):\n  row = rows[0]\n  rows[0] = [1]\n  row.pop()  #!",
        "Keep a copy",
    ),
    ("self.a.append(self.refill())  #!", "still in use"),
    ("self.a += [self.refill()]  #!", "still in use"),
    ("for each in self.a:\n  self.a = []  #!", "still in use"),
    ("old = self.a\nself.b = [old[0] + self.refill() for _ in range(2)]  #!", "still in use"),
    ("rows = [row for n in range(2) for row in [[n]]]  #!", "Put a copy there"),
    (
        "self.rows()\n---\ndef all_of(self, rows): return [row for row in rows]\n"
        "def rows(self):  #!\n  return self.all_of([[self.n]])",
        "Return copies",
    ),
    ("one = other = []  #!", "its own list"),
    ("self.board = [[0] * 3] * 2  #!", "for _ in range(3)"),
    ("mine = self.a\nmine *= 2  #!", "cards = cards * 2"),
    ("self.pawns.pop(0)  #!", "frozen=True"),
    ("self.see(self.pawns[0] == self.pawns[1])  #!", "with 'is'"),
    ("self.see(self.tiles[0] is self.tiles[1])  #!", "with =="),
    ("self.cards.sort()  #!", "key=lambda"),
    ("self.cards.append(Card('clubs', self.n))  #!", "at the top of the file"),
    ("GRID[0].append(1)  #!", "All games share this"),
    ("for row in [GRID[0], self.a]:\n  row.append(1)  #!", "All games share this"),
    ("self.square[0] = 1  #!", "never changes"),
    ("later = (each for each in self.a)  #!", "[ ] in place of ( )"),
    ("self.moves()  #!", "yield from"),
    ("self.say(f'{self.take()}')  #!", "on a line of its own"),
    ("self.see(next((n for n in self.a), self.die()))  #!", "on a line of its own"),
    ("self.n = self.n / 2  #!", "declare it as float"),
    ("self.flag = self.n  #!", "declare it as int"),
    ("self.n = None  #!", "int | None"),
    ("self.fresh = 1  #!", "Declare 'fresh'"),
    ("self.n = 2**63  #!", "smaller number"),
    ("it = 1\nfor _ in range(2):\n  self.see(it)  #!\n  it = 'one'", "two names"),
    ("best = None\nfor n in self.a:\n  if best is None or n > best:\n    best = str(n)  #!", "say"),
    ("self.n = random.randint(1, 6)  #!", "self.die"),
    ("counts = {}  #!", "Use a list"),
    ("for each in SAFE:  #!\n  pass", "order is fixed"),
    ("for each in self.a:  #!\n  pass\nelse:\n  pass", "in place of its else"),
    ("first, *rest = self.a  #!", "without the *"),
    ("self.see(self.word in 'woodland')  #!", "in a tuple"),
    ("print(self.n)  #!", "self.say"),
    ("self.act()  #!", "Use a loop"),
    ("self.see(max())  #!", "given to max"),
    ("self.a.append()  #!", "given to append"),
    ("self.see(sum(self.a, key=abs))  #!", "given to sum"),
    ("for n in range():  #!\n  pass", "Check this line"),
    ("self.pawns.append(Pawn(speed=1))  #!", "speed"),
    ("self.see(double())  #!", "Check the call of double"),
    ("pass\n---\nrolls: tuple[int, ...] = (1, 2)  #!", "Use a list"),
    ("pass\n---\nnames = []  #!", "cards: list[int]"),
    ("pass\n---\nstock = {'wood': 1}  #!", "in place of this dict"),
    ("pass\n---\ndeck = kit.hidden([Pawn()])  #!", "frozen=True"),
]


@pytest.mark.parametrize("name", ALIKE)
def test_it_does_what_python_does(name):
    check_alike(ALIKE[name])


@pytest.mark.parametrize("lines", GIVE_UP)
def test_it_gives_up_where_python_fails_or_needs_more_room(lines):
    twins = Twins(engine_for(lines))
    with pytest.raises(GivesUp):
        twins.translated("act")


@pytest.mark.parametrize(("lines", "advice"), REFUSED)
def test_a_refusal_names_the_line_and_what_to_write(lines, advice):
    place, _, said = engine_for(lines).why_interpreted.partition("\n")
    assert advice in said
    assert place.endswith("#!")


def test_code_that_is_nested_too_deeply_is_refused():
    lines = "if self.n == 0: pass\n" + "".join(f"elif self.n == {n}: pass\n" for n in range(105))
    assert "more simply" in engine_for(lines).why_interpreted


def test_a_sum_makes_up_for_rounding_where_python_does(monkeypatch):
    monkeypatch.setattr(calls, "SUM_MAKES_UP_FOR_ROUNDING", True)
    twins = Twins(engine_for("self.x = sum([0.1] * 10)"))
    twins.translated("act")
    twins.game.x = 1.0
    twins.check()


def filled(templates, **parts):
    """Any of the templates, with each {a}, {b} and so on drawn from its strategy."""
    return st.one_of(
        st.fixed_dictionaries({n: s for n, s in parts.items() if f"{{{n}}}" in each}).map(
            each.format_map
        )
        for each in templates
    )


NAMES = st.sampled_from(["self.a", "self.b", "self.board[1]", "one", "other"])
SIMPLE = st.sampled_from(["self.n", "k", "2", "-3", "0", "self.flag", "self.take()", "self.die()"])
NUMBERS = st.recursive(
    SIMPLE | filled(["len({a})", "sum({a})", "{a}[-1]", "max({a})", "{a}.pop(0)"], a=NAMES),
    lambda inner: filled(
        ["({i} {op} {j})", "min({i}, {j})", "({i} if {j} else k)", "({i} in {a})"],
        i=inner,
        j=inner,
        a=NAMES,
        op=st.sampled_from(["+", "-", "*", "//", "%", "&", "<", "==", "and", "or"]),
    ),
    max_leaves=3,
)
LISTS = NAMES | filled(
    ["[{i}, {j}]", "{a}[{i}:]", "{a} + {b}", "sorted({a})", "[{i} + k for k in {a}]"],
    i=NUMBERS,
    j=NUMBERS,
    a=NAMES,
    b=NAMES,
)
LINES = filled(
    [
        *("k = {i}", "self.n += {i}", "{a}.append({i})", "{a}[-1] -= {i}", "{a}.insert({i}, k)"),
        *("{a} = {new}", "{a} += {new}", "{a}, {b} = {b}, {a}", "k, {a}[0] = {i}, k"),
        *("{a} = {b}; {b} = []", "self.see({i})", "self.refill()"),
    ],
    i=NUMBERS,
    a=NAMES,
    b=NAMES,
    new=LISTS,
)
STATEMENTS = LINES | filled(
    ["if {i}:\n  {s}\nelse:\n  {t}", "for k in range(2):\n  {s}\n  {t}", "for k in {a}[:]:\n  {s}"],
    i=NUMBERS,
    a=NAMES,
    s=LINES,
    t=LINES,
)


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(st.lists(STATEMENTS, min_size=1, max_size=4))
def test_no_program_silently_goes_another_way(statements):
    lines = ["k, one, other = 1, [4, 5, 6], self.b", *statements, "self.out += one + other + [k]"]
    engine = engine_for("\n".join(lines))
    if engine.why_interpreted:
        assert "more simply" not in engine.why_interpreted
        return
    twins = Twins(engine)
    try:
        twins.translated("act")
    except GivesUp:
        return
    twins.game.act()
    twins.check()
