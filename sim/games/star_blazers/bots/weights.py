"""What steers `tactician`. The worth of a card is in points of Force."""

from dataclasses import dataclass


@dataclass(slots=True)
class Weights:
    """The defaults are the first guess from which tuning starts."""

    # The Star Force: what a card is worth in the hand
    sf_card: float = 1.0
    sf_space: float = 0.8
    sf_planet: float = 0.6
    sf_spare_unique: float = 0.4
    sf_bonus: float = 1.5
    sf_paired: float = 1.0
    sf_repair_card: float = 2.0
    sf_repair_card_by_damage: float = 2.0
    sf_move_card: float = 1.0
    sf_overflow: float = 2.0
    # The Star Force: defending, moving and repairing
    loss: float = 25.0
    loss_by_damage: float = 8.0
    loss_of_cards: float = 1.0
    move_below: float = 3.0
    move_when_full: float = 1.0
    sprint: float = 4.0
    card_repair_1: float = 5.0
    card_repair_2: float = 2.0
    card_repair_3: float = 1.0
    die_repair_1: float = 10.0
    die_repair_2: float = 6.0
    die_repair_3: float = 2.0
    time_to_repair: float = 0.8
    # The Gamilons: what a card is worth in the hand
    g_card: float = 1.0
    g_space: float = 0.8
    g_planet: float = 0.7
    g_unique: float = 0.8
    g_spare_unique: float = 0.2
    g_bonus: float = 0.5
    g_paired: float = 2.0
    g_trick: float = 6.0
    g_overflow: float = 2.0
    # The Gamilons: attacking
    thrift: float = 1.0
    prize: float = 60.0
    prize_by_damage: float = 5.0
    probe: float = 2.0
    drain: float = 0.6
    space_cover: float = 1.1
    planet_cover: float = 1.1
    seen_cover: float = 1.0
    doubt: float = 3.0
    doubt_unseen: float = 1.0
    last_chance: float = 1.0
    wait_for_cards: float = 0.0
    recon_from_cards: float = 7.5
    storm_from_dice: float = 2.5
    sabotage_from_odds: float = 0.2
