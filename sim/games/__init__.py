"""The games: a folder each, with its engine, data, own studies, replay and sheet."""
