"""What each estimate in a report on Space! measures."""

from tests.page.quantities import ANY_COLUMN

WINS, FIRST_HOME = "first_team_wins", "first_home_wins"
SIDES = {"the first team": WINS, "the second team": "second_team_wins"}
LAYOUTS = {
    "no ports": {"ports": "none"},
    "no asteroids": {"asteroids": "none"},
    "neither": {"ports": "none", "asteroids": "none"},
}


def _under(rules):
    """For a table whose columns are measures, given the rules of each row."""

    def meaning(name, row, column):
        return name(WINS if column == "win_share" else column, **rules(row))

    return meaning


def _shift(name, row, when):
    patch = name.result.tables["patch"]
    changes = dict(zip(patch["key"], patch["after"], strict=True)) if when == "after" else {}
    return name(FIRST_HOME if "mother" in row["name"] else WINS, **changes)


def _ending(name, row, _):
    if name.result.tables["endings"]["ending"].nunique() == 1 and row["winner"] == "nobody":
        return name("draws")
    return name("games that go to", row["winner"], row["ending"])


def _effect(name, row, column):
    if column == "baseline":
        return name(row["metric"])
    return name(column, "in", row["metric"], under=row["change"])


def _pairing(name, row, _):
    if row["first"] == row["second"]:
        return name(WINS, bot=row["first"])
    return name(WINS, row["first"], row["second"])


def _claimed(row):
    return FIRST_HOME if "mother ship" in row["finding"] else WINS


def _cloaking(name, row, _):
    """By choice it wins a half plus its worth: studies/test_topics.py checks that."""
    way, ambush = row["strategy"].split(", ")
    return name("wins against no cloak", way, ambush=ambush == "with ambush")


def _layout(row):
    return LAYOUTS.get(row["layout"], {"under": row["layout"]})


QUANTITIES = {
    ("sides", "win_share"): lambda name, r, _: name(SIDES[r["side"]]),
    ("endings", "share"): _ending,
    ("summary", "mean"): lambda name, r, _: name(r["metric"]),
    ("patch_results", ANY_COLUMN): _shift,
    ("lengths", ANY_COLUMN): _under(lambda r: {"colony": r["colony"]}),
    ("length_other_reading", ANY_COLUMN): _under(lambda r: {"under": r["reading"]}),
    ("slots", ANY_COLUMN): _under(lambda r: {"slots": r["slots"]}),
    ("numbers", ANY_COLUMN): _under(lambda r: {"under": r["setting"]}),
    ("numbers", "change"): lambda name, r, _: name(
        "difference", "in", "comebacks", under=r["setting"]
    ),
    ("layouts", ANY_COLUMN): _under(_layout),
    ("layouts", "change"): lambda name, r, _: name("difference", "in", WINS, **_layout(r)),
    ("luck", ANY_COLUMN): _under(lambda r: {"throw_skill": float(r["throws"][:-1]) / 100}),
    ("racing", "win_share"): lambda name, r, _: name("wins against a racer", r["strategy"]),
    ("racing_other_reading", "win_share"): lambda name, r, _: name(
        "wins against a racer", r["strategy"], under=r["reading"]
    ),
    ("cloaking", "win_share"): _cloaking,
    ("ladder", "win_share"): lambda name, r, _: name("head to head", r["bot"], r["opponent"]),
    ("ladder_by_side", "gain"): lambda name, r, _: name(
        "gain", r["side"], r["bot"], r["instead_of"]
    ),
    ("pairings", "win_share"): _pairing,
    ("values", "value"): lambda name, r, _: name("worth of the drone", r["name"]),
    ("abilities", "worth"): lambda name, r, _: name("worth of", r["ability"]),
    ("effects", ANY_COLUMN): _effect,
    ("by_skill", "estimate"): lambda name, r, _: name(_claimed(r), bot=r["bot"]),
    ("robustness", "estimate"): lambda name, r, _: name(_claimed(r), under=r["condition"]),
}
