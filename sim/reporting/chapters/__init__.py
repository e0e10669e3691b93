"""The words for each study, a module each. Every sentence is computed from its tables."""
