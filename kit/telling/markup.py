"""Building SVG and HTML. Every value is escaped unless it is `Markup`."""

import base64
import re
from collections.abc import Iterable
from numbers import Real
from typing import LiteralString

from markupsafe import Markup as Markup
from markupsafe import escape

from kit.words.messages import fill, plural_translation, translation

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NEEDS_CARE = re.compile(r"""[&<>"'\x00-\x1f\ud800-\udfff\ufffe\uffff]""").search
_HARMLESS = frozenset({Markup, int, float})
# Markup's own constructor and `format` take several times as long, and a click makes hundreds of calls.
_new = str.__new__


def _escaped(value: object) -> object:
    if type(value) is not str:
        if isinstance(value, Markup | Real):
            return value
        value = str(value)
    return escape(_NOT_XML.sub("\ufffd", value)) if _NEEDS_CARE(value) else value


def html(template: LiteralString, /, *values: object, **named: object) -> Markup:
    """The template with its `str.format` fields filled in. Values are safe in an element or a quoted attribute.

    >>> html('<b title="{}">{name}</b>{:.1f}', "R&D", 2, name=html("<i>{}</i>", "<3"))
    Markup('<b title="R&amp;D"><i>&lt;3</i></b>2.0')
    """
    for name, value in named.items():
        if type(value) not in _HARMLESS:
            named[name] = _escaped(value)
    return _new(Markup, template.format(*[v if type(v) in _HARMLESS else _escaped(v) for v in values], **named))


def say_html(message: str, /, **slots: object) -> Markup:
    """`say` for a sentence with `Markup` in a slot. The message itself is text, and holds no tags."""
    return _new(Markup, fill(translation(message), slots, each=_escaped))


def say_html_n(singular: str, plural: str, n: int, /, **slots: object) -> Markup:
    return _new(Markup, fill(plural_translation(singular, plural, n), slots | {"n": n}, each=_escaped))


def joined(parts: Iterable[object], separator: str = "") -> Markup:
    """The parts one after another. Those that are not `Markup` are escaped, and so is such a separator."""
    safe = [part if type(part) is Markup else str(_escaped(part)) for part in parts]
    return _new(Markup, str.join(str(_escaped(separator)), safe))


def image(data: str | bytes, alt: str, style: str = "max-width:100%") -> Markup:
    """An SVG (str) or PNG (bytes) as an <img>, which shows even in an untrusted notebook."""
    kind, raw = ("svg+xml", data.encode()) if isinstance(data, str) else ("png", data)
    encoded = base64.b64encode(raw).decode()
    return html('<img alt="{}" style="{}" src="data:image/{};base64,{}">', alt, style, kind, encoded)


def steady(element: Markup) -> Markup:
    """Mark an element that a widget need not parse again while it is the same.

    It may hold no field, and no other steady element.
    """
    return html("<!--steady-->{}<!--/steady-->", element)


def items(parts: Iterable[Markup]) -> Markup:
    """The whole content of a steady element, of which a widget then parses only the parts that have changed."""
    return _new(Markup, str.join("<!--|-->", ["", *parts, ""]))


def steady_parts(markup: str) -> list[str]:
    return [part.partition("<!--/steady-->")[0] for part in str(markup).split("<!--steady-->")[1:]]
