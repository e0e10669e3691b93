"""The report on Space Crusade: baseline results, eight questions, and the texts' arithmetic."""
