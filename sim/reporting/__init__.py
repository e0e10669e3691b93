"""From tables to words, figures, the page and the results folder."""
