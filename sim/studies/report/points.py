"""What the verdict says of prices, fleets and seats, and the change that it suggests for each."""

from sim.commands.game_studies import game_studies
from sim.commands.topics import Draft, Point
from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import BASELINE
from sim.experiment.teams import even_share
from sim.inputs.settings import key_and_value
from sim.page.input_files import SHIPS_FILE
from sim.page.sections import Advice, Concern
from sim.page.wording import Row, counted, listed, percent, quoted, rows, some_of
from sim.studies.compare.standings import FLEET
from sim.studies.fleets import ranking_wording as ranking
from sim.studies.fleets.ranking import finalists
from sim.studies.reprice.wording import is_settled, new_costs
from sim.studies.robustness.claims import edge_claims, price_claims, seat_claims
from sim.studies.seats import wording as seats
from sim.studies.seats.shares import SEAT
from sim.studies.values import wording as values
from sim.studies.values.tables import UNPRICED

NO_CHANGE = "No change."
UNSETTLED = "No change yet. Play more games first."
MOST_COSTS = 8


def values_point(draft: Draft) -> Point:
    tables, finding = draft.tables, draft.finding(values.TOPIC)
    size = values.worth_in_brief(tables) or finding.detail
    suggestion = _unless_needless(finding.concern, _cure_for_prices(tables))
    if _repriced(tables) and any(ship["verdict"] == UNPRICED for ship in rows(tables["values"])):
        suggestion = _cure_for_prices(tables)
    advice = Advice(finding.headline, size, suggestion)
    return Point(values.TOPIC, advice, price_claims(tables))


def fleet_point(draft: Draft) -> Point | None:
    assert draft.search
    if draft.search.pool.count == 1:
        return None
    tables, concern = draft.tables, draft.finding(ranking.TOPIC).concern
    best = rows(tables["ranking"])[0]
    headline = {
        FLEET.over: "The best fleet wins more than its share",
        FLEET.within: "The best fleet wins about its share",
    }.get(best["verdict"], "No fleet is clearly too strong")
    # It came first partly by luck, so a figure from after it was picked is the fairer one.
    fresh = rows(tables["check"])[:1] if "check" in tables else []
    size = (
        f"{'On fresh deals, ' if fresh else ''}“{best['fleet']}” wins "
        f"{quoted([*fresh, best][0], 'win_share', percent)} against the field of "
        f"{counted(draft.search.pool.field.count, 'full fleet')}, where "
        f"{percent(even_share(draft.context.setup))} would be even."
    )
    advice = Advice(headline, size, _unless_needless(concern, _cure_for_fleets(tables)))
    claims = edge_claims(draft.context, finalists(draft.search)[0], best["verdict"])
    return Point(ranking.TOPIC, advice, claims)


def seats_point(draft: Draft) -> Point:
    tables, finding = draft.tables, draft.finding(seats.TOPIC)
    suggestion = _unless_needless(finding.concern, _cure_for_seats(tables, draft.context))
    advice = Advice(finding.headline, seats.seat_ends(rows(tables["seats"])), suggestion)
    return Point(seats.TOPIC, advice, seat_claims(tables["seats"]))


def _unless_needless(concern: Concern, cure: str) -> str:
    return {Concern.ACT: cure, Concern.OPEN: UNSETTLED}.get(concern, NO_CHANGE)


def _repriced(tables: Tables) -> bool:
    return "gain" in tables and bool(tables["gain"]["recommended"][0])


def _no_gain(tables: Tables) -> str:
    if is_settled(rows(tables["gain"])[0]):
        return "we found no prices that weaken the best fleet much"
    return "it will take more games to tell whether new prices weaken the best fleet"


def _cure_for_prices(tables: Tables) -> str:
    if _repriced(tables):
        return f"Charge {some_of(new_costs(rows(tables['prices'])), MOST_COSTS)}."
    if "gain" in tables:
        return f"Keep the costs for now: {_no_gain(tables)}."
    return "Move the costs towards these values, and report again: no new prices were tried."


def _cure_for_fleets(tables: Tables) -> str:
    if "gain" not in tables:
        return "Raise the costs of its ships, and report again: no new prices were tried."
    if not _repriced(tables):
        cure = "Weaken its ships" if is_settled(rows(tables["gain"])[0]) else "No change yet"
        return f"{cure}: {_no_gain(tables)}."
    after = rows(tables["check"])[-1]
    return (
        f"Use the costs in {SHIPS_FILE}. The best fleet that we then found wins "
        f"{quoted(after, 'win_share', percent)}."
    )


def _cure_for_seats(tables: Tables, context: StudyContext) -> str:
    if "evenest" not in tables:
        return "Rotate the seats from game to game. No house rule was tried."
    before, after = rows(tables["seats"]), rows(tables["evenest"])
    even = all(seat["verdict"] == SEAT.within for seat in after)
    if after[0]["change"] == BASELINE or not (even or _widest(after) < _narrowest(before)):
        tried = counted(tables["house_rules"]["change"].nunique() - 1, "house rule")
        return f"Rotate the seats from game to game: of {tried} tried, none surely helped."
    ends = listed(map(seats.seat_wins, seats.best_and_worst(after)))
    return f"{_in_words(after[0]['change'], context)} Then {ends}."


def _in_words(change: str, context: StudyContext) -> str:
    (key, value), in_words = key_and_value(change), game_studies(context.runner.game).in_words
    rule = in_words(context.setup.changed({key: value}), key) if in_words else ""
    return f"{rule.removesuffix('.')} ({change})." if rule else f"Play with {change}."


def _widest(shares: list[Row]) -> float:
    """The most that may lie between the best seat and the worst."""
    return float(max(s["win_share_high"] for s in shares) - min(s["win_share_low"] for s in shares))


def _narrowest(shares: list[Row]) -> float:
    return float(max(s["win_share_low"] for s in shares) - min(s["win_share_high"] for s in shares))
