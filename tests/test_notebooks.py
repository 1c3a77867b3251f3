"""Every notebook runs from the top, and what is committed reads well without a kernel."""

import re

import nbformat
import pytest

from tools.refresh_notebooks import NOTEBOOKS, WIDGET, executed

pytestmark = pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def kinds(notebook):
    """For each code cell, the kinds of thing that it shows."""
    return [
        [sorted(output.data) for output in cell.outputs if "data" in output]
        for cell in notebook.cells
        if cell.cell_type == "code"
    ]


def test_it_runs_cleanly_and_shows_what_was_saved(path):
    fresh = executed(path, deals=120)  # Thousands would take minutes, and run the same code.
    assert not [output.text for output in outputs(fresh) if output.get("name") == "stderr"]
    assert kinds(fresh) == kinds(nbformat.read(path, as_version=4)), "Refresh it: python run.py notebooks"


def test_its_saved_form_needs_no_kernel(path):
    notebook = nbformat.read(path, as_version=4)
    assert "Run All Cells" in notebook.cells[0].source
    assert outputs(notebook)
    assert "widgets" not in notebook.metadata
    for output in outputs(notebook):
        assert output.output_type != "error"
        assert not {WIDGET, "image/svg+xml"} & set(output.get("data", {}))
    for cell in notebook.cells:
        for link in re.findall(r"\]\(([^):#]+)\)", cell.source) if cell.cell_type == "markdown" else []:
            assert link in [each.name for each in NOTEBOOKS.iterdir()], "Only the notebooks travel with the wheel."
