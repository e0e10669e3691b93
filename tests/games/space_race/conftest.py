from types import SimpleNamespace

import pytest


@pytest.fixture
def luck(monkeypatch):
    """`throws` lists the seats that win them, and `flips` whether each is won. All must be used."""
    script = SimpleNamespace(throws=[], flips=[])
    rules = "sim.games.space_race.rules"
    monkeypatch.setattr(f"{rules}.combat.throw", lambda *_: script.throws.pop(0))
    monkeypatch.setattr(f"{rules}.harm.below", lambda *_: int(script.flips.pop(0)))
    yield script
    assert (script.throws, script.flips) == ([], [])
