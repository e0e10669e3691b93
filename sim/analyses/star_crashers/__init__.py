"""The studies and report chapters that only Star Crashers has."""
