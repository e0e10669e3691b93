"""The options of the one-against-one rules."""

from sim.core.options import BaseOptions


class SkirmishOptions(BaseOptions):
    pass
