"""The HTML of buttons and fields. Whatever is not `Markup` is shown as text."""

from collections.abc import Mapping
from functools import lru_cache

from kit.rules.names import colour_name
from kit.rules.path import Place
from kit.telling.holdings import figure_chip
from kit.telling.markup import Markup, html, joined

NOTHING = html("")
# Pushes what follows it in a row to the far end.
SPACER = html('<span class="ak-grow"></span>')


def button(
    content: object,
    action: str,
    *,
    title: str = "",
    key: str = "",
    hover: str = "",
    pressed: bool | None = None,
    main: bool = False,
    enabled: bool = True,
    repeat: bool = False,
    is_next: bool = False,
    style: str = "",
) -> Markup:
    """`pressed` makes it a switch, and `main` the page's obvious next step. `repeat` counts every quick click.

    The keyboard's focus goes on to the button that `is_next`.
    """
    attributes = {
        "data-act": action if enabled else "",
        "data-hover": hover,
        "data-key": key,
        "data-repeat": "true" if repeat else "",
        "title": title,
        "aria-pressed": "" if pressed is None else str(pressed).lower(),
        "class": "ak-main" if main else style,
        "data-next": "true" if is_next else "",
    }
    written = _written(*attributes.items())
    return html('<button type="button"{}{}>{}</button>', written, "" if enabled else " disabled", content)


@lru_cache(maxsize=1024)
def _written(*attributes: tuple[str, str]) -> Markup:
    """Every click draws some thirty buttons again, nearly all of them unchanged."""
    return joined([html(' {}="{}"', name, value) for name, value in attributes if value])


def select(action: str, options: Mapping[str, str], chosen: str, label: str) -> Markup:
    """`options` maps each value to the text shown for it."""
    listed = joined(
        html('<option value="{}"{}>{}</option>', value, " selected" if value == chosen else "", shown)
        for value, shown in options.items()
    )
    return html('<select data-change="{}" aria-label="{}">{}</select>', action, label, listed)


def field(
    action: str, value: object, label: str, *, size: int = 10, placeholder: str = "", live: bool = False
) -> Markup:
    return html(
        '<input type="text" data-change="{}"{} value="{}" size="{}" aria-label="{}" placeholder="{}" '
        'spellcheck="false">',
        *(action, " data-live" if live else "", value, size, label, placeholder),
    )


def place_in(word: str) -> Place:
    """The place that an action names, as in "point 17" or "point mainland"."""
    return int(word) if word.isdigit() else word


def box(classes: str, *parts: object) -> Markup:
    return html('<div class="{}">{}</div>', classes, joined(parts))


def scrolling(*parts: object, style: str = "") -> Markup:
    """A box that scrolls. It takes the focus, so that the keyboard can scroll it even if it holds only words."""
    return html('<div class="ak-scroll {}" tabindex="0">{}</div>', style, joined(parts))


def row(*parts: object) -> Markup:
    return box("ak-row", *parts)


def group(*parts: object) -> Markup:
    """Things that stay together in a row."""
    return html("<span>{}</span>", joined(parts))


def heading(words: object, level: int = 3, *, grow: bool = False) -> Markup:
    return html('<h{0} class="{1}">{2}</h{0}>', level, "ak-grow" if grow else "", words)


def quiet(words: object) -> Markup:
    return html('<span class="ak-quiet">{}</span>', words)


def paragraph(words: object, style: str = "") -> Markup:
    """`style` is "quiet", "good" or "bad"."""
    return html('<p class="ak-{}">{}</p>', style, words) if style else html("<p>{}</p>", words)


def timer(action: str, milliseconds: int) -> Markup:
    """Sends the action once, that long after the page is shown."""
    return html('<span hidden data-act="{}" data-tick="{}"></span>', action, milliseconds)


def named_colour(colour: str) -> Markup:
    return html("{} {}", figure_chip(colour), colour_name(colour))
