"""`python -m kit` is the `atlantis` command."""

import sys

from kit.cli import main

if __name__ == "__main__":
    sys.exit(main())
