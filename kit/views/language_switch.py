"""The app's choice of language, which outlasts the page."""

from contextlib import suppress
from typing import Final

from kit.storage.stores import Store
from kit.telling.markup import Markup
from kit.views.controls import select
from kit.words.grammar import listed, quoted
from kit.words.languages import languages, preferred, speak, spoken
from kit.words.messages import say

_KEPT_AS: Final = "language"


def speak_as_chosen(store: Store) -> None:
    """If this learner never chose, the host's choice stands."""
    with suppress(OSError):
        speak(preferred([(store.read(_KEPT_AS) or b"").decode(errors="replace")]) or spoken())


def choose_language(store: Store, wish: str) -> bool:
    """Whether that changed the language."""
    before, chosen = spoken(), preferred([wish])
    if chosen is None:
        known = listed(each.name for each in languages().values())
        raise ValueError(say("The kit does not speak {language}. It has {known}.", language=quoted(wish), known=known))
    speak(chosen)
    with suppress(OSError):
        store.write(_KEPT_AS, chosen.code.encode())
    return chosen is not before


def language_menu() -> Markup:
    return select("language", {code: each.name for code, each in languages().items()}, spoken().code, say("Language"))
