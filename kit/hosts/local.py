"""A host on this machine: its files, its threads, and a widget to talk through."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kit.games.files import decode
from kit.hosts import jobs
from kit.notation.lines import MAX_BYTES, check_size
from kit.storage.files import read_start, write_whole
from kit.storage.stores import Store
from kit.telling.rasters import png
from kit.views.host import Folder, Job, Report, Result
from kit.words.grammar import quoted
from kit.words.messages import say


class WorkingFolder:
    def names(self, suffix: str) -> list[str]:
        with suppress(OSError):
            return sorted(path.name for path in Path().iterdir() if path.suffix.lower() == suffix)
        return []

    def read(self, name: str) -> str:
        if not _path(name).is_file():
            raise ValueError(say("There is no file {file}. Check its name, or upload it.", file=name))
        return decode(read_start(_path(name), MAX_BYTES + 1))

    def write(self, name: str, text: str, *, overwrite: bool) -> None:
        check_size(text)
        write_whole(_path(name), text.encode(), overwrite=overwrite)


def _path(name: str) -> Path:
    try:
        return Path(name).expanduser()
    except RuntimeError:
        raise ValueError(
            say("{file} starts with '~' but names no home folder. Choose another name.", file=quoted(name))
        ) from None


class LocalHost:
    """The page is made first, in case it refuses its arguments. Its widget then sets the two callbacks."""

    def __init__(self, store: Store, place: str = "", *, resumes: bool = False) -> None:
        self.store, self.place, self.resumes = store, place, resumes
        self.folder: Folder = WorkingFolder()
        self.on_download: Callable[[str, bytes], None] = lambda name, data: None
        self.on_redraw: Callable[[], None] = lambda: None

    @property
    def is_warm(self) -> bool:
        return jobs.warm.is_set()

    def start(self, work: Callable[[Report], Result]) -> Job[Result]:
        return jobs.ThreadJob(work)

    def download(self, name: str, data: bytes) -> None:
        self.on_download(name, data)

    def download_png(self, name: str, svg: str) -> None:
        self.download(name, png(svg))

    def redraw(self) -> None:
        self.on_redraw()
