"""What each estimate in a report on Star Blazers measures."""

from tests.page.quantities import ANY_COLUMN

WINS = "star_force_wins"
SIDES = {"the Star Force": WINS, "the Gamilons": "gamilon_wins"}
ENDINGS = {"arrived": WINS, "destroyed": "destroyed", "out-of-time": "out_of_time"}
BANS = {
    "never on a planet": "planet attacks",
    "always on a planet": "space attacks",
    "never repairing": "repairing",
}
"""Each loses what that ability is worth. studies/test_topics.py checks that it is one record."""


def _shift(name, row, when):
    patch = name.result.tables["patch"]
    changes = dict(zip(patch["key"], patch["after"], strict=True)) if when == "after" else {}
    return name(SIDES[row["name"].replace("The", "the")], **changes)


def _effect(name, row, column):
    if column == "baseline":
        return name(row["metric"])
    return name(column, "in", row["metric"], under=row["change"])


def _spiral(name, row, column):
    return name(
        WINS if column == "win_share" else column, random_discards=row["discards"] == "with"
    )


def _discards(name, row, _):
    metric = WINS if row["measure"].startswith("win") else row["measure"]
    return name("difference", "in", metric, random_discards=name.rules["random_discards"] != "true")


def _choice(name, row, _):
    if row["policy"] in BANS:
        return name("minus the worth of", BANS[row["policy"]], row["side"])
    return name("gain from", row["policy"])


def _pairing(name, row, _):
    if row["first"] == row["second"]:
        return name(WINS, bot=row["first"])
    return name(WINS, row["first"], row["second"])


QUANTITIES = {
    ("sides", "win_share"): lambda name, r, _: name(SIDES[r["side"]]),
    ("endings", "share"): lambda name, r, _: name(ENDINGS[r["ending"]]),
    ("summary", "mean"): lambda name, r, _: name(r["metric"]),
    ("patch_results", ANY_COLUMN): _shift,
    ("even", "win_share"): lambda name, r, _: name(WINS, **{r["option"]: r["nearest"]}),
    ("distances", "win_share"): lambda name, r, _: name(WINS, distance=r["distance"]),
    ("turn_limits", "win_share"): lambda name, r, _: name(WINS, turn_limit=r["turn_limit"]),
    ("first_losses", ANY_COLUMN): lambda name, r, c: name(c, "by first loss", r["first_loss"]),
    ("spiral", ANY_COLUMN): _spiral,
    ("discards", "difference"): _discards,
    ("combinations", ANY_COLUMN): lambda name, r, column: name(column, "of", r["card"]),
    ("choices", "gain"): _choice,
    ("rulings", "difference"): lambda name, r, c: name(c, "in", WINS, under=r["change"]),
    ("rulings", "excess"): lambda name, r, _: name("size beyond skill", under=r["change"]),
    # The gain is the wins over both sides, less a half.
    ("yardstick", "gain"): lambda name, r, _: name("head to head", r["bot"], r["instead_of"]),
    ("ladder", "win_share"): lambda name, r, _: name("head to head", r["bot"], r["opponent"]),
    ("ladder_by_side", "gain"): lambda name, r, _: name(
        "gain", r["side"], r["bot"], r["instead_of"]
    ),
    ("pairings", "win_share"): _pairing,
    ("values", "value"): lambda name, r, _: name("worth of the card", r["name"]),
    ("abilities", "worth"): lambda name, r, _: name("worth of", r["ability"], r["side"]),
    ("effects", ANY_COLUMN): _effect,
    ("by_skill", "estimate"): lambda name, r, _: name(WINS, bot=r["bot"]),
    ("robustness", "estimate"): lambda name, r, _: name(WINS, under=r["condition"]),
}
