"""The site's files, made in memory."""

import gzip
import hashlib
import io
import json
import re
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import Final

import resvg_py

from kit.hosts.site.downloads import FIRST_WHEELS, LATER_WHEELS, PYODIDE, Downloads
from kit.hosts.site.first_page import STATIC, first_page
from kit.hosts.widget import page_script
from kit.words.messages import say

Files = dict[str, bytes]

_KIT: Final = Path(__file__).parents[2]
_NOT_FOR_BROWSERS: Final = re.compile(
    r"(^|/)(__pycache__|tests|\.[^/]*)/|(\.so|/)$|^kit/(notebooks|hosts/site/static|hosts/page_parts)/|\.po$"
)
# A third of the standard library, which every start would unpack: tools for developers, servers and old code pages.
_UNUSED: Final = re.compile(
    r"(unittest|doctest|pydoc|pdb|bdb|_pyrepl|_pyio|_pydatetime|pickletools|optparse|multiprocessing|xmlrpc|wsgiref"
    r"|mailbox|imaplib|smtplib)\b|encodings/(?!cp437|cp125|utf_|ascii|latin_1|idna|punycode|\w*escape|aliases|__init__)"
)
# Importing makes many objects and little garbage, so it is quicker with fewer collections.
_SETTINGS: Final = b"import gc, sys\nsys.dont_write_bytecode = False\ngc.set_threshold(50_000)\n"
_NOT_MODULES: Final = ("offline.js", "language.js", "mending.js")
_ICON_SIZES: Final = (180, 192, 512)
_NOTICE: Final = f"""This site carries Pyodide {PYODIDE.version} (Mozilla Public License 2.0), whose source is at
https://github.com/pyodide/pyodide, and with it CPython (Python Software Foundation License).
Each Python library's licence is in its archive. Atlantis kit is under the MIT License.
"""


def site_files(downloads: Downloads, engine: bytes | None) -> Files:
    """Every file by its path. The same kit gives the same bytes, so a rebuild makes no browser fetch anything."""
    python = _python(downloads.get(PYODIDE))
    first = {name: data for pin in FIRST_WHEELS for name, data in _unzipped(downloads.get(pin)).items()}
    later = {pin.module: _unzipped(downloads.get(pin)) for pin in LATER_WHEELS}
    downloads.say(say("Packing the kit…"))
    scripts = {file.name: file.read_bytes() for file in STATIC.glob("*.js") if file.name not in _NOT_MODULES}
    app = scripts | _icons() | {"page.js": page_script().encode(), "kit.bin": _bundle(kit_files() | first)}
    groups = {"python": python, "app": app} | {name: {f"{name}.bin": _bundle(each)} for name, each in later.items()}
    if engine:
        groups["engine"] = {"engine.wasm": engine}
    folders = {group: f"{group}-{_digest(files)}" for group, files in groups.items()}
    paths = {name: f"{folders[group]}/{name}" for group, files in groups.items() for name in files}
    files = {paths[name]: data for group in groups.values() for name, data in group.items()}
    settings = {
        "version": _digest(files),
        "paths": paths,
        "sizes": {name: len(files[path]) for name, path in paths.items()},
        "later": list(later),
    }
    files["index.html"] = first_page(settings, paths)
    files["manifest.json"] = _manifest(paths)
    worker = Template((STATIC / "offline.js").read_text(encoding="utf-8"))
    sizes = json.dumps({name: len(files[name]) for name in sorted(files)})
    files["offline.js"] = worker.safe_substitute(VERSION=_digest(files), SIZES=sizes).encode()
    return files | {"licences.txt": _NOTICE.encode()}


def _python(tarball: bytes) -> Files:
    """Plain file servers compress nothing, and some do not know `.mjs` for a script."""
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        files = {Path(each.name).name: file.read() for each in archive if (file := archive.extractfile(each))}
    library = {name: data for name, data in _unzipped(files["python_stdlib.zip"]).items() if not _UNUSED.match(name)}
    return {
        "pyodide.js": files["pyodide.mjs"],
        "pyodide.asm.js": files["pyodide.asm.mjs"],
        "python.bin": gzip.compress(files["pyodide.asm.wasm"], 6, mtime=0),
        "stdlib.bin": _bundle(library | {"sitecustomize.py": _SETTINGS}),
        "lock.json": json.dumps({"info": json.loads(files["pyodide-lock.json"])["info"], "packages": {}}).encode(),
    }


def kit_files() -> Files:
    named = {f"kit/{file.relative_to(_KIT).as_posix()}": file for file in _KIT.rglob("*") if file.is_file()}
    return {name: file.read_bytes() for name, file in named.items() if not _NOT_FOR_BROWSERS.search(name)}


def _unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not _NOT_FOR_BROWSERS.search(name)}


def _bundle(files: Files) -> bytes:
    """For a script to unpack: a line that lists names and sizes, then the contents."""
    names = sorted(files)
    listing = json.dumps([(name, len(files[name])) for name in names]).encode()
    return gzip.compress(b"".join([listing, b"\n", *map(files.__getitem__, names)]), 6, mtime=0)


def _digest(files: Files) -> str:
    listing = [(name, hashlib.sha256(files[name]).hexdigest()) for name in sorted(files)]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:10]


def _icons() -> Files:
    svg = (STATIC / "icon.svg").read_text(encoding="utf-8")
    return {f"icon-{size}.png": bytes(resvg_py.svg_to_bytes(svg_string=svg, width=size)) for size in _ICON_SIZES}


def _manifest(paths: Mapping[str, str]) -> bytes:
    icons = [
        {"src": paths[f"icon-{size}.png"], "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in _ICON_SIZES[1:]
    ]
    names = {"name": "Atlantis kit", "short_name": "Atlantis"}
    look = {"display": "standalone", "background_color": "#ffffff", "theme_color": "#1a63c7", "icons": icons}
    return json.dumps({**names, "start_url": "./", "scope": "./", **look}, indent=1).encode()
