"""Check an installed kit as its user meets it. Run it with the Python of that environment, and -I.

With --site it also builds the site, which takes half a minute.
"""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import kit

ATLANTIS = str(Path(sys.executable).parent / "atlantis")
SOURCE = Path(__file__).resolve().parent.parent


def status(url: str) -> int:
    try:
        with urllib.request.urlopen(url, timeout=10) as response:
            return response.status
    except urllib.error.HTTPError as error:
        return error.code
    except OSError:
        return 0


def check_lab(folder: Path) -> None:
    """`atlantis` copies the notebooks but never over an edited one, and serves them behind a token."""
    first, second, *_ = names = sorted(path.name for path in (SOURCE / "notebooks").glob("*.ipynb"))
    (folder / second).write_text("my own work")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token, url = secrets.token_hex(16), f"http://127.0.0.1:{port}/api/contents/{first}"
    server = subprocess.Popen(
        [ATLANTIS, "--no-browser", "--ip=127.0.0.1", f"--port={port}", "--log-level=ERROR"],
        cwd=folder,
        env=os.environ | {"JUPYTER_TOKEN": token},
        stdout=subprocess.DEVNULL,
    )
    try:
        deadline = time.monotonic() + 120
        while not status(url) and server.poll() is None and time.monotonic() < deadline:
            time.sleep(0.5)
        assert (status(url), status(f"{url}?token={token}")) == (403, 200)
    finally:
        server.terminate()
        server.wait()
    assert sorted(path.name for path in folder.glob("*.ipynb")) == names
    assert (folder / second).read_text() == "my own work"
    NotebookClient(nbformat.read(folder / first, as_version=4)).execute(cwd=str(folder))


def check_commands(folder: Path) -> None:
    def atlantis(*words: str) -> str:
        return subprocess.run([ATLANTIS, *words], cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout

    assert json.loads(atlantis("route", "ships", "A", "--to", "17", "--json"))["cost"] == 4
    atlantis("show", "ships", "-o", "board.png")
    assert (folder / "board.png").read_bytes().startswith(b"\x89PNG")


def check_site(folder: Path) -> None:
    """The site is made of the installed package, so that must hold every file of the checkout's."""
    listing = subprocess.run(["git", "ls-files", "kit"], cwd=SOURCE, check=True, stdout=subprocess.PIPE, text=True)
    installed = Path(kit.__file__).parent.parent
    assert [name for name in listing.stdout.splitlines() if not (installed / name).is_file()] == []
    subprocess.run([ATLANTIS, "site", "site"], cwd=folder, check=True)
    assert (folder / "site" / "index.html").is_file()


if __name__ == "__main__":
    assert SOURCE not in Path(kit.__file__).parents, "This is the checkout, not an installed kit."
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ATLANTIS_HOME"] = str(Path(scratch) / ".atlantis")
        check_lab(Path(scratch))
        check_commands(Path(scratch))
        if "--site" in sys.argv:
            check_site(Path(scratch))
    print(f"The kit works as installed, on Python {sys.version.split()[0]}.")
