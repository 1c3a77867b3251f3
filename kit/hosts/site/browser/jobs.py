"""Slow work on a second worker: the page's end of a job, and the worker's."""

from collections.abc import Callable
from typing import Final, Generic

from kit.games.node import Node
from kit.hosts.jobs import Cancelled, error_words
from kit.hosts.site.browser.parcels import pack, unpack
from kit.views.host import Report, Result
from kit.words.languages import languages, speak, spoken
from kit.words.messages import mark, say

NO_ENGINE: Final = mark(
    "This site was built without the engine, so bots, hints, reviews and forecasts do not work here."
)
_ENGINE_NEEDS: Final = ("numba", "numpy")


class WorkerJob(Generic[Result]):
    def __init__(self, work: Callable[[Report], Result], cancel: Callable[[], None]) -> None:
        self.result: Result | None = None
        self.error, self.progress, self.done = "", 0.0, False
        self.cancel = cancel
        self._has_ended = False
        self._shared: list[Node] = []
        self.parcel = pack((spoken().code, work), self._shared)

    def poll(self) -> bool:
        self.done = self._has_ended
        return self.done

    def end(self, parcel: bytes, error: str = "") -> None:
        """With what `run` returned, or else with the reason why it did not return."""
        self.result, self.error = unpack(parcel, self._shared) if parcel else (None, error)
        self._has_ended = True


def run(parcel: bytes, goes_on: Callable[[float], bool]) -> bytes:
    """`goes_on` hears the share that is done, and answers whether the page still wants the result."""

    def report(share: float) -> None:
        if not goes_on(share):
            raise Cancelled

    shared: list[Node] = []
    try:
        language, work = unpack(bytes(parcel), shared)
        speak(languages()[language])
        report(0)  # The page learns that the worker is ready, and work cancelled meanwhile is skipped.
        return pack((work(report), ""), shared)
    except Exception as error:
        return pack((None, say(NO_ENGINE) if _lacks_engine(error) else error_words(error)), [])


def _lacks_engine(error: BaseException | None) -> bool:
    if isinstance(error, ModuleNotFoundError):
        return error.name in _ENGINE_NEEDS
    return error is not None and _lacks_engine(error.__cause__)
