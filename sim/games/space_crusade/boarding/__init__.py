"""Squads aboard a ship of blips: the solo rules, open battles and campaigns."""
