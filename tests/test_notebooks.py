import os
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_the_notebooks_are_kept_without_outputs():
    assert NOTEBOOKS
    for path in NOTEBOOKS:
        assert not any(cell.outputs for cell in code_cells(nbformat.read(path, 4))), path.name


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
@pytest.mark.compiles
@pytest.mark.slow
def test_a_notebook_shows_a_page_and_a_figure_and_leaves_no_files(path, tmp_path, monkeypatch):
    working, scratch = tmp_path / "working", tmp_path / "scratch"
    working.mkdir()
    scratch.mkdir()
    # The kernel is this Python, with this checkout's `sim` and none of the developer's settings.
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    for name in ("TMPDIR", "IPYTHONDIR", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(name, str(scratch))
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_code_cell("print(sim.__file__, end='')"))

    NotebookClient(notebook, timeout=600).execute(cwd=working)

    *outputs, imported = (output for cell in code_cells(notebook) for output in cell.outputs)
    shown = [output.get("data", {}) for output in outputs]
    assert Path(imported.text).is_relative_to(ROOT / "sim")
    assert any('class="blipsim"' in each.get("text/html", "") for each in shown)
    assert any("image/png" in each for each in shown)
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert list(working.iterdir()) == []
