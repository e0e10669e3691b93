"""Training: a better bot for the rules in force."""
