"""A language without one plain Latin letter, so that text which no catalogue could reach stands out."""

import base64
import gettext
import re
import string
from functools import cache
from html.parser import HTMLParser

from kit.words.languages import Language
from tools.catalogues import extract

_FULL_WIDTH = str.maketrans({letter: chr(ord(letter) + 0xFEE0) for letter in string.ascii_letters})
# Slots, and the fields of a date.
_KEPT = re.compile(r"(\{[^}]*\}|%[a-zA-Z])")
_SPOKEN_ATTRIBUTES = {"title", "aria-label", "aria-valuetext", "placeholder", "alt", "label"}
# What these hold is typed as it stands, in any language.
_NOT_PROSE = {"style", "script", "textarea", "code", "pre", "kbd"}
# Names, keys, and the figures' letters run together.
SAME_IN_ANY_LANGUAGE = {"Atlantis kit", "English", "SVG", "PNG", "HTML", "Enter", "Esc", "Backspace"}
_SAME = re.compile("|".join([*SAME_IN_ANY_LANGUAGE, r"\b[ABC]{2,3}\b", r"https?://\S+", r"\.(atlantis|svg|png|html)"]))


@cache
def _messages():
    return {(key.context, key.text) for key in extract()}


def _disguised(text):
    return "".join(part if place % 2 else part.translate(_FULL_WIDTH) for place, part in enumerate(_KEPT.split(text)))


class _Catalogue(gettext.NullTranslations):
    """It knows only what a translator would be given."""

    def pgettext(self, context, message):
        return _disguised(message) if (context, message) in _messages() else message

    def gettext(self, message):
        return self.pgettext("", message)

    def ngettext(self, singular, plural, n):
        chosen = singular if n == 1 else plural
        return _disguised(chosen) if ("", singular) in _messages() else chosen


PSEUDO = Language("xx", "Ｐｓｅｕｄｏ", _Catalogue())


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self.skipping = [], None

    def handle_starttag(self, tag, attributes):
        self.skipping = self.skipping or (tag if tag in _NOT_PROSE else None)
        for name, value in attributes:
            if name in _SPOKEN_ATTRIBUTES and value:
                self.texts.append(value)
            elif name == "src" and value.startswith("data:image/svg+xml;base64,"):
                self.texts += texts_in(base64.b64decode(value.partition(",")[2]).decode())

    def handle_endtag(self, tag):
        self.skipping = None if tag == self.skipping else self.skipping

    def handle_data(self, data):
        if not self.skipping:
            self.texts.append(data)


def texts_in(markup):
    """All that a person reads or hears of some HTML or SVG, pictures inside it too."""
    reader = _Reader()
    reader.feed(str(markup))
    reader.close()
    return reader.texts


def escaped_words(markup):
    """The texts that hold a word in Latin letters."""
    return {text.strip() for text in texts_in(markup) if re.search("[a-zA-Z]{2}", _SAME.sub("", text))}
