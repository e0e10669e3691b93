import pytest


@pytest.fixture
def dice(monkeypatch):
    """The faces of the next D6s, red and white dice included. All must be used."""
    script = []
    monkeypatch.setattr("sim.engine.rolls.below", lambda *_: script.pop(0) - 1)
    yield script
    assert script == []
