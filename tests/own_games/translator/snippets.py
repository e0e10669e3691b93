"""Lines that must translate, each the body of a method of the game in `twins`."""

ALIKE = {
    "division": """
        for top in (-7, 7):
            for bottom in (-2, 3):
                self.out += [top // bottom, top % bottom, top / bottom, top // 0.7, top % -0.7]
        whole, rest = divmod(-self.n, 2)
        self.out += [whole, rest, ~self.n, self.n << 2, -self.n >> 1, self.n ^ 5]
    """,
    "powers and rounding": """
        self.out += [self.n**2, 2**self.n, self.x**2, self.n**0.5, 0.9**self.n, math.sqrt(self.n)]
        for value in (-2.5, 0.5, 1.5):
            self.out += [round(value), int(value), math.floor(value), math.ceil(value), abs(value)]
        self.see(sum(0.1 * each for each in range(10)))
    """,
    "truth": """
        big = self.n > 2
        self.out += [big + big, -big, big & self.flag, big | self.flag, big > self.flag]
        self.out += [self.maybe or 4, self.n and 7, 1 < self.n <= 3, not self.a, bool(self.word)]
    """,
    "indices and slices": """
        self.board[-1][-2] += self.a[-3]
        self.out += self.a[1:] + self.a[:-1] + self.a[-9:9] + self.a[::-1] + self.a[2:1]
        self.b = self.board[0][: self.n - 1]
        del self.a[0]
    """,
    "list methods": """
        self.a.insert(-1, 5)
        self.a.remove(3)
        self.a.reverse()
        self.a.extend(self.b * 2)
        self.out += [self.a.pop(1), self.a.count(7), self.a.index(8), self.a == self.b]
        self.a.sort(reverse=True)
        self.b.clear()
    """,
    "squares": """
        x, y = self.square
        near = [(x + dx, y + dy) for dx, dy in STEPS]
        self.square = max(near)
        self.out += [(1, 3) in near, near[2][0], self.square == (2, 2), self.square < (2, 3)]
        pair = (x, y)
        pair = (pair[1], pair[0])
        self.see(pair[0] * 10 + pair[1])
    """,
    "constants": """
        self.out += [COSTS[self.word], COSTS.get("gold", 0), self.n in SAFE, len(SAFE), GRID[1][0]]
        self.out += [self.n in range(1, self.n), self.word in COSTS, self.n in {3, 9}, len(Colour)]
        for name, cost in COSTS.items():
            self.word = name
            self.see(cost)
        for letter in "ab":
            self.see(letter < "b")
    """,
    "enums": """
        for colour in Colour:
            self.out += [colour is self.colour, colour.value == "b", colour.name == "RED"]
            self.colour = colour
        self.see(Size(self.n - 1))
        self.see(sum(size * self.n for size in Size) + Size.BIG)
    """,
    "cards made in play": """
        self.cards = [Card(suit, rank) for suit in SUITS for rank in RANKS]
        for rank in range(2):
            self.cards.append(Card("spades", rank=rank))
        self.cards.remove(Card("hearts", 2))
        self.cards.sort(key=lambda card: (-card.rank, card.suit))
        self.out += [card.worth for card in self.cards]
        self.see(len({card.suit for card in self.cards}))
    """,
    "named tuples": """
        self.tiles += [Tile(low, high) for low in [0, 1] for high in range(low, 2)]
        self.tiles.sort()
        for left, right in self.tiles:
            self.see(left - right)
        self.out += [max(self.tiles).left, self.tiles[0][1], Tile(1, 5) in self.tiles]
    """,
    "the best so far": """
        best, least, last = None, float("inf"), None
        for each in self.a:
            if best is None or each > best:
                best = each
            least = min(least, each)
        for pawn in self.pawns:
            if last is not None and pawn.at > last.at:
                last.step()
            last = pawn
        self.maybe = best
        pile = []
        if best:
            pile = self.b
        pile.append(1)
        self.see(least)
    """,
    "lists that are filled later": """
        stack, slots, hand = [], [None] * 2, []
        for each in self.a:
            if stack and stack[-1] > each:
                self.see(stack.pop())
            stack.append(each)
        slots[1] = self.n
        self.maybe = slots[1]
        self.deal(self.b, hand, 2)
        shares = [0, 0]
        shares[0] += self.x
        self.out += hand + shares
    """,
    "pieces": """
        far = [pawn for pawn in self.pawns if pawn.at > 1]
        for pawn in sorted(far, key=lambda pawn: pawn.at):
            pawn.bag.append(len(far))
            pawn.bag = pawn.bag + [pawn.at]
        min(self.pawns, key=lambda pawn: pawn.at).step(by=4)
        for number, pawn in list(enumerate(self.pawns)):
            pawn.at += number
        self.see(far[0] is self.pawns[1])
        fresh = Pawn(at=9)
        fresh.step()
        self.pawns.append(fresh)
        self.shuffle(self.pawns)
    """,
    "searches": """
        self.maybe = next((each for each in self.a if each > 5), None)
        self.out += [any(each > 2 for each in self.a), all(self.board[0]), sum(self.a, 4)]
        self.out += [max(self.a, key=double), min([], default=4), max(1, self.n, 2)]
        self.out += [len(set(self.a)), self.n in range(2000), self.n in RANKS]
        self.out += sorted(self.a + self.b, key=lambda each: each % 2, reverse=True)
        self.see(max(self.board, key=sum)[0])
    """,
    "loops": """
        for place, (one, other) in enumerate(zip(self.a, reversed(self.b), strict=False), 1):
            self.see(place * one - other)
        for number in range(self.n, -3, -2):
            number *= 2
            self.n = 0
        for each in self.a:
            self.a.remove(each)
        while True:
            number += 3
            if number % 2:
                continue
            if number > 6:
                break
        self.see(number)
    """,
    "swaps": """
        self.a, self.b = self.b, self.a
        self.board[0], self.board[1] = self.board[1], self.board[0]
        self.a[0], self.a[1] = self.a[1], self.a[0]
        one, other = [1], [2, 3]
        one, other = other, one
        one.append(4)
        self.out += one + other
        low, high = 1, 2
        low, high = high, low + high
        self.square = low, high
    """,
    "handing a list over": """
        self.a = self.b
        self.b = []
        self.b.append(1)
        old = self.board[0]
        self.board[0] = []
        self.out += old
        rows = []
        for y in range(2):
            row = []
            row.append(y)
            rows.append(row)
        self.board = rows
    """,
    "two names for a list": """
        mine = self.a
        mine += [4]
        copy = mine[:]
        copy.append(5)
        for row in (self.a, self.b):
            row.append(len(copy))
        self.pile(True).append(6)
        self.pile(False).append(6)
        self.a = [mine[0]]
        ---
        def pile(self, is_real):
            return self.b if is_real else [0]
    """,
    "the order of working out": """
        self.n += self.take()
        self.a += [5, 6, 7, 8]
        self.a[-1] += self.take()
        self.out += self.a[self.take() - 9 :]
        self.see(COSTS.get("ore", self.take()))
        self.b.extend(each for each in (1, 1, 2) if each not in self.b)
    """,
    "helpers": """
        self.see(double(self.n) + double(times=3, number=self.x))
        one, other = self.upto(2), self.upto(3)
        self.out += one + other + self.upto(1) + self.upto(2)
        take = self.n
        self.say(f"{self.upto(2)} and {take}")
        groups: list[list[int]] = [[] for _ in range(2)]
        for each in self.a:
            groups[each % 2].append(each)
        self.board = groups
        ---
        def upto(self, stop):
            return [each for each in range(stop)]
    """,
}
