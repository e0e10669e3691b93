"""Who plays whom, and playing it in batches on all the cores."""
