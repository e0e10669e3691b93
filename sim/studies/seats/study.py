"""Seats and sides in a report."""

from dataclasses import replace

from sim.commands.figures import SHARE, Figure, win_share_figure
from sim.commands.game_studies import names_of
from sim.commands.topics import Draft, Point, Topic, unless_needless
from sim.experiment.needs import BOUGHT_ROSTERS, FIXED_ROSTERS
from sim.page.sections import Advice, Chapter
from sim.page.wording import rows
from sim.studies.seats import sides_wording, wording
from sim.studies.seats.claims import balance_claims, find_seat_claims, find_side_claims, seat_claims
from sim.studies.seats.shares import seat_advantage
from sim.studies.seats.sides import STUDY, side_balance
from sim.studies.seats.sides_wording import balance_chapter, side_ahead, size_of_lead
from sim.studies.seats.wording import seat_ends, seats_chapter

NO_HOUSE_RULE = "Change seats from game to game."
WATCH = "Does it feel better to go first, or last?"
WATCH_SEATS = "Does any seat feel easier to win from?"
NO_SETTING = (
    "Swap sides from game to game, or use the sweep command to find a setting that evens them."
)
WATCH_SIDES = "Does either side feel easier to win with? Swap sides and see."


def _seats(draft: Draft) -> list[Chapter]:
    who = "Random fleets" if draft.context.setup.budgets else "Players of one kind"
    return [
        seats_chapter(
            seat_advantage(draft.context, draft.plays_for(1)), who, draft.context.setup.first_seat
        )
    ]


def _seats_point(draft: Draft) -> Point:
    table, finding = draft.tables["seats"], draft.finding(wording.TOPIC)
    cure = draft.cures.get(wording.TOPIC, NO_HOUSE_RULE)
    first_seat = draft.context.setup.first_seat
    size = seat_ends(rows(table), first_seat, in_brief=True)
    watch = WATCH_SEATS if first_seat is None else WATCH
    advice = Advice(finding.headline, size, unless_needless(finding.concern, cure), watch=watch)
    return Point(wording.TOPIC, advice, seat_claims(table))


def _sides(draft: Draft) -> list[Chapter]:
    """It keeps the number of its games, so that later topics can measure more in the same ones."""
    context, before = replace(draft.context, precision=draft.precision), draft.context.runner.games
    tables = side_balance(context, draft.plays_for(1), draft.cache)
    draft.kept[SIDES.name] = context.runner.games - before
    return [balance_chapter(tables, names_of(context.runner.game))]


def _sides_point(draft: Draft) -> Point:
    topic, finding = sides_wording.TOPIC, draft.finding(sides_wording.TOPIC)
    size = size_of_lead(side_ahead(draft.tables), in_brief=True)
    suggestion = unless_needless(finding.concern, draft.cures.get(topic, NO_SETTING))
    advice = Advice(finding.headline, size, suggestion, watch=WATCH_SIDES)
    return Point(topic, advice, balance_claims(draft.tables["sides"]))


SEATS = Topic(
    wording.TOPIC,
    _seats,
    15_000,
    first=True,
    point=_seats_point,
    conditions=lambda context: [context.condition("seats", "seats")],
    find=find_seat_claims,
    needs=BOUGHT_ROSTERS,
    place=60,
)
SIDES = Topic(
    sides_wording.TOPIC,
    _sides,
    60_000,
    first=True,
    point=_sides_point,
    conditions=lambda context: [context.condition(STUDY)],
    find=find_side_claims,
    needs=FIXED_ROSTERS,
    place=60,
)
TOPICS = (SEATS, SIDES)
FIGURES = (
    win_share_figure("sides", "{side}", main=True),
    Figure("endings", "share", "the share of games that go to {winner} ({ending})", SHARE),
)
