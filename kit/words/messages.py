"""Messages for people: whole sentences with named slots, written in English and looked up in a catalogue.

A translation may give other forms after its first, as in `карта | acc: карту | gen: карты`. A sentence that takes it
in a slot then asks for one: `{card:acc}`. `{card:*}` passes on the form that is asked of the message itself, and
`{card!c}` begins with a capital. Catalogues name their own forms, and a form that is missing gives the first.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from numbers import Real
from string import Formatter
from typing import Any, Final

from kit.words.languages import languages, spoken

_NEXT_FORM: Final = re.compile(r" \| (\w+): ")

Slots = Mapping[str, object]


class Marked(str):
    """An English message, with what tells it from another that has the same words."""

    context = ""


class Phrase(str):
    """A translated message, which can still be asked for its other forms."""

    template: str
    slots: Slots

    def __new__(cls, template: str, slots: Slots) -> "Phrase":
        phrase = super().__new__(cls, fill(template, slots))
        phrase.template, phrase.slots = template, slots
        return phrase

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (self.template, self.slots)


def mark(message: str, context: str = "") -> str:
    """Have a constant translated, where `say` will later be handed it. It stays English until then."""
    marked = Marked(message)
    marked.context = context
    return marked


def say(message: str, /, **slots: object) -> str:
    """The message in the language that is spoken, with its slots filled in.

    >>> say("{player} takes {tile}.", player="Blue", tile="the ring 4")
    'Blue takes the ring 4.'
    """
    return _filled(translation(message), slots)


def say_as(context: str, message: str, /, **slots: object) -> str:
    """For a message that is too short for a translator to be sure of."""
    return _filled(translation(message, context), slots)


def say_n(singular: str, plural: str, n: int, /, **slots: object) -> str:
    """A message about a whole number, which fills the slot `n`."""
    return _filled(plural_translation(singular, plural, n), slots | {"n": n})


def translation(message: str, context: str = "") -> str:
    catalogue = spoken().catalogue
    if catalogue is None or not message or type(message) is Phrase:
        return message
    context = context or getattr(message, "context", "")
    return catalogue.pgettext(context, message) if context else catalogue.gettext(message)


def plural_translation(singular: str, plural: str, n: int) -> str:
    catalogue, size = spoken().catalogue, abs(int(n))
    return catalogue.ngettext(singular, plural, size) if catalogue else singular if size == 1 else plural


def _filled(template: str, slots: Slots) -> str:
    if spoken().catalogue is None:
        if not slots:
            return str(template)
        return fill(template, slots) if "!c" in template else template.format_map(slots)
    if type(template) is Phrase:
        return template
    return Phrase(template, {name: v if isinstance(v, str | Real) else str(v) for name, v in slots.items()})


@lru_cache(maxsize=4096)
def forms_of(template: str) -> dict[str, str]:
    """By name. The first form's name is ""."""
    first, *others = _NEXT_FORM.split(template)
    return {"": first, **dict(zip(others[::2], others[1::2], strict=True))}


@lru_cache(maxsize=4096)
def pieces_of(form: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    """Each run of words, with the name, the format and the conversion of the slot after it."""
    return tuple(Formatter().parse(form))


def fill(template: str, slots: Slots, form: str = "", each: Callable[[object], object] = str) -> str:
    """`each` has a say in every run of words and every slot's text, such as to escape it."""
    forms = forms_of(template)
    chosen = forms.get(form, forms[""])
    if not slots:
        return str(each(chosen))
    parts = []
    for words, name, wanted, conversion in pieces_of(chosen):
        parts.append(each(words))
        if name is not None:
            text = _slot_text(slots[name], form if wanted == "*" else wanted or "")
            parts.append(each(text[:1].upper() + text[1:] if conversion == "c" else text))
    return "".join(map(str, parts))


def _slot_text(value: object, wanted: str) -> str:
    if isinstance(value, Phrase):
        return fill(value.template, value.slots, wanted) if wanted else value
    if isinstance(value, Real):
        return number(value, "" if wanted.isalpha() and len(wanted) > 1 else wanted)
    return value if isinstance(value, str) else str(value)


def number(value: object, style: str = "") -> str:
    """`format`, with the language's own marks for thousands and decimals."""
    text = format(value, style)
    if spoken().catalogue is None or text.isdigit():
        return text
    sample = say_as("a sample of how numbers are written", "1,000.5")
    return text.translate({ord(","): sample[1:-5], ord("."): sample[-2]})


def in_every_language(message: str) -> set[str]:
    """Every form that any catalogue has for a message without slots, so that each can be read when it is typed."""
    context = getattr(message, "context", "")
    catalogues = (each.catalogue for each in languages().values() if each.catalogue)
    translations = (each.pgettext(context, message) if context else each.gettext(message) for each in catalogues)
    return {form for template in translations for form in forms_of(template).values()}
