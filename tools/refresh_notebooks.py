"""Run notebooks, keep their outputs in a form that reads well without a kernel, and say which prose has gone stale."""

import argparse
import base64
import hashlib
import html
import json
import os
import re
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from PIL import Image

from tools import notebook_claims

ROOT = Path(__file__).parent.parent
NOTEBOOKS = ROOT / "notebooks"
WIDGET = "application/vnd.jupyter.widget-view+json"
# A notebook that sets DEALS takes minutes, so the tests run it with this many.
FEW_DEALS = 120
_DEALS = re.compile(r"^DEALS = [\d_]+", re.M)
_IMAGE = re.compile(r'<img alt="([^"]*)"[^>]*src="data:image/(png|svg\+xml);base64,([^"]*)">')
_REPORT = "__import__('tools.notebook_kernel').notebook_kernel.report({!r}, globals())"


def executed(path: Path, *, deals: int | None = None) -> NotebookNode:
    """The notebook, run from the top in a scratch folder. `deals` takes the place of its own `DEALS`.

    A cell of prose gets, as its `values`, those of the expressions that it quotes.
    """
    notebook: NotebookNode = nbformat.read(path, as_version=4)
    cells, is_cut_short = notebook.cells, deals and is_long(notebook)
    for cell in cells if deals else ():
        cell.source = _DEALS.sub(f"DEALS = {deals}", cell.source)
    quoted = [notebook_claims.expressions(cell.source) if cell.cell_type == "markdown" else [] for cell in cells]
    notebook.cells = [
        nbformat.v4.new_code_cell(_REPORT.format(expressions)) if expressions and not is_cut_short else cell
        for cell, expressions in zip(cells, quoted, strict=True)
    ]
    _run(notebook, path.parent)
    for cell, ran in zip(cells, notebook.cells, strict=True):
        cell.metadata.pop("values", None)
        if ran is not cell:
            cell.metadata["values"] = json.loads("".join(each.text for each in ran.outputs if each.name == "stdout"))
    notebook.cells = cells
    notebook.metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
        **{key: notebook.metadata[key] for key in ("title",) if key in notebook.metadata},
    }
    for count, cell in enumerate((cell for cell in cells if cell.cell_type == "code"), 1):
        cell.outputs = [output for output in cell.outputs if _keep_still(output)]
        if "@widgets.interact" in cell.source:  # Its controls arrive after its first output, but stand above it.
            cell.outputs = cell.outputs[-1:] + cell.outputs[:-1]
        for counted in (cell, *(output for output in cell.outputs if "execution_count" in output)):
            counted.execution_count = count
    return notebook


def _run(notebook: NotebookNode, beside: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(beside, Path(scratch) / "notebooks")
        options = ["--ext=tools.notebook_kernel", "--HistoryManager.enabled=False"]
        client = NotebookClient(notebook, timeout=900, record_timing=False, coalesce_streams=True)
        client.extra_arguments = options
        # Standing in for an Output widget, as under `interact`, nbclient writes to the socket that it is waiting on,
        # and can then miss the reply until the timeout. Without that, the widget's output is the cell's own.
        client.widget_registry = {}
        settings = {"ATLANTIS_HOME": str(Path(scratch) / "kept"), "PYTHONPATH": str(ROOT)}
        client.execute(cwd=str(folder), env=os.environ | settings)


def _keep_still(output: NotebookNode) -> bool:
    """A saved widget has no kernel to talk to: leave its still picture, or nothing if it has none."""
    data = output.get("data", {})
    if data.pop(WIDGET, None) is None:
        return True
    data["text/plain"] = "Run this cell to use the widget."
    return bool(data.get("text/html"))


def is_long(notebook: NotebookNode) -> bool:
    return any(_DEALS.search(cell.source) for cell in notebook.cells)


def _png_words(encoded: str) -> str:
    return str(Image.open(BytesIO(base64.b64decode(encoded))).info.get("Description", "a picture"))


def _html_words(markup: str) -> str:
    def pictured(image: re.Match[str]) -> str:
        alt, kind, encoded = image.groups()
        return f" {alt} {_png_words(encoded) if kind == 'png' else base64.b64decode(encoded).decode()} "

    return html.unescape(re.sub(r"<style.*?</style>|<[^>]*>", " ", _IMAGE.sub(pictured, markup), flags=re.S))


def shown(cell: NotebookNode) -> str:
    """All the words and numbers that a cell shows, those in its pictures too."""
    parts = []
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        if "text/html" in data:
            parts.append(_html_words(data["text/html"]))
        elif "image/png" in data:
            parts.append(_png_words(data["image/png"]))
        else:
            parts.append(data.get("text/markdown") or data.get("text/plain") or output.get("text", ""))
    return " ".join(" ".join(parts).split())


def digest(notebook: NotebookNode) -> str:
    """Of its code, of all that it shows, and of the values that its prose quotes."""
    code = [(cell.source, shown(cell)) for cell in notebook.cells if cell.cell_type == "code"]
    values = [cell.metadata["values"] for cell in notebook.cells if "values" in cell.metadata]
    return hashlib.sha256(json.dumps([code, values], sort_keys=True).encode()).hexdigest()[:16]


def stale_prose(notebook: NotebookNode) -> list[str]:
    return [
        f"Cell {number}: {fault}"
        for number, cell in enumerate(notebook.cells, 1)
        if cell.cell_type == "markdown"
        for fault in notebook_claims.faults(cell.source, cell.metadata.get("values", {}))
    ]


def refresh(path: Path) -> list[str]:
    """A long notebook also keeps the digest of a short run. While that run is unchanged, so is the long one."""
    notebook = executed(path)
    if is_long(notebook):
        notebook.metadata["digests"] = {"saved": digest(notebook), "short": digest(executed(path, deals=FEW_DEALS))}
    nbformat.write(notebook, path)
    return stale_prose(notebook)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="by default, all of them")
    faults = []
    for path in parser.parse_args().notebooks or sorted(NOTEBOOKS.glob("*.ipynb")):
        print(f"Running {path.name}", flush=True)
        faults += [f"{path.name}: {fault}" for fault in refresh(path)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
