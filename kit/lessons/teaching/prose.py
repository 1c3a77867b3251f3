"""A teacher's words, from Markdown to HTML. Raw HTML stays text, nothing is fetched, and links lead only to the web."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from kit.telling.markup import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


def _in_new_tab(renderer: Any, tokens: Sequence[Token], index: int, options: Any, environment: Any) -> str:
    tokens[index].attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    return str(renderer.renderToken(tokens, index, options, environment))


@cache
def _markdown() -> MarkdownIt:
    from markdown_it import MarkdownIt  # The site fetches it now.

    reader = MarkdownIt("js-default").disable("image")
    reader.validateLink = lambda url: bool(re.match("(?i)https?://|mailto:", url))  # type: ignore[method-assign]
    reader.add_render_rule("link_open", _in_new_tab)
    return reader


def tokens_of(text: str) -> list[Token]:
    return _markdown().parse(text)


def paragraphs(tokens: Sequence[Token]) -> Markup:
    reader = _markdown()
    return Markup(reader.renderer.render(tokens, reader.options, {}))


def phrase(text: str) -> Markup:
    """
    >>> phrase("**Two** <b>gaps</b>")
    Markup('<strong>Two</strong> &lt;b&gt;gaps&lt;/b&gt;')
    """
    return Markup(_markdown().renderInline(text))


def literal(text: str) -> str:
    """One line of Markdown that reads as this text."""
    return re.sub(r"[\\`*_\[\]<&~#]", r"\\\g<0>", " ".join(text.split()))
