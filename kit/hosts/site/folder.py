"""Putting a site into a folder, so that it is never half a site and nothing of the user's is overwritten."""

import json
import os
import secrets
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from kit.storage.files import write_whole
from kit.words.messages import say

# Lists what a build put at the top of the folder. The next build may replace that, and nothing else.
RECEIPT: Final = "atlantis-site.json"
_STAGING: Final = ".atlantis-site-"
_LAST: Final = ("index.html", "offline.js")


def _built_before(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / RECEIPT).read_bytes())["built"]) & set(os.listdir(folder))
    except (OSError, ValueError, LookupError, TypeError):
        return set()


def check_folder(folder: Path) -> None:
    """It must be new, empty but for hidden things such as `.git`, or an earlier build."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(say("{folder} is a file. Name a new or empty folder for the site.", folder=folder))
    if not folder.parent.is_dir():
        raise FileNotFoundError(
            say("There is no folder {folder}. Make it first, or choose another.", folder=folder.parent)
        )
    if folder.exists() and not _built_before(folder) and any(name[0] != "." for name in os.listdir(folder)):
        raise FileExistsError(
            say("{folder} holds other files, and no site built here. Name a new or empty folder.", folder=folder)
        )


def install(files: Mapping[str, bytes], folder: Path) -> None:
    """Subfolders are named after their contents, so an old site works until the new page takes its place."""
    check_folder(folder)
    is_new = not folder.exists()
    staging = (folder.parent if is_new else folder) / f"{_STAGING}{secrets.token_hex(4)}"
    built = {name.partition("/")[0] for name in files}
    try:
        for name, data in files.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(data)
        if is_new:
            _write_receipt(staging, built)
            staging.rename(folder)
        else:
            _replace(staging, folder, list(files), built)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _replace(staging: Path, folder: Path, names: list[str], built: set[str]) -> None:
    earlier = _built_before(folder)
    if clashes := sorted(built & set(os.listdir(folder)) - earlier):
        raise FileExistsError(
            say("{file} is not from an earlier build. Move it, or name another folder.", file=folder / clashes[0])
        )
    _write_receipt(folder, earlier | built)
    for name in sorted(names, key=lambda name: (name in _LAST, name)):
        (folder / name).parent.mkdir(exist_ok=True)
        (staging / name).replace(folder / name)
    for stale in (folder / name for name in earlier - built):
        if stale.is_dir() and not stale.is_symlink():
            shutil.rmtree(stale)
        else:
            stale.unlink()
    _write_receipt(folder, built)


def _write_receipt(folder: Path, built: set[str]) -> None:
    write_whole(folder / RECEIPT, json.dumps({"built": sorted(built)}, indent=1).encode())
