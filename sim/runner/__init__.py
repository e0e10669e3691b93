"""Who plays whom, and playing it in batches on all the cores."""

RESUMES = "The same command will resume, unless one of its bots is written in Python."
