"""Every notebook runs from the top, what is committed reads well without a kernel, and none of its numbers is stale."""

import re

import nbformat
import pytest
from nbconvert import HTMLExporter

from tools import notebook_claims
from tools.refresh_notebooks import FEW_DEALS, NOTEBOOKS, WIDGET, digest, executed, is_long, shown, stale_prose

PATHS = sorted(NOTEBOOKS.glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
REFRESH = "Refresh it: python run.py notebooks"


def saved(path):
    return nbformat.read(path, as_version=4)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def code(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")


@pytest.mark.parametrize(
    "path",
    [PATHS[0], *(pytest.param(path, marks=pytest.mark.thorough) for path in PATHS[1:])],
    ids=lambda path: path.stem,
)
def test_it_runs_cleanly_and_shows_what_was_saved(path):
    kept, fresh = saved(path), executed(path, deals=FEW_DEALS)
    assert not [output.text for output in outputs(fresh) if output.get("name") == "stderr"]
    if is_long(kept):
        assert kept.metadata.get("digests") == {"saved": digest(kept), "short": digest(fresh)}, REFRESH
    else:
        for old, new in zip(kept.cells, fresh.cells, strict=True):
            assert (shown(old), old.metadata.get("values")) == (shown(new), new.metadata.get("values")), REFRESH


@each_notebook
def test_its_prose_says_what_its_code_gave(path):
    assert stale_prose(saved(path)) == []


@each_notebook
def test_its_saved_form_needs_no_kernel(path):
    notebook = saved(path)
    assert "Run All Cells" in notebook.cells[0].source
    assert outputs(notebook)
    assert "widgets" not in notebook.metadata
    for output in outputs(notebook):
        assert output.output_type != "error"
        assert not {WIDGET, "image/svg+xml"} & set(output.get("data", {}))
        assert "<svg" not in output.get("data", {}).get("text/html", ""), "Viewers strip inline SVG."
    for cell in notebook.cells:
        for link in re.findall(r"\]\(([^):#]+)\)", cell.source) if cell.cell_type == "markdown" else []:
            assert link in [each.name for each in NOTEBOOKS.iterdir()], "Only the notebooks travel with the wheel."
    page, _ = HTMLExporter(template_name="basic").from_notebook_node(notebook)
    assert "&lt;!--" not in page, "A comment that checks the prose shows as text."


@pytest.mark.parametrize("library", ["nx", "plt", "widgets"])
def test_each_library_is_used_in_three_notebooks(library):
    assert sum(len(re.findall(rf"\b{library}\.\w+", code(saved(path)))) >= 2 for path in PATHS) >= 3


@pytest.mark.parametrize(
    ("prose", "value", "is_sound"),
    [
        ("It costs 4<!-- x -->.", 4, True),
        ("It costs 4<!-- x -->.", 5, False),
        ("It loses −7.5<!-- x -->.", -7.46, True),
        ("It loses −7.5<!-- x -->.", -7.4, False),
        ("It wins 27%<!-- x -->.", 0.274, True),
        ("It wins 27%<!-- x -->.", 0.276, False),
        ("Play `A ring`<!-- x -->.", "A ring", True),
        ("Play `A ring`<!-- x -->.", "B ring", False),
        ("It peaks early.<!-- holds: x -->", True, True),
        ("It peaks early.<!-- holds: x -->", False, False),
        ("It costs 4.", 4, False),
        ("It costs 4 <!-- x -->.", 4, False),
        ("## 2. Space 17, as in `to=9`\n<!-- given: 17 -->", None, True),
    ],
)
def test_a_stale_or_unsourced_number_is_a_fault(prose, value, is_sound):
    assert (notebook_claims.faults(prose, {"x": value}) == []) == is_sound
