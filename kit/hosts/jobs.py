"""Slow work on a thread of its own. The thread never touches a widget: the page polls it with a timer."""

import logging
import threading
from collections.abc import Callable
from typing import Generic

from kit.views.host import Report, Result
from kit.views.screen import failure_words

_log = logging.getLogger("kit")
_warming = threading.Lock()
warm = threading.Event()


class Cancelled(Exception):
    """Raised by `report`, to end work that is no longer wanted."""


def error_words(error: Exception) -> str:
    """What the page says of a job that raised this."""
    if isinstance(error, Cancelled):
        return ""
    if isinstance(error, ValueError):
        # The full text of a bot's error lists the position, with every hand.
        return str(getattr(error, "reason", error))
    _log.error("A job failed", exc_info=error)
    return failure_words(error)


def _warm_up() -> None:
    with _warming:
        if not warm.is_set():
            from kit.bots.playouts import warm_up

            warm_up()
            warm.set()


class ThreadJob(Generic[Result]):
    """Runs `work` once the playouts are compiled. It is handed a function to report the share that is done."""

    def __init__(self, work: Callable[[Report], Result]) -> None:
        self.result: Result | None = None
        self.error = ""
        self.progress = 0.0
        # Only `poll` sets this, so that all parts of one page agree on it.
        self.done = False
        self._cancelled = False
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def poll(self) -> bool:
        self.done = not self._thread.is_alive()
        return self.done

    def cancel(self) -> None:
        """Stop at the next report."""
        self._cancelled = True

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise Cancelled
        self.progress = share

    def _run(self, work: Callable[[Report], Result]) -> None:
        try:
            _warm_up()
            self._report(0)
            self.result = work(self._report)
        except Exception as error:
            self.error = error_words(error)
