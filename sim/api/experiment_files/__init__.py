"""Experiment files: what they may say, reading them, running them, and a starter to edit."""
