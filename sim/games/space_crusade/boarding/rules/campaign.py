"""Between battles: awards, ranks and extra troops, until one side reaches the top rank."""

from sim.kit.events import log

from ...kinds import MAX_KINDS, TOP_RANK
from . import cards
from .events import Event
from .figures import members_of
from .result import Ending
from .rulebook import MOST_VEHICLES, NOTHING, VESSEL_PLACES
from .scoring import in_rulebook_points
from .state import ALIENS, NOBODY, Career, GameState, Table

BADGE_BANDS, MARK_BANDS = (11, 31, 51), (30, 61, 81)
"""The least score for one, two and three awards, in the rulebook's points whatever the designer's
currency. Below the first, the rank is lost."""
AWARDS_A_RANK = 4
LARGE_ELDAR_SQUAD, LARGE_ELDAR_SHIFT = 10, 10


def begin_careers(game: GameState) -> None:
    rules = game.table.rules
    game.chaos.rank, game.chaos.awards, game.last_winner = rules.alien_rank, rules.marks, NOBODY
    for seat in range(rules.players):
        career = game.careers[seat]
        career.rank, career.awards, career.loaned = rules.rank, rules.badges, 0
        for kind in range(MAX_KINDS):
            career.extras[kind] = 0


def settle_battle(game: GameState) -> bool:
    """After a battle. Says whether another follows."""
    rules, result = game.table.rules, game.result
    winners = 1 * result.aliens_won
    for seat in range(rules.players):
        winners += result.seats[seat].won
    _count_win(game, winners == 1)
    if rules.series.campaign:
        for seat in range(rules.players):
            _reward_squad(game, seat, winners == 1 and result.seats[seat].won)
        _reward_aliens(game, winners == 1 and result.aliens_won)
    top = result.alien_rank = game.chaos.rank
    for seat in range(rules.players):
        result.seats[seat].rank = game.careers[seat].rank
        top = max(top, game.careers[seat].rank)
    if not rules.series.campaign:
        return False
    if top < TOP_RANK and result.battles < rules.series.campaign_cap:
        return True
    result.ending = Ending.TOP_RANK if top == TOP_RANK else Ending.CAPPED
    result.aliens_won = game.chaos.rank == top
    for seat in range(rules.players):
        result.seats[seat].won = game.careers[seat].rank == top
    log(game, Event.CAMPAIGN_END)
    return False


def _count_win(game: GameState, is_outright: bool) -> None:
    result, winner = game.result, NOBODY
    result.alien_battles_won += is_outright and result.aliens_won
    for seat in range(game.table.rules.players):
        if is_outright and result.seats[seat].won:
            winner = seat
            result.seats[seat].battles_won += 1
    if winner != NOBODY and game.last_winner != NOBODY:
        result.defences += 1
        result.repeats += winner == game.last_winner
    if result.first_winner == 0:
        result.first_winner = winner + 1
    game.last_winner = winner


def _awards_for(score: int, bands: tuple[int, int, int]) -> int:
    return (score >= bands[0]) + (score >= bands[1]) + (score >= bands[2])


def _advance(career: Career, awards: int, won: bool) -> int:
    """Returns the ranks gained. Awards buy one as soon as they can, but never the top one."""
    before = career.rank
    career.rank, career.awards = career.rank + won, career.awards + awards
    while career.awards >= AWARDS_A_RANK and career.rank < TOP_RANK - 1:
        career.rank, career.awards = career.rank + 1, career.awards - AWARDS_A_RANK
    return career.rank - before


def _reward_aliens(game: GameState, won: bool) -> None:
    marks = _awards_for(int(in_rulebook_points(game.table, game.table.alien_score)), MARK_BANDS)
    if marks == 0:
        game.chaos.rank = 1
    _advance(game.chaos, marks, won)
    log(game, Event.CAREER, ALIENS, marks, 0)


def _reward_squad(game: GameState, seat: int, won: bool) -> None:
    table, career, own = game.table, game.careers[seat], game.result.seats[seat]
    squad, series = table.squads[seat], table.rules.series
    score = int(in_rulebook_points(table, squad.score))
    awards, shift = _awards_for(score, BADGE_BANDS), 0
    is_leaderless = table.figures[squad.commander].life == 0
    resets = is_leaderless or awards == 0
    if squad.chapter == cards.ELDAR:
        shift = LARGE_ELDAR_SHIFT * (_own_figures(table, seat) >= LARGE_ELDAR_SQUAD)
        edge = BADGE_BANDS[2] + (not series.eldar_edge_earns_two)
        awards = 0 if won else (score - shift >= BADGE_BANDS[1]) + (score - shift >= edge)
        resets &= series.eldar_resets
    if resets:
        own.resets += career.rank > 1
        career.rank = 1
    if resets and is_leaderless:
        career.awards = awards = 0
    else:
        own.promotions += _advance(career, awards, won)
    career.loaned = squad.gear[cards.CACHE]
    purse = (score - shift - BADGE_BANDS[2]) // 2
    spent = _shop(game, seat, int(purse * table.rules.currency))
    own.awards, own.bought = own.awards + awards, own.bought + spent
    log(game, Event.CAREER, seat, awards, spent)


def _own_figures(table: Table, seat: int) -> int:
    count = 0
    for who in members_of(table.squads[seat]):
        count += table.figures[who].bought == NOTHING
    return count


def _shop(game: GameState, seat: int, purse: int) -> int:
    """Returns what it spent. The rest is lost."""
    table, extras, squad = game.table, game.careers[seat].extras, game.table.squads[seat]
    profiles, series = table.rules.profiles, table.rules.series
    places = vehicles = spent = 0
    for who in members_of(squad):
        if table.figures[who].bought == NOTHING:
            places += profiles[table.figures[who].kind].places
            vehicles += table.figures[who].width > 1
    for kind in range(MAX_KINDS):
        places += extras[kind] * profiles[kind].places
        vehicles += extras[kind] * (profiles[kind].width > 1)
    for number in range(series.for_sale_count if purse > 0 else 0):
        extra = profiles[series.for_sale[number]]
        while spent + extra.points <= purse and places + extra.places <= VESSEL_PLACES:
            if extra.width > 1 and vehicles == MOST_VEHICLES:
                break
            extras[series.for_sale[number]] += 1
            spent, places = spent + extra.points, places + extra.places
            vehicles += extra.width > 1
    return spent
