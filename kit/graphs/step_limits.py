"""Running a learner's function so that one that never ends is stopped."""

import dis
import sys
import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any, Final, NamedTuple

MOST_LINES: Final = 3_000_000
# For a loop whose lines grow slower, as when each copies a longer list.
MOST_SECONDS: Final = 10

Tracer = Callable[[FrameType, str, Any], Any]


class Outcome(NamedTuple):
    """`error` is a TimeoutError, and `is_endless` true, if the function had to be stopped."""

    result: Any = None
    error: BaseException | None = None
    is_endless: bool = False


class _Stop(BaseException):
    """Python drops a tracer that raises. So if a bare `except:` swallows this, the tracer is put back as it goes."""

    def __init__(self, when_dropped: Callable[[FrameType], None]) -> None:
        self._when_dropped = when_dropped

    def __del__(self) -> None:
        self._when_dropped(sys._getframe(1))  # noqa: SLF001


@lru_cache(maxsize=1024)
def _jumps_to_itself(code: CodeType) -> bool:
    """`while True: pass` does, and so never begins another line."""
    return any(each.opcode in dis.hasjrel and each.argval == each.offset for each in dis.get_instructions(code))


def run_limited(call: Callable[[], Any], on_return: Callable[[FrameType, Any], None] | None = None) -> Outcome:
    """A generator that it returns is run to its end, and becomes a list. `on_return` sees each function's result."""
    lines, deadline, is_running = 0, time.thread_time() + MOST_SECONDS, True

    def resume(frame: FrameType) -> None:
        if is_running:
            frame.f_trace = tracer
            sys.settrace(tracer)

    def tracer(frame: FrameType, event: str, value: Any) -> Tracer | None:
        nonlocal lines
        if event in ("line", "opcode"):
            lines += 1
            if is_running and (lines > MOST_LINES or (not lines % 256 and time.thread_time() > deadline)):
                lines = MOST_LINES
                raise _Stop(resume)
        elif event == "return" and on_return:
            on_return(frame, value)
        elif event == "call" and frame.f_globals.get("_IS_NOT_TRACED"):
            return None
        elif event == "call" and _jumps_to_itself(frame.f_code):
            frame.f_trace_opcodes = True
        return tracer

    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        result = call()
        return Outcome(list(result) if isinstance(result, Iterator) else result)
    except _Stop:
        is_running = False
        return Outcome(
            error=TimeoutError(f"It did not end, and was stopped after at most {MOST_LINES:,} lines."), is_endless=True
        )
    except (Exception, SystemExit) as error:
        return Outcome(error=error)
    finally:
        is_running = False
        sys.settrace(before)
