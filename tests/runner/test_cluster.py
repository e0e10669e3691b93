"""Real clusters, started on this machine's loopback address."""

import json
import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pandas as pd
import psutil
import pytest
from distributed import Client, LocalCluster

import sim
from sim.runner import Cancelled
from sim.runner import cluster as ours
from tests.runner.test_cancelling import runner_and_run

FLEETS = ("7 fighters", "carrier, 4 bombers", "3 cruisers, scout")
DOC = (Path(__file__).parents[2] / "docs/how-to/cluster.md").read_text(encoding="utf-8")
LOOPBACK = "--host 127.0.0.1 --dashboard-address 127.0.0.1:0"


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        silence_logs=50,
    )


@pytest.fixture(scope="module")
def client():
    sim.simulate(plays=1)  # so that the workers find the engine compiled
    with local_cluster(2) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


@pytest.fixture
def address(client):
    client.wait_for_workers(2)
    return client.scheduler.address


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(ours, "PATIENCE", 0.5)


def assert_same(first, second):
    assert first.meta == second.meta
    assert first.tables.keys() == second.tables.keys()
    for name, table in first.tables.items():
        pd.testing.assert_frame_equal(table, second.tables[name], check_exact=True)


@pytest.mark.parametrize(
    ("command", "arguments", "plays"),
    [
        ("compare", FLEETS, 3000),
        ("values", (), 900),
        ("simulate", (), 500),
        ("fleets", (), 60),
        ("blips", (), 120),
        ("variants", ("galleon_of_death=true",), 300),
    ],
)
def test_a_cluster_gives_the_tables_of_a_local_run(address, monkeypatch, command, arguments, plays):
    study = getattr(sim, command)
    local = study(*arguments, plays=plays)
    monkeypatch.setattr("sim.engine.compiling.Entry.__call__", None)  # nothing can be played here
    assert_same(study(*arguments, plays=plays, scheduler=address), local)


@pytest.mark.slow
def test_so_it_does_when_a_worker_is_killed_midway(client, address):
    def die_in_second_batch():
        from sim.runner import batches

        play, played = batches._play, []

        def doomed(*batch):
            played.append(play(*batch))
            if len(played) == 2:
                os.kill(os.getpid(), signal.SIGKILL)
            return played[-1]

        batches._play = doomed

    local = sim.compare(*FLEETS, plays=24_000)
    victim = next(iter(client.nthreads()))
    client.run(die_in_second_batch, workers=[victim])
    assert_same(sim.compare(*FLEETS, plays=24_000, scheduler=address), local)
    assert victim not in client.nthreads()


def test_a_bot_in_a_file_travels_with_its_games(address, tmp_path):
    (bot := tmp_path / "first.py").write_text("def choose(view, actions):\n    return actions[0]\n")
    asked = {"bot": [str(bot), "greedy"], "plays": 2, "set": {"round_cap": 3}}
    local = sim.simulate(*FLEETS[:2], jobs=1, **asked)
    assert_same(sim.simulate(*FLEETS[:2], scheduler=address, **asked), local)


def test_a_worker_does_not_keep_a_bots_data_from_an_earlier_run(address, tmp_path):
    data, bot = tmp_path / "place.txt", tmp_path / "bot.py"
    bot.write_text(f"N = int(open({str(data)!r}).read())\nchoose = lambda _, acts: acts[N]")
    asked = {"bot": str(bot), "plays": 4, "set": {"round_cap": 1}}
    acted = []
    for place in ("-1", "1"):
        data.write_text(place)
        acted.append(sim.simulate("scout", scheduler=address, **asked).tables["plays"].actions)
    assert (acted[0].any(), acted[1].all()) == (False, True)


def test_cancelling_leaves_no_task_on_the_cluster(client, address):
    runner, run = runner_and_run(jobs=1)
    runner.cluster = ours.Cluster(address)
    with closing(runner.cluster):
        with pytest.raises(Cancelled):
            run(1_200_000, lambda *_: 0, lambda batch: runner.cancel() or batch)
        assert runner.games <= 1200 * ours.BATCHES_A_TASK
        for _ in range(600):
            if not client.cluster.scheduler.tasks:
                break
            time.sleep(0.1)
        assert not client.cluster.scheduler.tasks


def listening(process):
    """The addresses on which it and its children take calls."""
    family = [process, *process.children(recursive=True)]
    sockets = [each for member in family for each in member.net_connections()]
    return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]


def test_these_clusters_and_our_client_listen_only_on_loopback(address, after_first_batch):
    heard = []
    after_first_batch(lambda: heard.extend(listening(psutil.Process())))
    sim.simulate(plays=10, scheduler=address)
    assert set(heard) == {"127.0.0.1"}


@pytest.mark.compiles
def test_the_documented_cluster_listens_only_on_loopback(tmp_path):
    scheduler, worker = re.findall(r"^dask (.+)", DOC, re.MULTILINE)
    # Before they start, so that a slip in the page opens no port here either.
    assert LOOPBACK in scheduler
    assert LOOPBACK in worker
    note = tmp_path / "scheduler.json"

    with ExitStack() as started:

        def start(command, *more):
            words = [sys.executable, "-m", "dask", *shlex.split(command), *more]
            process = subprocess.Popen(words, cwd=tmp_path, stderr=subprocess.DEVNULL)
            started.callback(process.wait)
            started.callback(process.terminate)
            return process

        # On a free port, since the usual one may be somebody's.
        first = start(scheduler, "--port", "0", "--scheduler-file", str(note))
        while not (note.exists() and note.read_text().endswith("}")):
            assert first.poll() is None
            time.sleep(0.1)
        address = json.loads(note.read_text())["address"]
        assert "tcp://127.0.0.1:8786" in worker
        second = start(worker.replace("tcp://127.0.0.1:8786", address))
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        assert sim.simulate(plays=10, scheduler=address).meta["plays"] == 10
        for process in (first, second):
            assert set(listening(psutil.Process(process.pid))) == {"127.0.0.1"}


def test_a_worker_with_other_libraries_is_refused(address, monkeypatch):
    monkeypatch.setattr("sim.runner.version._libraries", lambda: "numpy 99")
    with pytest.raises(sim.InputError, match=r"numpy 2\..* this command has .*numpy 99"):
        sim.simulate(plays=10, scheduler=address)


def give_version(client, worker, version):
    """As if another release were installed there. None undoes it."""

    def install():
        from sim.engine.hashes import source_hash
        from sim.runner import version as module

        module.source_hash = (lambda *_: version) if version else source_hash
        module.code_version.cache_clear()

    client.run(install, workers=[worker])


@pytest.mark.parametrize("midway", [False, True])
def test_a_worker_with_another_engine_is_refused(client, address, after_first_batch, midway):
    worker = next(iter(client.nthreads()))
    if midway:
        after_first_batch(lambda: give_version(client, worker, "0ld"))
    else:
        give_version(client, worker, "0ld")
    try:
        with pytest.raises(sim.InputError, match="has version 0ld of the engine") as refusal:
            sim.compare(*FLEETS, plays=100_000, scheduler=address)
    finally:
        give_version(client, worker, None)
    assert (worker in str(refusal.value)) != midway


@pytest.mark.usefixtures("impatient")
@pytest.mark.compiles
@pytest.mark.slow
def test_a_scheduler_that_is_lost_midway_is_named_and_the_run_resumes(after_first_batch):
    with local_cluster(1) as cluster:
        after_first_batch(cluster.close)
        with pytest.raises(ConnectionError, match="is gone"):
            sim.compare(*FLEETS, plays=24_000, seed=3, scheduler=cluster.scheduler_address)
    assert sim.compare(*FLEETS, plays=24_000, seed=3).meta["plays"] == 24_000


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("listens", [False, True])
def test_an_address_where_no_scheduler_answers_is_refused(listens):
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        if listens:
            own.listen()
        with pytest.raises(sim.InputError, match="No Dask scheduler answers at '127"):
            sim.compare(*FLEETS, scheduler=f"127.0.0.1:{own.getsockname()[1]}")


@pytest.mark.usefixtures("impatient")
def test_a_scheduler_without_workers_is_refused():
    hint = f"has no workers. Start one: dask worker tcp://.* {LOOPBACK}$"
    with local_cluster(0) as cluster, pytest.raises(sim.InputError, match=hint):
        sim.compare(*FLEETS, scheduler=cluster.scheduler_address)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"scheduler": " "}, "takes an address"),
        ({"scheduler": "127.0.0.1:port"}, "No Dask scheduler"),
        ({"scheduler": "127.0.0.1:port", "jobs": 2}, "Give one of them"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(sim.InputError, match=message):
        sim.compare(*FLEETS, **options)


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(sim.InputError, match="dask extra"):
        sim.compare(*FLEETS, scheduler="127.0.0.1:port")
