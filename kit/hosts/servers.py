"""Starting JupyterLab and Voila for the `atlantis` command. Both keep their token and listen on this machine only."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from kit.storage.files import write_whole
from kit.storage.folders import kept_folder
from kit.words.messages import say

_PACKAGE = Path(__file__).parent.parent


def kit_notebooks() -> list[Path]:
    """Inside the package when it came from a wheel, and beside it in a checkout."""
    folder = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"
    return sorted(folder.glob("*.ipynb"))


def copy_notebooks(folder: Path) -> None:
    """Copy those that are not there yet. One that is there may hold the user's work, so it is left alone."""
    kept = []
    for notebook in kit_notebooks():
        target = folder / notebook.name
        if not target.exists():
            write_whole(target, notebook.read_bytes(), overwrite=False)
            print(say("Copied {name}", name=notebook.name))
        elif target.read_bytes() != notebook.read_bytes():
            kept.append(notebook.name)
    if kept:
        print(say("Kept your own {names}. Delete or rename one to get a fresh copy.", names=", ".join(kept)))


def lab(options: Sequence[str]) -> int:
    from jupyterlab.labapp import main

    # run.py names the checkout's own notebooks, which need no copy.
    folder = Path(os.environ.get("ATLANTIS_NOTEBOOKS") or Path.cwd())
    if "-h" not in options and "--help" not in options:
        copy_notebooks(folder)
    # Kernels run elsewhere, so what the app left in this folder is gathered now, and a relative path is made whole.
    kept = kept_folder()
    if os.environ.get("ATLANTIS_HOME"):
        os.environ["ATLANTIS_HOME"] = str(kept)
    os.chdir(folder)
    # Jupyter will not start as root unless told to, and in a container there is often no other user.
    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    first = kit_notebooks()[0].name
    main([f"--LabApp.default_url=/lab/tree/{first}", *as_root, *options])  # type: ignore[no-untyped-call]
    return 0


def app(options: Sequence[str]) -> int:
    import nbformat

    from kit.hosts.app_server import serve

    # Voila serves the notebook's whole folder, so that is an empty one. Games are saved where the user is.
    source = f"import os\nos.chdir({str(Path.cwd())!r})\nfrom kit.hosts.app import AppWidget\nAppWidget()"
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "Atlantis kit.ipynb"
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
        serve(path, options)
    return 0
