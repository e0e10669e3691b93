"""What each scenario adds to the turn sequence. Its own blips are in `blips`."""
