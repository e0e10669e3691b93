import pytest

from sim.runner import version


@pytest.mark.parametrize(
    ("name", "counts"),
    [("rules.py", True), ("boards.toml", True), ("profiles.csv", True), ("rules.pyc", False)],
)
def test_the_version_follows_the_source_and_the_packaged_data(tmp_path, monkeypatch, name, counts):
    monkeypatch.setattr(version, "_PACKAGE", tmp_path)
    uncached = version.code_version.__wrapped__
    file = tmp_path / "game" / name
    file.parent.mkdir()
    file.write_text("before")
    before = uncached()
    file.write_text("after")
    assert (uncached() != before) == counts
