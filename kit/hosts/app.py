"""The widget that `atlantis app` serves. It shows its page once the browser has said which learner it is."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, ClassVar, Final

import traitlets

from kit.hosts.local import LocalHost
from kit.hosts.widget import PageWidget
from kit.storage.folders import kept_folder
from kit.storage.stores import FolderStore, Store
from kit.telling.markup import Markup, html
from kit.views.app import App
from kit.views.app_styles import AppStyles
from kit.views.page import Page
from kit.words.languages import preferred, speak, spoken
from kit.words.messages import mark

_IDENTIFIER: Final = re.compile("[0-9a-f]{32}")
_FIRST: Final = "learners/first"


def learners_store(learner: str) -> Store:
    """The first browser to come is taken for the computer's owner, and shares what the notebooks keep."""
    if not _IDENTIFIER.fullmatch(learner):
        raise ValueError("That is not a learner's identifier.")
    shared = FolderStore(kept_folder())
    with suppress(OSError):  # Then nothing can be kept at all, and the pages say so.
        shared.update(_FIRST, lambda first: first or learner.encode())
        if shared.read(_FIRST) == learner.encode():
            return shared
    return FolderStore(shared.folder / "learners" / learner)


class _Opening(AppStyles):
    def render(self) -> Markup:
        return html('<p class="ak-quiet" role="status">{}</p>', "Atlantis kit…")

    still = render


class AppWidget(PageWidget[Page]):
    alarms: ClassVar = {
        "silent": mark("The kit is not answering. It may be busy. If this lasts, reload the page: nothing is lost."),
        "gone": mark("The kit has stopped. Reload the page, or start the app again: nothing is lost."),
    }
    _wants_greeting = traitlets.Bool(True).tag(sync=True)

    def __init__(self) -> None:
        super().__init__(_Opening)

    def _receive(self, widget: object, content: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if self._wants_greeting and "learner" in content:
            speak(preferred(content.get("languages") or ()) or spoken())
            host = LocalHost(learners_store(str(content["learner"])), str(content["tab"]), resumes=True)
            self._show(App(host), host)
            self._wants_greeting = False
        super()._receive(widget, content, buffers)
