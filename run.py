"""Set the kit up inside this folder and start it. All it needs is Python 3.11 or newer.

python run.py [OPTIONS]        open JupyterLab at the first notebook
python run.py test [OPTIONS]   run the quick tests, or with --all every one
python run.py notebooks        refresh the notebooks' saved outputs
python run.py benchmark NAME   run one of benchmarks/
python run.py translate [CODE] extract the messages and compile the catalogues; CODE starts a new language
python run.py COMMAND ...      any `atlantis` command, such as app, site, show or simulate
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
OLDEST_PYTHON = (3, 11)


def find_uv() -> Path:
    """A copy of uv kept in the checkout, so that nothing is installed on the machine itself."""
    scripts, suffix = (TOOLS / "Scripts", ".exe") if os.name == "nt" else (TOOLS / "bin", "")
    uv = scripts / f"uv{suffix}"
    if not uv.exists():
        print("Installing uv, which will install the rest...", flush=True)
        subprocess.run([sys.executable, "-m", "venv", TOOLS], check=True)
        subprocess.run([scripts / f"python{suffix}", "-m", "pip", "install", "uv>=0.8"], check=True)
    return uv


def test_arguments(given: list[str]) -> list[str]:
    """The quick tests, shared among the cores, unless particular tests are asked for."""
    if any(word.startswith(("-k", "-m")) or (ROOT / word.partition("::")[0]).exists() for word in given):
        return [word for word in given if word != "--all"]
    chosen = [] if "--all" in given else ["-m", "not thorough"]
    shared = ["--numprocesses", "auto", "--maxprocesses", "4", "--dist", "loadfile"]
    return [*chosen, *shared, *(word for word in given if word != "--all")]


def uv_arguments(arguments: list[str]) -> list[str]:
    first, *rest = arguments or [""]
    if first == "test":
        return ["--directory", str(ROOT), "pytest", *test_arguments(rest)]
    if first == "notebooks":
        return ["--directory", str(ROOT), "python", "-m", "tools.refresh_notebooks", *rest]
    if first == "translate":
        return ["--directory", str(ROOT), "python", "-m", "tools.catalogues", *rest]
    if first == "benchmark" and rest:
        return ["--directory", str(ROOT), "--group", "benchmarks", "python", "-m", f"benchmarks.{rest[0]}", *rest[1:]]
    return ["--no-dev", "atlantis", *arguments]


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("The kit needs Python 3.11 or newer: see https://www.python.org/downloads/")
    try:
        uv = find_uv()
    except subprocess.CalledProcessError:
        sys.exit("uv could not be installed (see above). Check the network, and that Python has its venv module.")
    environment = {key: value for key, value in os.environ.items() if key != "VIRTUAL_ENV"}
    environment["ATLANTIS_NOTEBOOKS"] = str(ROOT / "notebooks")
    command = [str(uv), "run", "--frozen", "--project", str(ROOT), "--python", sys.executable]
    command += uv_arguments(sys.argv[1:])
    if os.name != "nt":
        os.execve(uv, command, environment)  # Becoming uv means that stopping this process stops Jupyter.
    process = subprocess.Popen(command, env=environment)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue  # Ctrl-C reaches the child too, and Jupyter asks before it stops.


if __name__ == "__main__":
    sys.exit(main())
