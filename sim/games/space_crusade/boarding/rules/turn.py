"""The round: each squad's turn, then the aliens', until the battle ends."""

from sim.kit.events import log

from . import cards
from .action import Action
from .blip_cards import bring_cards, roll_for_waking
from .chart import WALL, corner, has
from .dungeon import check_quest
from .event_cards import draw_event, shuffle_events
from .events import Event
from .groups import act_in_group, set_stances
from .legal import is_legal
from .looking import look_around
from .rulebook import NOTHING
from .scoring import end_battle
from .sectors import bring_blips
from .sight import update_seen
from .squads import begin_turn, command, perform
from .state import NOBODY, GameState, Roster, Step, Table
from .tactics import explode
from .victims import next_pick, pick
from .wandering import act_alone, enter, wander


def apply(game: GameState, action: Action) -> None:
    """Does it, and plays on to the next decision."""
    table = game.table
    if not is_legal(table, action):
        raise ValueError("A bot chose an action that the rules do not allow.")
    if table.step == Step.FIGURE:
        perform(game, action)
        check_quest(game)
    elif table.step == Step.SQUAD:
        command(game, action)
    else:
        pick(game, action.figure)
    play_on(game)


def play_on(game: GameState) -> None:
    table = game.table
    while table.step != Step.OVER:
        if table.marines.count == 0 or (table.rules.dungeon and table.primary_done):
            end_battle(game)
        elif table.step == Step.NEXT_SQUAD:
            _next_squad(game)
        elif table.step != Step.EVENTS:
            return
        elif game.aliens.picks_left:
            next_pick(game)
        elif game.aliens.events_due:
            _next_event(game)
        else:
            _finish_round(game)


def _next_squad(game: GameState) -> None:
    table, turn = game.table, game.aliens
    table.seat += 1
    if table.seat < table.rules.players:
        if table.squads[table.seat].in_play:
            begin_turn(game)
        return
    log(game, Event.ALIEN_TURN)
    table.seat, table.step = 0, Step.EVENTS
    turn.events_due = 1 * (not table.is_last_round)
    if not table.rules.is_open_battle:
        turn.events_due *= 1 + (turn.blip_revealed and game.secrets.reserved > 0)
        roll_for_waking(game)
        look_around(game)


def _next_event(game: GameState) -> None:
    """Of two, the reserved one comes first. A dungeon has no clock, so its deck is used again."""
    if game.table.events_left == 0:
        shuffle_events(game, game.secrets.reserved)
    game.aliens.events_due -= 1
    draw_event(game, game.aliens.events_due > 0)


def _finish_round(game: GameState) -> None:
    table, turn = game.table, game.aliens
    _aliens_act(game)
    if table.rules.is_open_battle:
        wander(game)
        enter(game)
        bring_blips(game)
    else:
        bring_cards(game)
        look_around(game)
    turn.idle, turn.acting_twice, turn.blip_revealed = 0, 0, False
    if not table.rules.doors_stay_open:
        held = _doors_held(table, table.marines) | _doors_held(table, table.aliens)
        table.shut |= WALL | ((1 << table.chart.doors) - 1) & ~held
        log(game, Event.DOORS_SHUT)
    check_quest(game)
    is_capped = table.rules.dungeon and table.round_number == table.rules.solo.round_cap
    if table.is_last_round or is_capped:
        end_battle(game)
    elif table.marines.count and not (table.rules.dungeon and table.primary_done):
        table.is_last_round = table.events_left == 0 and not table.rules.dungeon
        table.step, table.seat, table.round_number = Step.NEXT_SQUAD, NOBODY, table.round_number + 1


def _aliens_act(game: GameState) -> None:
    table, aliens = game.table, game.table.aliens
    update_seen(table)
    set_stances(game)
    for place in range(aliens.count):
        table.figures[aliens.members[place]].acted = False
    place = 0
    while place < aliens.count:
        who = aliens.members[place]
        if table.figures[who].acted:
            place += 1
            continue
        table.figures[who].acted = True
        _take_turn(game, who)
        place = 0  # deaths may have shifted the list


def _take_turn(game: GameState, who: int) -> None:
    alien, turn = game.table.figures[who], game.aliens
    turns = 1 + (alien.event == cards.ALIEN_ELITE or has(turn.acting_twice, alien.kind))
    for _ in range(0 if has(turn.idle, alien.kind) else turns):
        if alien.life == 0:
            return
        if alien.event == cards.SUICIDE_ANDROID:
            explode(game, who)
        elif game.table.rules.is_open_battle:
            act_alone(game, who)
        else:
            act_in_group(game, who)
    alien.event = NOTHING


def _doors_held(table: Table, roster: Roster) -> int:
    doors = 0
    for place in range(roster.count):
        figure = table.figures[roster.members[place]]
        for number in range(figure.width * figure.width):
            doors |= table.chart.doors_beside[corner(figure.square, number)]
    return doors
