"""Which language the kit speaks. There is English, and one more for each catalogue."""

import gettext
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Any, Final, NamedTuple, TypeVar, cast

ENGLISH: Final = "en"
VARIABLE: Final = "ATLANTIS_LANGUAGE"

Function = TypeVar("Function", bound=Callable[..., Any])


class Language(NamedTuple):
    """`name` is what its own speakers call it. English has no catalogue."""

    code: str
    name: str
    catalogue: gettext.NullTranslations | None


_spoken: Language | None = None
_cache_clearers: list[Callable[[], None]] = []


@cache
def languages() -> dict[str, Language]:
    found = {ENGLISH: Language(ENGLISH, "English", None)}
    for file in sorted(files("kit.words").joinpath("catalogues").iterdir(), key=lambda file: file.name):
        code, _, ending = file.name.partition(".")
        if ending == "mo":
            catalogue = gettext.GNUTranslations(BytesIO(file.read_bytes()))
            found[code] = Language(code, catalogue.info().get("language-team", code), catalogue)
    return found


def preferred(wishes: Iterable[object]) -> Language | None:
    """The first of these that the kit speaks. "ru", "ru-RU", "ru_RU.UTF-8" and "Русский" are all Russian."""
    known = {word.lower(): each for each in languages().values() for word in (each.code, each.name)}
    for wish in wishes:
        tag = str(wish).strip().lower().replace("-", "_").partition(".")[0]
        if found := known.get(tag) or known.get(re.split("[_@]", tag)[0]):
            return found
    return None


def _known(wish: object, where: str = "") -> Language:
    if found := preferred([wish]):
        return found
    choices = ", ".join(f"{each.code} ({each.name})" for each in languages().values())
    # In English, since the language is just what is in doubt.
    raise ValueError(f"{str(wish)[:40]!r}{where} is not a language that the kit speaks. Use one of: {choices}.")


def spoken() -> Language:
    global _spoken
    if _spoken is None:
        _spoken = _known(os.environ.get(VARIABLE, "").strip() or ENGLISH, f", in {VARIABLE},")
    return _spoken


def speak(language: Language) -> None:
    global _spoken
    if language is not _spoken:
        _spoken = language
        for clear in _cache_clearers:
            clear()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For the whole process, so not while another thread may be writing sentences."""
    before = spoken()
    speak(language)
    try:
        yield
    finally:
        speak(before)


def set_language(language: str) -> None:
    """Choose the language of sentences, pictures, widgets, exports and refusals from now on.

    Until then it is that of the environment variable ATLANTIS_LANGUAGE, or else English. Files, column names and the
    words that you pass as arguments stay English. Run a widget's cell again to see all of it in the new language.

    Parameters
    ----------
    language : str
        "en" or "ru". A region, as in "ru-RU", is allowed.

    Raises
    ------
    ValueError
        For a language that has no catalogue.

    Examples
    --------
    >>> import kit
    >>> kit.set_language("ru")
    >>> print(kit.example("ships").position.player("blue").label)
    Синий
    >>> kit.set_language("en")
    """
    speak(_known(language))


def words_cache(size: int) -> Callable[[Function], Function]:
    """`lru_cache` for a result that holds words. A change of language empties it."""

    def decorate(function: Function) -> Function:
        cached = lru_cache(maxsize=size)(function)
        _cache_clearers.append(cached.cache_clear)
        return cast(Function, cached)

    return decorate
