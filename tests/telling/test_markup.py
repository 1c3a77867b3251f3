"""Markup escapes by default."""

import ast
from pathlib import Path
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

import kit
from kit.telling.markup import Markup, html, joined


@settings(max_examples=100, derandomize=True)
@given(st.text(st.sampled_from("<>&\"'{} aя")))
def test_any_text_reads_back_from_an_element_and_an_attribute(words):
    element = ElementTree.fromstring(
        html("<a b=\"{}\" c='{c}'>{}</a>", words, joined([words, [words]], words), c=words)
    )
    assert element.get("b") == element.get("c") == words
    assert element.text == f"{words}{words}{[words]}"


def test_characters_that_xml_forbids_are_replaced():
    assert html("{}", "a\x00\ud800\n") == joined(["a\x0b\uffff\n"]) == "a\ufffd\ufffd\n"


def test_markup_passes_and_numbers_keep_their_formats():
    made = html("<p>{}{:g}</p>", joined([html("<i/>"), "<", 3], html("<br>")), 2.0)
    assert isinstance(made, Markup) and made == "<p><i/><br>&lt;<br>32</p>"


def test_no_template_is_built_from_values():
    """mypy takes any str for a LiteralString, so it would let an f-string through."""
    for file in Path(kit.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "html" and call.args:
                assert not any(isinstance(part, ast.JoinedStr) for part in ast.walk(call.args[0])), (file, call.lineno)
