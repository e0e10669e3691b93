"""What bots take actions and hits to be worth, in credits, when they weigh a designer's effect."""

ACTION = 0.16
"""One spent on the way somewhere. A game pays about a credit for every six or seven."""
USEFUL_ACTION = 0.4
"""One spent on a roll that can pay."""
IDLE_ACTION = 0.02
HIT = 0.5
"""On a player's ship. One that cripples it counts for half as much again."""
