"""The public interface: a function for each study's record, and experiment files."""

from sim.api import init, run, serve
from sim.commands.record import Study
from sim.studies import every_study


def commands() -> dict[str, Study]:
    """By name, in the order of --help."""
    records = (serve.STUDY, *every_study(), init.STUDY, run.STUDY)
    return {each.name: each for each in records if each.options is not None}
