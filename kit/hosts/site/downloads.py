"""What the site takes from registries: pinned, checked by hash, and kept for the next build."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPException
from pathlib import Path
from typing import Final, NamedTuple
from urllib.request import urlopen

from kit.storage.files import write_whole
from kit.words.messages import say

_LARGEST: Final = 2**28
_PATIENCE_SECONDS: Final = 60
_NEWS_SECONDS: Final = 10


class Pin(NamedTuple):
    """A wheel from PyPI, or a tarball from npm. `platform` is that of the wheel."""

    name: str
    version: str
    file: str
    sha256: str
    platform: str = "any"

    @property
    def module(self) -> str:
        return self.name.removesuffix("-py").replace("-", "_")


PYODIDE: Final = Pin(
    "pyodide", "314.0.8", "pyodide-314.0.8.tgz", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
_PYTHON: Final = "3.14"
# The first view needs these. MarkupSafe has no pure wheel, but does without the compiled part of any other.
FIRST_WHEELS: Final = (
    Pin(
        *("lazy-loader", "0.6", "lazy_loader-0.6-py3-none-any.whl"),
        "77253be3391b06124a0e16105bd663b6c54470af1a9ca8e1cf026f38d58ed056",
    ),
    Pin(
        *("markupsafe", "3.0.4", "markupsafe-3.0.4-cp314-cp314-musllinux_1_2_x86_64.whl"),
        "0d9c47709875fdb321452056622e930c52afbc07a7d780762fbb8b4d91ce6fa4",
        platform="musllinux_1_2_x86_64",
    ),
    Pin(
        *("webencodings", "0.6.1", "webencodings-0.6.1-py3-none-any.whl"),
        "7fab6269c8bf237c657876b52058ccb182e861518d1c695c1a9aaa8c1c105d5b",
    ),
)
# The browser loads each of these when it is first used.
LATER_WHEELS: Final = (
    Pin(
        *("networkx", "3.7", "networkx-3.7-py3-none-any.whl"),
        "e3fd2c13a7814cee3746340d8d7f8598a67f16a58bf47fb7f8793fab6efca1b0",
    ),
    Pin(
        *("segno", "1.6.6", "segno-1.6.6-py3-none-any.whl"),
        "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7",
    ),
    Pin(
        *("markdown-it-py", "4.4.0", "markdown_it_py-4.4.0-py3-none-any.whl"),
        "54aabf22be5c222fb6267aa11bed4c616658c7cee1ba0dc9bd87a1e3258395ad",
    ),
    Pin(
        *("mdurl", "0.1.2", "mdurl-0.1.2-py3-none-any.whl"),
        "84008a41e51615a49fc9966191ff91509e3c40b939176e643fd50a5c2196b8f8",
    ),
)


class Downloads:
    """`say` hears each step."""

    def __init__(self, cache: Path, say: Callable[[str], None]) -> None:
        self.cache, self.say = cache, say

    def get(self, pin: Pin) -> bytes:
        """The pinned file. An OSError says what is missing, and how to supply it."""
        kept = self.cache / pin.file
        if kept.is_file() and _matches(data := kept.read_bytes(), pin):
            return data
        registry, fetch = ("PyPI", _from_pip) if pin.file.endswith(".whl") else ("npm", _from_npm)
        package = f"{pin.name} {pin.version}"
        advice = say(
            "Check the network and your settings for {registry}, or put {file} in {folder}.",
            registry=registry,
            file=pin.file,
            folder=self.cache,
        )
        try:
            with self.step(say("Fetching {package} from {registry}…", package=package, registry=registry)):
                data = fetch(pin)
        except (OSError, HTTPException, ValueError) as error:
            fault = say("{package} could not be fetched ({reason}).", package=package, reason=error)
            raise OSError(f"{fault} {advice}") from None
        if not _matches(data, pin):
            fault = say("The {file} that was sent has the wrong hash, so it was not used.", file=pin.file)
            raise OSError(f"{fault} {advice}")
        self.cache.mkdir(parents=True, exist_ok=True)
        write_whole(kept, data)
        return data

    @contextmanager
    def step(self, words: str) -> Iterator[None]:
        """Say what is being done, and now and then that it still is."""
        start, ended = time.monotonic(), threading.Event()

        def reassure() -> None:
            while not ended.wait(_NEWS_SECONDS):
                self.say("  " + say("still at it, after {seconds} s", seconds=round(time.monotonic() - start)))

        self.say(words)
        threading.Thread(target=reassure, daemon=True).start()
        try:
            yield
        finally:
            ended.set()


def _matches(data: bytes, pin: Pin) -> bool:
    return hashlib.sha256(data).hexdigest() == pin.sha256


def _from_client(pin: Pin, command: list[str], destination_option: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run([*command, destination_option, scratch], capture_output=True, text=True, errors="replace")
        if not (file := Path(scratch, pin.file)).is_file():
            lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
            errors = [line for line in lines if "error" in line.lower()] or lines[-1:]
            raise OSError("; ".join(errors[:2]) or say("no such file was sent"))
        return file.read_bytes()


def _from_pip(pin: Pin) -> bytes:
    options = ["--no-deps", "--only-binary=:all:", f"--python-version={_PYTHON}", f"--platform={pin.platform}"]
    return _from_client(pin, [sys.executable, "-m", "pip", "download", *options, f"{pin.name}=={pin.version}"], "-d")


def _from_npm(pin: Pin) -> bytes:
    """Only npm reads `.npmrc`. Without it, a mirror is named in `npm_config_registry`."""
    if npm := shutil.which("npm"):
        return _from_client(pin, [npm, "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"], "--pack-destination")
    registry = os.environ.get("npm_config_registry") or "https://registry.npmjs.org"  # noqa: SIM112
    with urlopen(f"{registry.rstrip('/')}/{pin.name}/-/{pin.file}", timeout=_PATIENCE_SECONDS) as response:
        return bytes(response.read(_LARGEST))
