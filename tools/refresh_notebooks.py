"""Run notebooks and keep their outputs in a form that reads well without a kernel."""

import argparse
import os
import re
import shutil
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
WIDGET = "application/vnd.jupyter.widget-view+json"


def executed(path: Path, *, deals: int | None = None) -> NotebookNode:
    """The notebook, run from the top in a scratch folder. `deals` takes the place of its own `DEALS`."""
    notebook: NotebookNode = nbformat.read(path, as_version=4)
    for cell in notebook.cells if deals else ():
        cell.source = re.sub(r"(?m)^DEALS = [\d_]+", f"DEALS = {deals}", cell.source)
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(path.parent, Path(scratch) / "notebooks")
        client = NotebookClient(notebook, timeout=600, record_timing=False)
        # Standing in for an Output widget, as under `interact`, nbclient writes to the socket that it is waiting on,
        # and can then miss the reply until the timeout. Without that, the widget's output is the cell's own.
        client.widget_registry = {}
        client.execute(cwd=str(folder), env=os.environ | {"ATLANTIS_HOME": str(Path(scratch) / "kept")})
    notebook.metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
        **{key: notebook.metadata[key] for key in ("title",) if key in notebook.metadata},
    }
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if _keep_still(output)]
    return notebook


def _keep_still(output: NotebookNode) -> bool:
    """A saved widget has no kernel to talk to: leave its still picture, or nothing if it has none."""
    data = output.get("data", {})
    return data.pop(WIDGET, None) is None or "text/html" in data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="by default, all of them")
    for path in parser.parse_args().notebooks or sorted(NOTEBOOKS.glob("*.ipynb")):
        print(f"Running {path.name}", flush=True)
        nbformat.write(executed(path), path)


if __name__ == "__main__":
    main()
