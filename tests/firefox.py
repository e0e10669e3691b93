"""Debian's Firefox, driven over WebDriver BiDi. Playwright can drive only a build of its own."""

import json
import re
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect


class FirefoxPage:
    """As much of Playwright's page as the tests of layout use."""

    def __init__(self, socket):
        self._socket, self._numbers = socket, count(1)
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def goto(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def set_viewport_size(self, size):
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def evaluate(self, expression):
        script = f"(async () => JSON.stringify(await ({expression}) ?? null))()"
        target = {"context": self._tab}
        answer = self._ask("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def _ask(self, method, **params):
        self._socket.send(
            json.dumps({"id": next(self._numbers), "method": method, "params": params})
        )
        answer = json.loads(self._socket.recv(timeout=60))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def open_firefox(program, profile):
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            address = next(filter(None, (re.search(r"ws://\S+", line) for line in run.stderr)))[0]
            run.stderr.close()  # or Firefox would stall once the pipe was full
            with connect(f"{address}/session", proxy=None) as socket:
                yield FirefoxPage(socket)
        finally:
            run.terminate()
