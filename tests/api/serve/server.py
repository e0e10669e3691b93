"""A real workbench on loopback, in a process of its own. Run as a module, it plays few games."""

import json
import os
import signal
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

ROOT = Path(__file__).parents[3]
SLOW = "slow"
"""While the folder has a file of this name, jobs play their usual number of games."""


class Server:
    def __init__(self, folder, *options, port=0):
        self.folder = folder
        command = [
            sys.executable,
            "-m",
            "tests.api.serve.server",
            "serve",
            folder,
            "--no-browser",
            *options,
        ]
        path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))
        self.process = subprocess.Popen(
            [*command, "--port", str(port)],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": path},
        )
        self.address = self.process.stdout.readline().strip()
        self.port = urlsplit(self.address).port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.welcome = self.request(self.address.removeprefix(self.origin))
        self.cookie = self.welcome.headers["set-cookie"].partition(";")[0]

    def request(self, path, sent=None, **headers):
        """The path goes as it is typed."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        body = None if sent is None else json.dumps(sent)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, headers)
        reply = connection.getresponse()
        reply.text = reply.read().decode(errors="replace")
        connection.close()
        return reply

    def do(self, action, **sent):
        reply = self.request(f"/do/{action}", sent, cookie=self.cookie)
        assert reply.status == 200, reply.text

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.stdout.close()
        return self.process.wait(180)  # it finishes any compiling first


def play_few_games():
    from sim.commands.request import Request
    from sim.page import pictures
    from sim.page.chart_worker import open_chart_worker
    from tests.test_docs import cut_short

    patch, usual = pytest.MonkeyPatch(), Request.plays_or
    cut_short(patch)
    few = Request.plays_or

    def plays_or(request, *most):
        is_slow = Path(SLOW).exists() and request.command != "glance"
        return (usual if is_slow else few)(request, *most)

    patch.setattr(Request, "plays_or", plays_or)
    patch.setattr(pictures, "pictures_of", lambda *_: pictures.Pictures(b"", "", ""))
    patch.setattr("sim.studies.report.study.open_chart_worker", lambda _: open_chart_worker(1))


if __name__ == "__main__":
    from sim.cli import main

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background jobs ignore it
    play_few_games()
    main()
