"""Users' own bots, written in Python. What they see is public, and so are its docstrings."""
