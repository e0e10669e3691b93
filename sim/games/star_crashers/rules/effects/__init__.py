"""Effects: a designer's own abilities, blips and house rules, played from a table of data.

Every effect has a *bearer*, the piece that its reach is measured from: a ship, an enemy, or the
piece of a designer's blip. A house rule's is the ship that set it off, or else the station.

The rules only `note` what happens. Effects go off later, in `firing`, once the action is over, so
no rule is ever interrupted and none calls itself.
"""
