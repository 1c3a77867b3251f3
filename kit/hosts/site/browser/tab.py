"""One browser tab: the host of its page, and what `static/page_worker.js` calls."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any

from kit.hosts.site.browser.jobs import WorkerJob
from kit.hosts.site.browser.page import SitePage
from kit.hosts.site.browser.stores import BrowserStore, StoredFolder
from kit.storage.stores import Store
from kit.views.host import Folder, Job, Report, Result
from kit.views.screen import Screen, failure_words
from kit.words.languages import ENGLISH, languages, preferred, speak, spoken


def language_tag() -> str:
    """The language that is spoken, as HTML names it."""
    return spoken().code.replace("_", "-")


class Tab:
    """`post(kind, *values)` sends a message to `static/main.js`. `wishes` are the browser's languages."""

    resumes = True

    def __init__(self, post: Callable[..., None], place: str, has_engine: bool, wishes: Sequence[str] = ()) -> None:
        speak(preferred(wishes) or languages()[ENGLISH])
        self._language = ""
        self._post, self.place, self._has_engine = post, place, has_engine
        self.kept = BrowserStore()
        self.store: Store = self.kept
        self.folder: Folder = StoredFolder(self.store)
        self.is_warm = False
        self._screen: Screen | None = None
        self._jobs: dict[int, WorkerJob[Any]] = {}
        self._numbers = count()

    def open(self) -> Screen:
        """The page is made at first use, once the store has been filled."""
        self._screen = self._screen or Screen(SitePage(self, has_engine=self._has_engine))
        return self._screen

    def receive(self, message: Mapping[str, object], buffers: Sequence[bytes]) -> None:
        screen = self.open()
        values = [str(message["value"])] if "value" in message else []
        screen.act(str(message.get("action")), *values, *map(bytes, buffers))
        if self._language != language_tag():
            self._language = language_tag()
            self._post("language", self._language)
        while screen.faults:
            self._post("fault", failure_words(screen.faults.pop()))
        self._post("answer", screen.html)
        screen.page.keep()

    def job_went_on(self, number: int, share: float) -> None:
        self.is_warm = True
        if number in self._jobs:
            self._jobs[number].progress = share

    def job_ended(self, number: int, parcel: bytes, error: str) -> None:
        if job := self._jobs.pop(number, None):
            job.end(bytes(parcel), error)

    # What a page asks of its host

    def start(self, work: Callable[[Report], Result]) -> Job[Result]:
        number = next(self._numbers)
        job = self._jobs[number] = WorkerJob(work, partial(self._post, "cancel", number))
        self._post("job", number, job.parcel)
        return job

    def download(self, name: str, data: bytes) -> None:
        self._post("download", name, data)

    def download_png(self, name: str, svg: str) -> None:
        self._post("png", name, str(svg))

    def redraw(self) -> None:
        if self._screen and not self._screen.is_acting:
            self._screen.draw()
            self._post("drawing", self._screen.html)
