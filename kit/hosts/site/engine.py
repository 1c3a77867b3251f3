"""The compiled engine, as the site carries it: WebAssembly, which is kept for the next build."""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Final

from kit.hosts.site.downloads import Downloads
from kit.storage.files import write_whole
from kit.words.messages import say

_KIT: Final = Path(__file__).parents[2]
_SOURCES: Final = (
    *("bots/compiled/*.py", "bots/engine.py", "bots/arrays.py", "rules/chance.py"),
    *("hosts/site/engine*.py", "hosts/site/browser/engine.py"),
)
_COMPILERS: Final = ("numba", "llvmlite")
# Left to itself, numba would fit its code to this processor and to 64-bit pointers.
_PORTABLE: Final = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
# All that `static/engine.js` gives the module.
_SUPPLIED: Final = {"__linear_memory", "__stack_pointer", "__indirect_function_table"}
_CHECKSUM_SIZE: Final = hashlib.sha256().digest_size


class EngineMissing(Exception):
    """Says why the engine could not be built. The rest of the site still is."""


def build_engine(downloads: Downloads) -> bytes:
    """The engine as a WebAssembly module, which `static/engine.js` loads before the first job."""
    kept = downloads.cache / f"engine-{_fingerprint()}.bin"
    with suppress(OSError):
        data = kept.read_bytes()
        if data[:_CHECKSUM_SIZE] == hashlib.sha256(module := data[_CHECKSUM_SIZE:]).digest():
            return module
    with downloads.step(say("Compiling the engine for browsers. This takes under a minute, once…")):
        module = _compiled()
    if lacking := sorted(_imports(module) - _SUPPLIED):
        raise _missing(say("It calls functions that browsers lack: {names}.", names=", ".join(lacking)))
    with suppress(OSError):  # Keeping it only saves time.
        downloads.cache.mkdir(parents=True, exist_ok=True)
        for stale in downloads.cache.glob("engine-*.bin"):
            stale.unlink()
        write_whole(kept, hashlib.sha256(module).digest() + module)
    return module


def _version(package: str) -> str:
    try:
        return f"{package} {metadata.version(package)}"
    except metadata.PackageNotFoundError:
        return package


def _fingerprint() -> str:
    sources = [file.read_bytes() for pattern in _SOURCES for file in sorted(_KIT.glob(pattern))]
    return hashlib.sha256(repr((sources, *map(_version, _COMPILERS))).encode()).hexdigest()[:16]


def _compiled() -> bytes:
    """The user's own settings for numba are left out, since some would switch it off."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")} | _PORTABLE
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "engine.wasm")
        command = [sys.executable, "-m", "kit.hosts.site.engine_compiler", str(file)]
        try:
            done = subprocess.run(
                command, cwd=_KIT.parent, env=environment, capture_output=True, text=True, errors="replace"
            )
        except OSError as error:
            raise _missing(str(error)) from None
        if done.returncode:
            errors = re.findall(r"(?m)^(?:[\w.]*(?:Error|Exception)|LLVM ERROR): .*", done.stderr)
            raise _missing(
                errors[-1] if errors else say("The compiler stopped with status {code}.", code=done.returncode)
            )
        return file.read_bytes()


def _imports(module: bytes) -> set[str]:
    """Each is written as the length and letters of `env`, and then of its name."""
    return {name[: length[0]].decode() for length, name in re.findall(rb"(?s)\x03env(?=(.)(\w+))", module)}


def _missing(cause: str) -> EngineMissing:
    compilers = ", ".join(map(_version, _COMPILERS))
    advice = say("`python run.py site FOLDER` builds it with the versions that were tested.")
    return EngineMissing(
        "\n".join([say("Compiling with {compilers} failed:", compilers=compilers), f"  {cause}", advice])
    )
