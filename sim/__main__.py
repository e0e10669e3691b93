"""`python -m sim` is the `blipsim` command."""

import os
import sys

# `-m` looks for modules in the working directory first, where a file that came with an experiment
# could pass for a library. Even pathlib has to wait until that is undone.
_here = os.getcwd()  # noqa: PTH109
if sys.path[0] == _here and not __file__.startswith(os.path.join(_here, "sim", "")):  # noqa: PTH118
    del sys.path[0]

from sim.cli import main  # noqa: E402

main()
