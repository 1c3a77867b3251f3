"""The HTML of buttons and fields. `content` is markup, so a user's text must go through `markup.text` first."""

from collections.abc import Mapping

from kit.rules.path import Place
from kit.telling.markup import text


def button(
    content: str,
    action: str,
    *,
    title: str = "",
    key: str = "",
    hover: str = "",
    pressed: bool | None = None,
    main: bool = False,
    enabled: bool = True,
    repeat: bool = False,
) -> str:
    """`pressed` makes it a switch, and `main` the page's obvious next step. `repeat` counts every quick click."""
    attributes = {
        "data-act": action if enabled else "",
        "data-hover": hover,
        "data-key": key,
        "data-repeat": "true" if repeat else "",
        "title": title,
        "aria-pressed": "" if pressed is None else str(pressed).lower(),
        "class": "ak-main" if main else "",
    }
    written = "".join(f' {name}="{text(value)}"' for name, value in attributes.items() if value)
    return f'<button type="button"{written}{"" if enabled else " disabled"}>{content}</button>'


def select(action: str, options: Mapping[str, str], chosen: str, label: str) -> str:
    """`options` maps each value to the plain text shown for it."""
    listed = "".join(
        f'<option value="{text(value)}"{" selected" * (value == chosen)}>{text(shown)}</option>'
        for value, shown in options.items()
    )
    return f'<select data-change="{text(action)}" aria-label="{text(label)}">{listed}</select>'


def field(action: str, value: object, label: str, *, size: int = 10, placeholder: str = "", live: bool = False) -> str:
    return (
        f'<input type="text" data-change="{text(action)}"{" data-live" * live} value="{text(value)}" size="{size}" '
        f'aria-label="{text(label)}" placeholder="{text(placeholder)}" spellcheck="false">'
    )


def place_in(word: str) -> Place:
    """The place that an action names, as in "point 17" or "point mainland"."""
    return int(word) if word.isdigit() else word


def row(*parts: str) -> str:
    return f'<div class="ak-row">{"".join(parts)}</div>'


def paragraph(words: object, style: str = "") -> str:
    """Plain text. `style` is "quiet", "good" or "bad"."""
    return f'<p class="ak-{style}">{text(words)}</p>' if style else f"<p>{text(words)}</p>"


def timer(action: str, milliseconds: int) -> str:
    """Sends the action once, that long after the page is shown."""
    return f'<span hidden data-act="{text(action)}" data-tick="{milliseconds}"></span>'
