"""Users' own bots, written in Python. What they see is public: docs/bot-views.md describes it."""
