"""Users' tables: every filled cell is read, or named as not read, or the file is refused."""
