"""The numbers that steer `tactician`. docs/bots.md says what each means.

Their names are public: users' bot files hold them. A new one must change nothing at 0.
"""

from dataclasses import dataclass


@dataclass(slots=True)
class Weights:
    """Scores are in sticks: 1 is worth a stick's detour."""

    # Getting there.
    whole_move: float = 0.0
    next_turn: float = 0.0
    approach: float = 0.0

    # Other ships.
    claimed: float = 0.0
    shared: float = 0.0
    shared_fight: float = 0.0
    own_ship_nearer: float = 0.0
    elbow_room: float = 0.0
    leave_to_friend: float = 0.0
    spread_cargo: float = 0.0
    rival_near: float = 0.0
    rival_first: float = 0.0
    rival_first_open: float = 0.0

    # Face-down blips.
    flip_now: float = 0.0
    backed_up: float = 0.0
    cluster: float = 0.0
    marker: float = 0.0
    unknown_per_die: float = 0.0
    deck_odds: float = 0.0
    seen_enemy: float = 0.0
    seen_enemy_per_die: float = 0.0
    seen_trap: float = 0.0
    seen_trap_chance: float = 0.0
    seen_meteors: float = 0.0
    seen_salvage: float = 0.0
    seen_salvage_chance: float = 0.0
    seen_passenger: float = 0.0

    # Enemies.
    pirate: float = 0.0
    leviathan: float = 0.0
    mines: float = 0.0
    hit_chance: float = 0.0
    last_hit: float = 0.0
    loot: float = 0.0
    fight_now: float = 0.0
    backlash: float = 0.0
    ram_bias: float = 0.0
    close_in: float = 0.0

    # Peaceful blips.
    black_hole: float = 0.0
    raystorm: float = 0.0
    salvage: float = 0.0
    emissary: float = 0.0
    survivor: float = 0.0
    tip_off: float = 0.0
    tip_off_rival: float = 0.0
    tip_off_watched: float = 0.0
    work_chance: float = 0.0
    escape_chance: float = 0.0
    work_now: float = 0.0
    deliver: float = 0.0
    deliver_early: float = 0.0

    # Repairs.
    repair: float = 0.0
    repair_per_hit: float = 0.0
    repair_chance: float = 0.0
    repair_unarmed: float = 0.0
    repair_friend: float = 0.0
    repair_bigger: float = 0.0
    repair_fresh: float = 0.0
    repair_cargo: float = 0.0
    repair_late: float = 0.0
    limp: float = 0.0
    limp_per_die: float = 0.0

    # Transports.
    ferry_beyond: float = 0.0
    ferry_detour: float = 0.0
    ferry_damaged: float = 0.0
    ferry_spent: float = 0.0
    stay_aboard: float = 0.0
    drop_off_gain: float = 0.0

    # Scans.
    scan: float = 0.0
    scan_last_action: float = 0.0
    scan_danger: float = 0.0
    scan_backed_up: float = 0.0
    scan_rival: float = 0.0

    # Stopping short of a blip.
    wait: float = 0.0
    wait_fragile: float = 0.0
    wait_danger: float = 0.0
    wait_helpers: float = 0.0
    wait_late: float = 0.0
    wait_marker: float = 0.0

    # Which ship acts first.
    first_transport: float = 0.0
    first_passenger: float = 0.0
    first_scout: float = 0.0
    first_gunner: float = 0.0
    first_explorer: float = 0.0
    first_worker: float = 0.0
    first_trapped: float = 0.0
    first_cripple: float = 0.0

    # The advanced blips, and a designer's own.
    pay: float = 0.0
    near_probe: float = 0.0
    comet: float = 0.0
    derelict: float = 0.0
    contamination: float = 0.0
    scuttle: float = 0.0
    sell: float = 0.0
    keep_below: float = 0.0

    # Rivals' ships.
    goodwill: float = 0.0
    plunder: float = 0.0
    attack_rival: float = 0.0

    # Scenarios.
    taken_ship: float = 0.0
    storm_station: float = 0.0
    ammunition: float = 0.0
    board_station: float = 0.0
    repair_station: float = 0.0
    take_cover: float = 0.0
    hide_within: float = 0.0
    wreck: float = 0.0
    leave: float = 0.0
    leave_early: float = 0.0
    leave_laden: float = 0.0
