"""A module for each kind of blip. `rules.reveal` and `rules.enemy_turn` call on them."""
