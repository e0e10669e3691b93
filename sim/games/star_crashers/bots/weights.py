"""The numbers that steer `tactician`. Scores are in sticks: 1 is worth a stick's detour."""

from dataclasses import dataclass


@dataclass(slots=True)
class Weights:
    """With all at zero, a ship goes for the nearest blip."""

    # Getting there.
    whole_move: float = 0.0
    """The cost of each move needed before the one that arrives."""
    next_turn: float = 0.0
    approach: float = 0.0
    """The cost of having to move before working on a blip."""
    flip_now: float = 0.0
    follow_up: float = 0.0
    second_flip: float = 0.0
    backed_up: float = 0.0
    work_now: float = 0.0
    fight_now: float = 0.0
    claimed: float = 0.0
    """The cost of each other own ship that is heading for the same face-down blip."""
    shared: float = 0.0
    """The same, for a face-up blip."""
    shared_fight: float = 0.0
    own_ship_nearer: float = 0.0
    """The cost of each stick by which another own ship is nearer."""
    leave_to_friend: float = 0.0
    spread_cargo: float = 0.0
    friend_waits: float = 0.0
    rival_near: float = 0.0
    """The worth of a rival being close to the blip."""
    rival_first: float = 0.0
    rival_first_open: float = 0.0
    rival_trapped: float = 0.0
    rival_escapes: float = 0.0
    cluster: float = 0.0
    """The worth of each other face-down blip within a stick."""
    marker: float = 0.0

    # Face-down blips: unknown, or seen by a scan.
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

    # Face-up blips.
    pirate: float = 0.0
    leviathan: float = 0.0
    mines: float = 0.0
    hit_chance: float = 0.0
    last_hit: float = 0.0
    loot: float = 0.0
    black_hole: float = 0.0
    raystorm: float = 0.0
    salvage: float = 0.0
    emissary: float = 0.0
    survivor: float = 0.0
    tip_off: float = 0.0
    work_chance: float = 0.0
    """The worth of the chance that one action salvages, rescues or escapes."""
    escape_chance: float = 0.0
    deliver: float = 0.0
    """The worth of taking an Emissary home, against all other errands."""
    deliver_early: float = 0.0

    # Fighting, in chances of a hit.
    backlash: float = 0.0
    """What the chance of being hit back counts against the chance of hitting."""
    ram_bias: float = 0.0
    close_in: float = 0.0
    """The gain needed to close the range rather than shoot from afar."""

    # Repairs.
    repair: float = 0.0
    repair_per_hit: float = 0.0
    repair_chance: float = 0.0
    repair_unarmed: float = 0.0
    repair_friend: float = 0.0
    repair_fresh: float = 0.0
    repair_cargo: float = 0.0
    repair_late: float = 0.0
    limp: float = 0.0
    """How many sticks a cripple with one repair die goes to the starbase."""
    limp_per_die: float = 0.0

    # Transports and scans, in sticks.
    ferry_beyond: float = 0.0
    """A transport collects small ships when its own errand is further than this."""
    ferry_detour: float = 0.0
    ferry_damaged: float = 0.0
    ferry_spent: float = 0.0
    stay_aboard: float = 0.0
    drop_off_gain: float = 0.0
    """How much nearer to a blip a passenger must get by being dropped off in mid-move."""
    scan: float = 0.0
    scan_last_action: float = 0.0
    scan_danger: float = 0.0
    scan_backed_up: float = 0.0
    scan_rival: float = 0.0
    """With one action left, scan rather than flip if a rival is within this of the blip."""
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
    """The worth of each credit in a blip's `pays`."""
    near_probe: float = 0.0
    comet: float = 0.0
    derelict: float = 0.0
    contamination: float = 0.0
    """What each hit risked by boarders counts against the chance of capture."""
    scuttle: float = 0.0
    """What a hit on a derelict is worth, in chances of capturing it."""
    sell: float = 0.0
    keep_below: float = 0.0
    """Keep a derelict rather than sell it once there are this few blips left for each player."""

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
    """Spend a last action on reaching cover if its shot would be less likely to hit than this."""
    hide_within: float = 0.0
    """Look for a hiding place when a pirate is within this many sticks."""
    wreck: float = 0.0
    leave: float = 0.0
    leave_early: float = 0.0
    """The cost of leaving for each blip that is still face down."""
    leave_laden: float = 0.0
    """The worth of each further credit that a ship would take out with it."""
