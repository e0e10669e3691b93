"""What `import numba` finds under `pytest --quick`, in a test and in any process that it starts."""

import os
from pathlib import Path

import pytest

Path(os.environ["BLIPSIM_NUMBA_WANTED"]).touch()
pytest.skip("It needs compiling.", allow_module_level=True)
