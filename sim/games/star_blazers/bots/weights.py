"""What steers `tactician`. The worth of a card is in points of Force."""

from dataclasses import dataclass

from sim.kit.tuning import Tuning


@dataclass(slots=True)
class Weights:
    """The weights of `tactician`. The defaults are the guess before tuning."""

    # The Star Force: what a card is worth in the hand
    sf_card: float = 1.0  # Any card
    sf_space: float = 0.8  # Multiplies its Force in space
    sf_planet: float = 0.6  # Multiplies its Force on a planet
    sf_spare_unique: float = 0.4  # Multiplies the Force of a spare Unique
    sf_bonus: float = 1.5  # For each bonus that it has
    sf_paired: float = 1.0  # If its partner is at hand
    sf_repair_card: float = 2.0  # A repair card
    sf_repair_card_by_damage: float = 2.0  # More, for each level of damage
    sf_move_card: float = 1.0  # A move card
    sf_overflow: float = 2.0  # A rebate on cards that would be shed anyway
    # The Star Force: defending, moving and repairing
    loss: float = 25.0  # The most that a defence may cost
    loss_by_damage: float = 8.0  # More, for each level of damage
    loss_of_cards: float = 1.0  # More, times the worth of the cards that a loss would take
    move_below: float = 3.0  # The worth under which a move card is spent
    move_when_full: float = 1.0  # More, for each card that would be shed
    sprint: float = 4.0  # The parsecs a move card within which all are spent
    card_repair_1: float = 5.0  # At damage 1, the turns of travel left above which it uses a card
    card_repair_2: float = 2.0  # The same at damage 2
    card_repair_3: float = 1.0  # The same at damage 3
    die_repair_1: float = 10.0  # At damage 1, the turns of travel left above which it rolls
    die_repair_2: float = 6.0  # The same at damage 2
    die_repair_3: float = 2.0  # The same at damage 3
    time_to_repair: float = 0.8  # Its regard for the clock
    # The Gamilons: what a card is worth in the hand
    g_card: float = 1.0  # Any card
    g_space: float = 0.8  # Multiplies its Force in space
    g_planet: float = 0.7  # Multiplies its Force on a planet
    g_unique: float = 0.8  # Multiplies the Force of a Unique
    g_spare_unique: float = 0.2  # Multiplies the Force of a spare Unique
    g_bonus: float = 0.5  # For each bonus that it has
    g_paired: float = 2.0  # If its partner is at hand
    g_trick: float = 6.0  # A storm or a sabotage
    g_overflow: float = 2.0  # A rebate on cards that would be shed anyway
    # The Gamilons: attacking
    thrift: float = 1.0  # Multiplies the cost of the cards spent
    prize: float = 60.0  # Getting through
    prize_by_damage: float = 5.0  # More, for each level of damage
    probe: float = 2.0  # Attacking at all
    drain: float = 0.6  # For the Force that it draws out
    space_cover: float = 1.1  # Its guess at the defence in space, from the size of the hand
    planet_cover: float = 1.1  # The same on a planet
    seen_cover: float = 1.0  # Its guess at the defence, from recon
    doubt: float = 3.0  # How unsure that guess is
    doubt_unseen: float = 1.0  # More, for unseen cards
    last_chance: float = 1.0  # It stops saving cards with so many turns of travel left
    wait_for_cards: float = 0.0  # The smallest hand that attacks
    recon_from_cards: float = 7.5  # The smallest hand that uses recon
    storm_from_dice: float = 2.5  # The fewest dice of travel that it stops with a storm
    sabotage_from_odds: float = 0.2  # The least chance of getting through at which it sabotages


# `thrift` only sets the scale of the others, and `wait_for_cards` is there for studies of hoarding.
TUNING = Tuning(least_scale=0.2, fixed=("thrift", "wait_for_cards"))
