"""Wounds and deaths, and the points that follow from them."""

from sim.engine.streams import below, between
from sim.kit.events import log

from ...kinds import Kind
from . import cards
from .chart import NOWHERE, has
from .events import Event
from .figures import armour_of, leader, put, remove_from
from .rulebook import NOTHING
from .state import ALIENS, NOBODY, Figure, GameState

PRIMARY, SECONDARY = 0, 1


def hit(game: GameState, victim: int, total: int, culprit: int) -> None:
    wound(game, victim, total - armour_of(game.table, game.table.figures[victim]), culprit)


def wound(game: GameState, victim: int, wounds: int, culprit: int) -> None:
    """The culprit is a figure, which may have died in the same blast, or `NOBODY`."""
    table = game.table
    figure, wounds = table.figures[victim], min(wounds, table.figures[victim].life)
    if wounds <= 0:
        return
    figure.life -= wounds
    seat = ALIENS if culprit == NOBODY else table.figures[culprit].seat
    if figure.seat != ALIENS:
        game.result.seats[figure.seat].hits += wounds
        if culprit != NOBODY and seat == ALIENS:
            game.result.kinds[table.figures[culprit].kind].hits += wounds
    if figure.life:
        log(game, Event.WOUND, victim, wounds)
    elif figure.seat == ALIENS:
        _kill_alien(game, victim, seat)
    else:
        lose_marine(game, victim)
        log(game, Event.KILL, victim, ALIENS)


def take_off(game: GameState, who: int) -> None:
    """A marine that has died, defected or left the ship."""
    figure = game.table.figures[who]
    end_overwatch(game, figure)
    put(game.table, who, NOWHERE)
    remove_from(game.table.marines, who)
    game.table.squads[figure.seat].in_play -= 1
    figure.aboard = False


def end_overwatch(game: GameState, figure: Figure) -> None:
    game.aliens.watchers -= figure.watching != NOTHING
    figure.watching = NOTHING


def lose_marine(game: GameState, who: int) -> None:
    table, figure = game.table, game.table.figures[who]
    take_off(game, who)
    figure.life = 0
    table.alien_score += figure.points
    game.result.seats[figure.seat].losses += figure.points
    if figure.bought != NOTHING and not table.rules.series.repays:
        game.careers[figure.seat].extras[figure.bought] -= 1
    else:
        table.squads[figure.seat].score -= figure.points


def _kill_alien(game: GameState, who: int, seat: int) -> None:
    table, figure = game.table, game.table.figures[who]
    put(table, who, NOWHERE)
    remove_from(table.aliens, who)
    if seat != ALIENS:
        table.squads[seat].score += figure.points
        game.result.seats[seat].kills += figure.points
        game.result.kinds[figure.kind].killed += 1
    log(game, Event.KILL, who, seat)
    is_wanted = table.secondary_known and not table.secondary_done
    if seat != ALIENS and figure.kind == table.rules.primary and not table.primary_done:
        achieve(game, seat, PRIMARY)
    elif seat != ALIENS and figure.kind == table.rules.secondary and is_wanted:
        achieve(game, seat, SECONDARY)
    if table.rules.is_open_battle:
        queue_reinforcement(game, figure.kind)
    elif figure.card != NOTHING:
        table.cards[figure.card].alive -= 1
        if table.cards[figure.card].alive == 0:
            _destroy_group(game, seat)


def achieve(game: GameState, seat: int, mission: int) -> None:
    table = game.table
    points = table.rules.primary_points if mission == PRIMARY else table.rules.secondary_points
    table.primary_done |= mission == PRIMARY
    table.secondary_done |= mission == SECONDARY
    table.squads[seat].score += points
    log(game, Event.MISSION, seat, mission, points)


def queue_reinforcement(game: GameState, kind: int) -> None:
    rules, secrets = game.table.rules, game.secrets
    may_come = kind != Kind.GENESTEALER and has(rules.reinforcing, kind)
    if may_come and secrets.queued < rules.open_battle.tokens:
        secrets.queue[secrets.queued] = kind
        secrets.queued += 1


def _destroy_group(game: GameState, seat: int) -> None:
    game.aliens.groups_destroyed += 1
    rules, stream = game.table.rules, game.streams.placing
    if rules.dungeon and seat != ALIENS and between(stream, 0.0, 1.0) < rules.solo.treasure_chance:
        # Any find but the last, since an alarm is no treasure.
        treasure = cards.FINDS[below(stream, len(cards.FINDS) - 1)]
        finder = leader(game.table, seat)
        if finder != NOBODY:
            take_find(game, finder, treasure)


def take_find(game: GameState, finder: int, find: int) -> None:
    figure = game.table.figures[finder]
    if find == cards.SECOND_LIFE:
        figure.life += 1
    else:
        game.table.squads[figure.seat].gear[find] += find != cards.ALARM
    log(game, Event.FIND, finder, find)
