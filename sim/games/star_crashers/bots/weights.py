"""The numbers that steer `tactician`. The reference is generated from their comments.

Their names are public: users' bot files hold them. A new one must change nothing at 0.
"""

from dataclasses import dataclass

from sim.kit.bots.policies import MOST_WEIGHT
from sim.kit.tuning import Tuning


@dataclass(slots=True)
class Weights:
    """Scores are in sticks: 1 is worth a stick's detour."""

    # Getting there.
    whole_move: float = 0.0  # Cost of each move before the one that arrives
    next_turn: float = 0.0  # Cost of each stick beyond this turn's reach, up to three
    approach: float = 0.0  # Cost of having to move before working

    # Other ships.
    claimed: float = 0.0  # Cost of each own ship heading for the same face-down blip
    shared: float = 0.0  # Cost of each own ship heading for the same peaceful blip
    shared_fight: float = 0.0  # Cost of each own ship heading for the same enemy
    own_ship_nearer: float = 0.0  # Cost of each stick by which an own ship is nearer, up to three
    elbow_room: float = 0.0  # Sticks by which that ship counts as nearer than it is
    leave_to_friend: float = 0.0  # Added to that cost for a face-up blip
    spread_cargo: float = 0.0  # Added to that cost for a loaded transport
    rival_near: float = 0.0  # Times the closeness of the nearest rival to the blip
    rival_first: float = 0.0  # Cost of each action by which a rival could be first to a hidden blip
    rival_first_open: float = 0.0  # The same for a face-up blip

    # Face-down blips.
    flip_now: float = 0.0  # The ship can flip it this turn
    backed_up: float = 0.0  # And another own ship can then get there too
    cluster: float = 0.0  # For each other within three sticks, the nearer counting for more
    marker: float = 0.0  # For each Survivor's marker, on any blip
    unknown_per_die: float = 0.0  # An unseen blip, for each hit that the ship can take uncrippled
    deck_odds: float = 0.0  # Times an unseen blip's mean worth, by the seen_ weights and the deck
    seen_enemy: float = 0.0  # A scanned enemy
    seen_enemy_per_die: float = 0.0  # For each die that the ship would shoot at it with
    seen_trap: float = 0.0  # A scanned black hole or raystorm
    seen_trap_chance: float = 0.0  # Times the chance to escape from it
    seen_meteors: float = 0.0  # Scanned meteors, or a probe or exit
    seen_salvage: float = 0.0  # Scanned salvage, or a derelict or wreck
    seen_salvage_chance: float = 0.0  # Times the chance of a repair roll on it
    seen_passenger: float = 0.0  # A scanned Emissary or Survivor

    # Enemies.
    pirate: float = 0.0  # Going for a pirate
    leviathan: float = 0.0  # Going for the Leviathan
    mines: float = 0.0  # Going for mines
    hit_chance: float = 0.0  # Times the chance to hit, or to capture
    last_hit: float = 0.0  # One more hit finishes it
    loot: float = 0.0  # For each credit that it holds
    fight_now: float = 0.0  # For each credit expected from it this turn
    backlash: float = 0.0  # What the chance of being hit back counts against the chance to hit
    ram_bias: float = 0.0  # Added to a ram's chance, in choosing an attack
    close_in: float = 0.0  # The gain in chance needed to close the range before shooting

    # Peaceful blips.
    black_hole: float = 0.0  # Going for a black hole
    raystorm: float = 0.0  # Going for a raystorm
    salvage: float = 0.0  # Going for salvage
    emissary: float = 0.0  # Going for an Emissary
    survivor: float = 0.0  # Going for a Survivor
    tip_off: float = 0.0  # Added for a Survivor while there is a blip to mark
    tip_off_rival: float = 0.0  # Sticks it goes to mark a blip, for each between that and a rival
    tip_off_watched: float = 0.0  # Cost of a Survivor, times a rival's closeness
    work_chance: float = 0.0  # Times the chance to salvage, rescue or repair
    escape_chance: float = 0.0  # Times the chance to escape a black hole
    work_now: float = 0.0  # For each credit expected from it this turn
    deliver: float = 0.0  # Going home, for each Emissary aboard
    deliver_early: float = 0.0  # Cost of that while plenty of blips are left

    # Repairs.
    repair: float = 0.0  # Repairing itself
    repair_per_hit: float = 0.0  # For each hit that it has
    repair_chance: float = 0.0  # Times the chance of success
    repair_unarmed: float = 0.0  # When it has no die to shoot
    repair_friend: float = 0.0  # Repairing an own cripple beside it
    repair_bigger: float = 0.0  # For each base die that the cripple has more than this ship
    repair_fresh: float = 0.0  # Times the chance, if the cripple has yet to act
    repair_cargo: float = 0.0  # Repairing the ships that it carries
    repair_late: float = 0.0  # Cost of any repair as the last blips go
    limp: float = 0.0  # The sticks that a cripple goes to the starbase
    limp_per_die: float = 0.0  # How many fewer for each further repair die

    # Transports.
    ferry_beyond: float = 0.0  # It collects ships when its own errand is more sticks away than this
    ferry_detour: float = 0.0  # The detour that it makes for one
    ferry_damaged: float = 0.0  # Added to that if the ship is damaged
    ferry_spent: float = 0.0  # Taken off it if the ship has acted
    stay_aboard: float = 0.0  # A passenger rides on if its best errand scores below this
    drop_off_gain: float = 0.0  # How much nearer to a blip a drop on the way must bring a passenger

    # Scans.
    scan: float = 0.0  # A ship scans before flipping if these add up to more than 0
    scan_last_action: float = 0.0  # When it has one action left
    scan_danger: float = 0.0  # Times the chance that the blip is an enemy
    scan_backed_up: float = 0.0  # Cost, when another own ship can get there this turn
    scan_rival: float = 0.0  # Times a rival's closeness

    # Stopping short of a blip.
    wait: float = 0.0  # With one action left, a ship stops short if these add up to more than 0
    wait_fragile: float = 0.0  # When one hit would cripple it
    wait_danger: float = 0.0  # Times the chance that the blip is an enemy
    wait_helpers: float = 0.0  # Cost of each own ship that can still get there, more if it is near
    wait_late: float = 0.0  # As the last blips go
    wait_marker: float = 0.0  # For each marker

    # Which ship acts first.
    first_transport: float = 0.0  # A transport. The ship with the highest sum goes first
    first_passenger: float = 0.0  # A carried ship
    first_scout: float = 0.0  # A ship that can scan
    first_gunner: float = 0.0  # For each die to shoot with
    first_explorer: float = 0.0  # Times its closeness to a face-down goal
    first_worker: float = 0.0  # Times its closeness to a face-up goal
    first_trapped: float = 0.0  # A trapped ship, in place of all the above
    first_cripple: float = 0.0  # A cripple, likewise

    # The advanced blips, and a designer's own.
    pay: float = 0.0  # For each credit above 1 that a blip pays
    near_probe: float = 0.0  # A blip within a stick of the probe
    comet: float = 0.0  # Going for the comet
    derelict: float = 0.0  # Going for a derelict
    contamination: float = 0.0  # Against the chance of capture: each hit that the boarders risk
    scuttle: float = 0.0  # Against the chance of capture: a hit on the derelict
    sell: float = 0.0  # Taking a derelict home
    keep_below: float = 0.0  # It is kept once this few blips are left for each player

    # Rivals' ships.
    goodwill: float = 0.0  # Repairing one
    plunder: float = 0.0  # Looting one
    attack_rival: float = 0.0  # Attacking one. At -1000, it never does

    # Scenarios.
    taken_ship: float = 0.0  # Going for a ship that prisoners took
    storm_station: float = 0.0  # Attacking the held station
    ammunition: float = 0.0  # Added for each token of ammunition, up to three
    board_station: float = 0.0  # Boarding the disabled station
    repair_station: float = 0.0  # Repairing the damaged station
    take_cover: float = 0.0  # A last action goes on reaching cover if its shot's chance is lower
    hide_within: float = 0.0  # It looks for cover when a pirate is within this many sticks
    wreck: float = 0.0  # Going for a wreck
    leave: float = 0.0  # Going for an escape route
    leave_early: float = 0.0  # Cost of that for each blip still face down
    leave_laden: float = 0.0  # For each further credit that the ship takes out


TUNING = Tuning(
    # Attacking rivals pays, but then the bot's patience sets every figure.
    fixed=("attack_rival",),
    # Dropping off in mid-move gains and loses nothing measurable, so its threshold could drift to
    # where the bot never does it. A designer's faster transports may need it.
    limits={"drop_off_gain": (-MOST_WEIGHT, 0.4)},
)
