"""What a page needs from whatever shows it: a way to send a file, somewhere to keep things, and slow jobs."""

from collections.abc import Callable
from typing import Final, Protocol, TypeVar

from kit.storage.stores import Store
from kit.words.messages import say

Result = TypeVar("Result")
Result_co = TypeVar("Result_co", covariant=True)
# Hears the share of a job that is done.
Report = Callable[[float], None]

POLL_MILLISECONDS: Final = 300


class Job(Protocol[Result_co]):
    """Slow work. Only `poll` sets `done`, so that all parts of one drawing agree on it."""

    done: bool
    error: str
    progress: float

    @property
    def result(self) -> Result_co | None: ...

    def poll(self) -> bool: ...

    def cancel(self) -> None:
        """Stop at the next report."""


class Folder(Protocol):
    """The user's own files. A name is a path as the user typed it."""

    def names(self, suffix: str) -> list[str]: ...

    def read(self, name: str) -> str: ...

    def write(self, name: str, text: str, *, overwrite: bool) -> None: ...


class Host(Protocol):
    # This learner's progress, recovery copies and places.
    store: Store
    folder: Folder
    # Names where the page is shown, such as a notebook's cell or a browser's tab; "" if that is not known.
    place: str
    # Whether a page opens as it was left. If not, it opens as its caller asked.
    resumes: bool

    @property
    def is_warm(self) -> bool:
        """Whether the playouts have been loaded, so that a job starts at once."""

    def start(self, work: Callable[[Report], Result]) -> Job[Result]:
        """Run work that needs the playouts, without holding up a click. A host may pickle it, and its result."""

    def download(self, name: str, data: bytes) -> None: ...

    def download_png(self, name: str, svg: str) -> None:
        """Send this drawing as a PNG file of twice its size."""

    def redraw(self) -> None:
        """The page has changed, and not through an action."""


def waiting_words(host: Host, usual: str) -> str:
    """What to say while a job runs."""
    return usual if host.is_warm else say("Getting ready. The very first time, this can take half a minute.")
