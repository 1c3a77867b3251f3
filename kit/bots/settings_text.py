"""Bots and rules as they are written in a table of results or on the command line. Nothing is run."""

import ast
import inspect
from typing import Any

from kit.rules.settings import Rules
from kit.words.arguments import one_of
from kit.words.grammar import quoted

# The longest rules, with both tables, a layout and the wings, take about 1,300 characters.
_LONGEST = 2_000


def written_settings(text: str, example: str) -> dict[str, Any]:
    """The keywords of what looks like a call."""
    source = text.strip().lower().replace("true", "True").replace("false", "False")
    try:
        call = ast.parse(source if len(source) <= _LONGEST else "", mode="eval").body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and not call.args:
            return {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in call.keywords}
    except (SyntaxError, ValueError, TypeError, RecursionError):
        pass
    raise ValueError(f"{quoted(text)} cannot be read. Write settings as in '{example}'.")


def written_rules(text: str, others: Rules | None = None) -> Rules:
    """The reverse of `repr(rules)`. What the text leaves out is as in `others`, or as published."""
    settings, known = written_settings(text, "spaces=30, hands=[5, 5]"), inspect.signature(Rules).parameters
    changes = {one_of(name, "a setting of the rules", known): value for name, value in settings.items()}
    return Rules(**changes) if others is None else others.replace(**changes)
