"""Bots and rules as they are written in a table of results or on the command line. Nothing is run."""

import ast
import inspect
from contextlib import suppress
from typing import Any

from kit.rules.gap_pieces import Piece
from kit.rules.settings import Rules
from kit.words.arguments import one_of
from kit.words.grammar import quoted

# The longest rules, with both tables, a layout, the wings and three pieces, take about 2,300 characters.
_LONGEST = 3_000


def written_settings(text: str, example: str) -> dict[str, Any]:
    """The keywords of what looks like a call."""
    source = text.strip().lower().replace("true", "True").replace("false", "False")
    try:
        call = ast.parse(source if len(source) <= _LONGEST else "", mode="eval").body
    except (SyntaxError, ValueError, RecursionError):
        call = None
    with suppress(_Unreadable):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and not call.args:
            return {str(keyword.arg): _value(keyword.value) for keyword in call.keywords}
    raise ValueError(f"{quoted(text)} cannot be read. Write settings as in '{example}'.")


class _Unreadable(Exception):
    pass


def _value(node: ast.expr) -> Any:
    """A literal, a Piece, or a list of those."""
    match node:
        case ast.List(items) | ast.Tuple(items):
            return tuple(map(_value, items))
        case ast.Call(ast.Name("piece") | ast.Attribute(attr="piece"), [name], keywords):
            known = list(inspect.signature(Piece).parameters)[1:]
            options = {one_of(each.arg, "an option of a piece", known): _value(each.value) for each in keywords}
            return Piece(_value(name), **options)
        case ast.Name("none"):
            return None
        case ast.Lambda():
            raise ValueError("A function cannot be read here. List its values, as in owner_pays=[0, 1, 1, 2, 2, 3, 3].")
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError, RecursionError):
        raise _Unreadable from None


def written_rules(text: str, others: Rules | None = None) -> Rules:
    """The reverse of `repr(rules)`. What the text leaves out is as in `others`, or as published."""
    settings, known = written_settings(text, "spaces=30, hands=[5, 5]"), inspect.signature(Rules).parameters
    changes = {one_of(name, "a setting of the rules", known): value for name, value in settings.items()}
    try:
        return Rules(**changes) if others is None else others.replace(**changes)
    except TypeError as error:  # The text is at fault, not its caller.
        raise ValueError(str(error)) from None
