"""Ctrl-C stops the playing of games, and never the keeping of those that were played."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass


@dataclass
class Interrupts:
    """A signal handler. It raises KeyboardInterrupt while `are_allowed`, and otherwise only takes note."""

    are_allowed: bool = False
    were_sent: bool = False

    def __call__(self, *_: object) -> None:
        self.were_sent = True
        if self.are_allowed:
            raise KeyboardInterrupt

    def allow(self) -> None:
        """One that was held until now is raised."""
        self.are_allowed = True
        if self.were_sent:
            raise KeyboardInterrupt


@contextmanager
def interrupts_held(*others: signal.Signals) -> Iterator[Interrupts]:
    """Hold Ctrl-C and these other signals. Nested blocks share one handler, and a program's own is left in place."""
    if threading.current_thread() is not threading.main_thread():
        yield Interrupts()  # No signal reaches this thread.
        return
    handlers = map(signal.getsignal, (signal.SIGINT, signal.SIGTERM))
    interrupts = next((each for each in handlers if isinstance(each, Interrupts)), Interrupts())
    with ExitStack() as stack:
        for each in (signal.SIGINT, *others):
            if signal.getsignal(each) in (signal.default_int_handler, signal.SIG_DFL):
                stack.callback(signal.signal, each, signal.signal(each, interrupts))
        yield interrupts
