"""The studies, report chapters and replays that only Star Crashers has."""
