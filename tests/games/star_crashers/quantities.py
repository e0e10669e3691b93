"""What each estimate in a report on Star Crashers measures."""

import re

from tests.page.quantities import ANY_COLUMN


def _by_skill(name, row, _):
    finding, bot = row["finding"], row["bot"]
    if ship := re.fullmatch(r"value of the right fleet to (.*), in points", row["measure"]):
        return name("what company adds", ship[1], bot=bot)
    if ship := re.fullmatch(r"value of (.*), in points", row["measure"]):
        return name("worth", ship[1], bot=bot)
    if fleet := re.search("“(.*)”", finding):
        return name("wins against the field", fleet[1], bot=bot)
    if seat := re.match(r"Seat (\d)", finding):
        return name("wins of seat", int(seat[1]), bot=bot)
    if "Galleon" in finding:
        return name("size of the Galleon's effect", finding.split()[-1], bot=bot)
    return name(row["measure"], bot=bot)


def _shift(name, row, when):
    patched = {"patched": True} if when == "after" else {}
    if seat := re.match(r"Seats? (\d)", row["name"]):
        return name("wins of seat", int(seat[1]), **patched)
    if ship := re.match(r"(.*) \(costs", row["name"]):
        return name("worth", ship[1], **patched)
    best = "the strongest" if patched else name.result.tables["ranking"]["fleet"][0]
    return name("wins against the field", best, **patched)


def _challenger(name, row, _):
    mix = name.result.tables["equilibrium"].query("weight >= 0.005")["fleet"]
    return name("head to head", row["fleet"], " or ".join(mix))


def _effect(name, row, column):
    if column == "baseline":
        return name(row["metric"])
    return name(column, row["metric"], under=row.get("change", "galleon_of_death=true"))


def _galleon(name, row, column):
    last_words = {"crippled": "ships", "lead_changes": "changes", "hits": "damage"}
    word = last_words.get(row["metric"], row["metric"])
    return name(f"{column} of the Galleon's effect", word)


ADVERSITY = {
    "baseline": {"adversity": False, "bot": "tactician"},
    "restrained": {"adversity": True, "bot": "tactician"},
    "uncapped": {"adversity": True, "loop_caps": False, "bot": "tactician"},
    "raiding": {"adversity": True, "bot": "raider"},
}
QUANTITIES = {
    ("values", "value"): lambda name, r, _: name("worth", r["name"]),
    ("values", "by_credits"): lambda name, r, _: name("worth", r["name"]),
    ("values", "other_value"): lambda name, r, _: name("worth", r["name"], bot=r["other_bot"]),
    ("by_company", "value"): lambda name, r, _: name("worth", r["use"]),
    ("repeats", "extra"): lambda name, r, _: name("extra worth", r["name"]),
    ("pairs", "extra"): lambda name, r, _: name("extra worth", r["name"], r["partner"]),
    ("ability_use", "uses"): lambda name, r, _: name("uses", r["ability"]),
    ("ranking", "win_share"): lambda name, r, _: name("wins against the field", r["fleet"]),
    ("leads", "difference"): lambda name, r, _: name("lead", r["fleet"], r["rival"]),
    ("matchups", "win_share"): lambda name, r, _: name("head to head", r["fleet"], r["rival"]),
    ("counters", "win_share"): lambda name, r, _: name("head to head", r["counter"], r["fleet"]),
    ("challenger", "win_share"): _challenger,
    ("seats", "win_share"): lambda name, r, _: name("wins of seat", r["seat"]),
    ("patch_results", ANY_COLUMN): _shift,
    ("counts", ANY_COLUMN): lambda name, r, metric: name(metric, blip_count=r["blip_count"]),
    ("counts_by_players", ANY_COLUMN): lambda name, r, metric: name(
        metric, players=r["players"], blip_count=r["blip_count"]
    ),
    ("scaling", "size"): lambda name, r, _: name("shift in", r["metric"], players=r["players"]),
    ("endings", "share"): lambda name, r, _: name(r["ending"]),
    ("blips", ANY_COLUMN): lambda name, r, column: name(column, "of", r["blip"]),
    ("favours", "favour"): lambda name, r, _: name("favour", r["blip"], r["ship"]),
    ("galleon", "appears"): lambda name, r, _: name("the Galleon appears"),
    ("galleon_effects", ANY_COLUMN): _galleon,
    ("galleon_overall", ANY_COLUMN): _effect,
    ("effects", ANY_COLUMN): _effect,
    ("adversity", ANY_COLUMN): lambda name, r, play: name(r["metric"], **ADVERSITY[play]),
    ("raiding", ANY_COLUMN): lambda name, r, column: name(column, "of raiders"),
    ("ladder", ANY_COLUMN): lambda name, r, column: name(column, r["bot"], r["opponent"]),
    ("abilities", ANY_COLUMN): lambda name, r, column: name(column, "of", r["ability"]),
    ("abilities_in_play", ANY_COLUMN): lambda name, r, c: name(c, "in play of", r["ability"]),
    ("by_skill", "estimate"): _by_skill,
    ("robustness", "estimate"): lambda name, r, _: name(r["finding"], under=r["condition"]),
    ("unused_skill", "win_share"): lambda name, r, _: name("wins of a copy", r["training"]),
}
