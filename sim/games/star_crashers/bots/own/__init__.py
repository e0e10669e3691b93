"""Users' own bots, written in Python. What they see is public: docs/own-bots.md describes it."""
