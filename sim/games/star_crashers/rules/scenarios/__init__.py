"""What each scenario adds. The turn sequence reaches them through `hooks`."""
