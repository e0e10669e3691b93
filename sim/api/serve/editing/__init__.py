"""Edits: each takes a version and what was typed, and gives the files of the next."""
