"""The edits, which now live in the rules."""

from kit.rules.edits import *  # noqa: F403
from kit.rules.invariants import checked as checked
