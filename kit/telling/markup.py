"""Building SVG and HTML. Whatever may be a user's text goes through `text`."""

import base64
import html
import re

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def text(value: object) -> str:
    """Safe inside an element or a quoted attribute."""
    return html.escape(_NOT_XML.sub("\ufffd", str(value)))


def image(data: str | bytes, alt: str, style: str = "max-width:100%") -> str:
    """An SVG (str) or PNG (bytes) as an <img>, which shows even in an untrusted notebook."""
    kind, raw = ("svg+xml", data.encode()) if isinstance(data, str) else ("png", data)
    return f'<img alt="{text(alt)}" style="{style}" src="data:image/{kind};base64,{base64.b64encode(raw).decode()}">'


def steady(element: str) -> str:
    """Mark an element that a widget need not parse again while it is the same.

    It may hold no field, and no other steady element.
    """
    return f"<!--steady-->{element}<!--/steady-->"


def steady_parts(markup: str) -> list[str]:
    return [part.partition("<!--/steady-->")[0] for part in markup.split("<!--steady-->")[1:]]
