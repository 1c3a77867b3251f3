"""Extract the kit's messages into each language's .po file, and compile that: `python run.py translate [CODE]`."""

import argparse
import ast
import difflib
import sys
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from kit.lessons import HEADING
from kit.words.arguments import KIND, NUMBER
from kit.words.messages import forms_of, pieces_of

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "kit/words/catalogues"
# A date that changed with every run would change the files too.
DATE = datetime(2026, 12, 25, tzinfo=UTC)
HEADER = "# Atlantis kit. docs/languages.md explains the slots and the forms, such as {card:acc}."
# For each function that takes a message: which arguments are its context, its text and its plural.
TAKERS = {
    "say": (None, 0, None),
    "say_html": (None, 0, None),
    "say_as": (0, 1, None),
    "mark": (1, 0, None),
    "say_n": (None, 0, 1),
    "say_html_n": (None, 0, 1),
}
NUMBER_TAKERS = ("whole_number", "read_number", "read_spaces")
KIND_TAKERS = ("one_of", "one_named", "some_of", "unknown_word")
# The fields of a lesson file that hold prose, each with its context.
LESSON_FIELDS = dict.fromkeys(("text", "ask", "why", "hints", "points", "method", "ending"), "")
LESSON_FIELDS |= dict.fromkeys(("title", "part"), HEADING)


class Key(NamedTuple):
    context: str
    text: str
    plural: str = ""


def _strings(argument: ast.expr | None) -> list[str]:
    """The plain strings that an argument may be."""
    if isinstance(argument, ast.IfExp):
        return _strings(argument.body) + _strings(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) and isinstance(argument.value, str) else []


def _in_python(file: Path) -> Iterator[Key]:
    calls = [node for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name, arguments = getattr(call.func, "id", ""), dict(enumerate(call.args))
        if name in KIND_TAKERS:
            yield from (Key(KIND, kind) for kind in _strings(arguments.get(1)))
        elif name in NUMBER_TAKERS:
            yield from (Key(NUMBER, each) for each in _strings(arguments.get(1)) if each[:1].isupper())
        elif name in TAKERS:
            context, message, plural = map(arguments.get, TAKERS[name])
            if isinstance(message, ast.JoinedStr | ast.BinOp):
                sys.exit(f"{file}:{call.lineno}: a message is one plain string. Put what varies in its slots.")
            yield from (Key("".join(_strings(context)), text, *_strings(plural)) for text in _strings(message))


def _in_lesson(value: Any, context: str | None = None) -> Iterator[Key]:
    if isinstance(value, dict):
        for name, part in value.items():
            yield from _in_lesson(part, LESSON_FIELDS.get(name))
    elif isinstance(value, list):
        for part in value:
            yield from _in_lesson(part, context)
    elif context is not None and isinstance(value, str):
        yield Key(context, value)


def _in_example(file: Path) -> Iterator[Key]:
    for line in file.read_text(encoding="utf-8").splitlines():
        key, _, words = line.strip().partition(": ")
        if key in ("title", "note"):
            yield Key("", words)


def extract() -> dict[Key, list[str]]:
    """Every message, with the files that hold it."""
    readers = {
        ".py": _in_python,
        ".toml": lambda file: _in_lesson(tomllib.loads(file.read_text(encoding="utf-8"))),
        ".atlantis": _in_example,
    }
    found: dict[Key, list[str]] = {}
    for file in sorted((ROOT / "kit").rglob("*"), key=Path.as_posix):
        for key in dict.fromkeys(readers[file.suffix](file)) if file.suffix in readers else ():
            found.setdefault(key, []).append(file.relative_to(ROOT).as_posix())
    return found


def key_of(message: Message) -> Key:
    return Key(message.context or "", *(message.id if message.pluralizable else [message.id]))


def translations_of(message: Message) -> list[str]:
    return list(message.string) if message.pluralizable else [message.string or ""]


def is_translated(message: Message) -> bool:
    return all(translations_of(message)) and not message.fuzzy


def _slots(template: str) -> set[tuple[str, str]]:
    """Each slot's name, and its format if it is that of a number."""
    pieces = [piece for piece in pieces_of(template) if piece[1] is not None]
    return {
        (name, "" if style == "*" or (style.isalpha() and len(style) > 1) else style) for _, name, style, _ in pieces
    }


def slot_fault(message: Message) -> str:
    """What is wrong with a translation's slots, or ""."""
    key = key_of(message)
    try:
        singular, plural = _slots(key.text), _slots(key.plural or key.text)
    except ValueError:
        return ""  # Braces that make no slot: such a message is never filled in.
    for form in (form for text in translations_of(message) if text for form in forms_of(text).values()):
        try:
            slots = _slots(form)
        except ValueError:
            return f"{form!r} has a stray brace."
        if not singular & plural <= slots <= singular | plural | ({("n", "")} if key.plural else set()):
            return f"{form!r} should have the slots of {key.plural or key.text!r}."
    return ""


def read(file: Path) -> Catalog:
    return read_po(BytesIO(file.read_bytes()), abort_invalid=True)


def updated(code: str, old: Catalog, found: dict[Key, list[str]]) -> Catalog:
    """A message whose English has changed a little keeps its translation, marked fuzzy, which is not used."""
    locale = Locale.parse(code)
    catalogue = Catalog(
        locale,
        header_comment=HEADER,
        project="atlantis-kit",
        version="1",
        msgid_bugs_address="none",
        creation_date=DATE,
        revision_date=DATE,
        last_translator=old.last_translator if len(old) else "unknown",
        language_team=locale.get_display_name().capitalize(),
        fuzzy=False,
    )
    known = {key_of(message): message for message in old if message.id}
    gone = {key.text: message for key, message in known.items() if key not in found and any(translations_of(message))}
    for key, files in found.items():
        before = known.get(key)
        near = [] if before else difflib.get_close_matches(key.text, gone, n=1, cutoff=0.8)
        if near and gone[near[0]].pluralizable == bool(key.plural):
            before = gone[near[0]]
        if catalogue.get(key.text, key.context or None):
            sys.exit(f"{files[0]}: {key.text!r} is a message twice, with different plurals. Reword one.")
        message = catalogue.add(
            (key.text, key.plural) if key.plural else key.text,
            before.string if before else ("",) * catalogue.num_plurals if key.plural else "",
            [(file, None) for file in files],
            user_comments=before.user_comments if before else (),
            context=key.context or None,
        )
        # Editors would take a form, such as {card:acc}, for a fault in Python's formats.
        message.flags = {"fuzzy"} if before and (near or before.fuzzy) else set()
    return catalogue


def as_po(catalogue: Catalog) -> bytes:
    write_po(file := BytesIO(), catalogue, width=120, include_lineno=False)
    return file.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    """Only what is translated, and has the right slots. The rest is shown in English."""
    usable = read_po(BytesIO(as_po(catalogue)))
    for message in [each for each in usable if each.id and (slot_fault(each) or not is_translated(each))]:
        usable.delete(message.id, message.context)
    write_mo(file := BytesIO(), usable)
    return file.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py translate", description=__doc__)
    parser.add_argument("code", nargs="?", help="a language to start a catalogue for, such as de")
    parser.add_argument("--quiet", action="store_true", help="report only faults")
    arguments = parser.parse_args()
    found = extract()
    for code in sorted({file.stem for file in FOLDER.glob("*.po")} | {arguments.code} - {None}):
        file = FOLDER / f"{code}.po"
        try:
            catalogue = updated(code, read(file) if file.exists() else Catalog(), found)
        except PoFileError as error:
            sys.exit(f"{file.name} cannot be read: {error}")
        except (ValueError, UnknownLocaleError):
            sys.exit(f"{code!r} is not a language's code. Give one like de or pt_BR.")
        file.write_bytes(as_po(catalogue))
        file.with_suffix(".mo").write_bytes(as_mo(catalogue))
        messages = [message for message in catalogue if message.id]
        for fault in filter(None, map(slot_fault, messages)):
            print(f"{file.name}: {fault}")
        if not arguments.quiet:
            print(f"{file.relative_to(ROOT)}: {sum(map(is_translated, messages))} of {len(messages)} are translated.")


if __name__ == "__main__":
    main()
