"""Events that fall on one figure. A solo player picks it; in an open battle, chance does."""

from sim.kit.events import log

from ...dice import RED, roll
from ...kinds import Kind
from . import cards
from .chance import is_chosen
from .chart import NOWHERE, has
from .combat import blast
from .events import Event
from .figures import is_commander, is_heavy, new_alien, room_near
from .harm import hit, lose_marine
from .rulebook import NOTHING
from .state import ALIENS, NOBODY, GameState, Roster, Step, Table

GENESTEALER, MARINE = int(Kind.GENESTEALER), int(Kind.MARINE)
CHAOS_MARINE, CHAOS_HEAVY = int(Kind.CHAOS_MARINE), int(Kind.CHAOS_HEAVY)


def candidates(table: Table) -> Roster:
    falls_on_aliens = table.is_turned or table.event >= cards.SUICIDE_ANDROID
    return table.aliens if falls_on_aliens else table.marines


def is_eligible(table: Table, who: int) -> bool:
    """Of one of the `candidates`."""
    figure, event = table.figures[who], table.event
    if figure.picked or figure.event != NOTHING:
        return False
    if table.is_turned or event == cards.ALIEN_ELITE:
        return True
    if event == cards.SUICIDE_ANDROID:
        return figure.kind == Kind.ANDROID
    if event == cards.GRETCHIN_GRENADE:
        return figure.kind == Kind.GRETCHIN
    if event == cards.ORK_MEKANIAK or event == cards.FRENZY:
        may_charge = event == cards.FRENZY and not table.rules.is_open_battle
        return figure.kind == Kind.ORK or (figure.kind == Kind.GRETCHIN and may_charge)
    if event == cards.OUT_OF_AMMO:
        return is_heavy(table, figure) and figure.width == 1
    if event == cards.BOOBY_TRAP or event == cards.LURE_OF_CHAOS:
        return figure.aboard and not is_commander(table, figure) and figure.width == 1
    return figure.aboard


def may_pick(table: Table, who: int) -> bool:
    seat = table.figures[who].seat
    return (seat == ALIENS or seat == table.seat) and is_eligible(table, who)


def next_pick(game: GameState) -> None:
    """Chance settles it, or which squad's player is to. With nobody left, the event is spent."""
    table, roster, chosen, met = game.table, candidates(game.table), NOBODY, 0
    for place in range(roster.count):
        if is_eligible(table, roster.members[place]):
            met += 1
            chosen = roster.members[place] if is_chosen(game.streams.events, met) else chosen
    if chosen == NOBODY or table.marines.count == 0:
        game.aliens.picks_left = 0
        _forget_picks(table)
    elif table.rules.is_open_battle:
        pick(game, chosen)
    else:
        owner = chosen if table.figures[chosen].seat != ALIENS else _any_marine(game)
        table.seat, table.step = table.figures[owner].seat, Step.PICK


def _any_marine(game: GameState) -> int:
    marines, chosen = game.table.marines, NOBODY
    for place in range(marines.count):
        chosen = marines.members[place] if is_chosen(game.streams.events, place + 1) else chosen
    return chosen


def _forget_picks(table: Table) -> None:
    roster = candidates(table)
    for place in range(roster.count):
        table.figures[roster.members[place]].picked = False


def pick(game: GameState, who: int) -> None:
    table, figure, event = game.table, game.table.figures[who], game.table.event
    figure.picked, table.step = True, Step.EVENTS
    game.aliens.picks_left -= 1
    log(game, Event.PICK, who, event)
    if event == cards.AUTO_DEFENCE or event == cards.BOOBY_TRAP:
        _set_off_trap(game, who, event)
    elif event == cards.GENESTEALER:
        alien = _bring_alien(game, GENESTEALER, figure.square)
        if alien != NOBODY:
            log(game, Event.APPEAR, alien)
    elif event == cards.LURE_OF_CHAOS:
        _lure(game, who)
    elif event == cards.OUT_OF_AMMO:
        figure.arms = MARINE
    else:
        figure.event = event
    if game.aliens.picks_left == 0:
        _forget_picks(table)


def _bring_alien(game: GameState, kind: int, near: int) -> int:
    """Nobody comes if the kind is excluded, or the ship is full."""
    square = room_near(game.table, near, game.table.rules.profiles[kind].width)
    may_come = has(game.table.rules.allowed, kind) and square != NOWHERE
    return new_alien(game, kind, square) if may_come else NOBODY


def _set_off_trap(game: GameState, who: int, event: int) -> None:
    """The kills of a turned event go to the squad that picked."""
    table, effects, square = game.table, game.table.rules.effects, game.table.figures[who].square
    handful = effects.auto_defence_dice if event == cards.AUTO_DEFENCE else effects.booby_trap_dice
    dice = roll(game.streams.events, handful, False)
    culprit = table.squads[table.seat].commander if table.is_turned else NOBODY
    log(game, Event.BLAST, NOBODY, square, handful, dice.faces)
    if event == cards.AUTO_DEFENCE:
        hit(game, who, dice.total, culprit)
    else:
        blast(game, square, dice.total, dice.highest, culprit)


def _lure(game: GameState, who: int) -> None:
    table, figure = game.table, game.table.figures[who]
    face, square = roll(game.streams.events, RED, False).total, figure.square
    kind, defector = CHAOS_HEAVY if is_heavy(table, figure) else CHAOS_MARINE, NOBODY
    if face >= table.rules.lure_roll:
        lose_marine(game, who)
        defector = _bring_alien(game, kind, square)
    log(game, Event.LURE, who, face, defector)
