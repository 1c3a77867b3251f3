"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from pathlib import Path


def write_whole(path: str | os.PathLike[str], data: bytes, *, overwrite: bool = True) -> None:
    """Write beside the target and rename, so that a failure leaves the old file as it was."""
    target = Path(path).expanduser().resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"There is no folder {target.parent}. Make it first, or choose another.")
    if target.is_dir():
        raise IsADirectoryError(f"{target} is a folder. Give a file name.")
    if not overwrite and target.exists():
        raise FileExistsError(f"{target.name} already exists. Choose another name, or allow overwriting.")
    partial = target.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
