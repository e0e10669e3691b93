"""Who plays whom, and playing it in batches on all the cores."""

RESUMES = "The same command will resume, unless one of its bots is written in Python."


class Cancelled(Exception):
    """The end of a run whose `Runner` was told to cancel."""
