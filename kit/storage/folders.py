"""Where the kit keeps things between runs, such as lesson progress and games to recover."""

import os
from pathlib import Path


def kept_folder() -> Path:
    """`.atlantis` in the folder that the kernel runs in, unless ATLANTIS_HOME names another. It may not exist yet."""
    return Path(os.environ.get("ATLANTIS_HOME") or ".atlantis")
