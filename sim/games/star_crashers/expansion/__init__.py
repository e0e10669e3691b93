"""An expansion: the effects of one set of rules, with their bearers, records and sentences."""
