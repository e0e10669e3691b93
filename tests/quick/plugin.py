"""`pytest --quick`: a test is skipped at the moment that it wants Numba or a browser.

blipsim imports Numba only to compile. So a stand-in for it comes first on the path, and skips the
test. It also leaves a file, by which a process that the test started can say the same.

The mark `compiles` only saves time, in a test that would work for seconds before it got that far.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

STAND_IN = Path(__file__).with_name("without_numba")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip what needs compiling or a browser")


def pytest_configure(config):
    if not config.getoption("quick"):
        return
    folder, patch = TemporaryDirectory(), pytest.MonkeyPatch()
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)
    wanted = Path(folder.name, "wanted")
    patch.setenv("BLIPSIM_NUMBA_WANTED", str(wanted))
    patch.syspath_prepend(STAND_IN)
    patch.setenv("PYTHONPATH", str(STAND_IN), prepend=os.pathsep)
    patch.setenv("NUMBA_DISABLE_JIT", "1")  # for a process that is given a path of its own
    config.pluginmanager.register(Quick(wanted))


class Quick:
    def __init__(self, wanted):
        self.wanted = wanted

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item):
        self.wanted.unlink(missing_ok=True)
        if "browser" in item.fixturenames:
            pytest.skip("It needs a browser.")
        if item.get_closest_marker("compiles"):
            pytest.skip("It needs compiling.")

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self):
        try:
            return (yield)
        finally:
            if self.wanted.exists():
                pytest.skip("It needs compiling.")
