"""The site's index.html: the start page ready drawn in every language, and what its scripts say without Python."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import Final

from kit.hosts.site.browser.tab import Tab, language_tag
from kit.hosts.widget import stylesheet
from kit.telling.markup import Markup, html, joined
from kit.views.app_styles import AppStyles
from kit.words.languages import ENGLISH, languages, speaking
from kit.words.messages import mark, say

STATIC: Final = Path(__file__).parent / "static"
_WORDS: Final = {
    "waiting": mark("Loading. If nothing happens, allow JavaScript, and open this page from a web host, not a folder."),
    "fetching": mark("Loading the kit. This happens once, and then it works offline."),
    "fetchingOnline": mark("Loading the kit."),
    "starting": mark("Starting…"),
    "library": mark("Loading a part of the kit…"),
    "unreachable": mark("The kit could not be loaded. Check the connection, and reload."),
    "unstarted": mark("The kit could not start in this browser. Update the browser, or try another."),
    "stopped": mark("The kit has stopped. Reload the page: your games and progress are kept."),
    "silent": mark("The kit is busy. If this lasts, reload the page: your games and progress are kept."),
    "unkept": mark(
        "This browser is keeping nothing for now: its storage is full, switched off or not answering. "
        "Download your games before you leave."
    ),
    "noJob": mark("The bots could not be started. Check the connection, and try again."),
    "noPicture": mark("This browser could not make the PNG. Export the board as SVG instead."),
    "reload": mark("Reload"),
    "close": mark("Close"),
}


def first_page(settings: Mapping[str, object], paths: Mapping[str, str]) -> bytes:
    """English is on show, for a browser that runs no script. The other languages wait in templates."""
    drawings, templates = {}, []
    for code, language in languages().items():
        with speaking(language):
            tab = Tab(lambda *message: None, place="", has_engine="engine.wasm" in paths, wishes=[code])
            drawings[code] = tab.open().page.render()
            words = json.dumps({name: say(message) for name, message in _WORDS.items()}, ensure_ascii=False)
            waiting = Markup() if code == ENGLISH else drawings[code]
            templates.append(html('<template lang="{}" data-words="{}">{}</template>', language_tag(), words, waiting))
    inline = _static("language.js") + _static("mending.js")
    page = Template(_static("index.html")).substitute(
        styles=stylesheet(AppStyles) + _static("site.css"),
        drawing=drawings[ENGLISH],
        waiting=_WORDS["waiting"],
        templates=joined(templates, "\n"),
        inline=inline,
        inline_hash=base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode(),
        settings=html("{}", json.dumps(settings)),
        script=paths["main.js"],
        icon=paths["icon-180.png"],
    )
    return page.encode()


def _static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")
