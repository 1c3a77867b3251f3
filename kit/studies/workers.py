"""Sharing a schedule's batches among cores with joblib, or among machines with Dask."""

import pickle
import sys
import sysconfig
import warnings
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from itertools import islice
from types import ModuleType
from typing import Any, Final

import cloudpickle  # type: ignore[import-untyped, unused-ignore]
import joblib

from kit.studies.schedule import Games, Schedule
from kit.words.messages import say

Batch = tuple[int, range, Games]

_MOST_DEATHS: Final = 3


def on_cores(schedule: Schedule, workers: int) -> Generator[Batch, None, None]:
    """The batches as they finish. Compiled games let go of the GIL, so threads serve; Python bots need processes."""
    job: Schedule | bytes = schedule
    if workers > 1 and not schedule.is_compiled:
        try:
            job = _packed(schedule)
        except ValueError as error:
            warnings.warn(f"{error} Playing on one core instead.", stacklevel=4)
            workers = 1
    finished: set[tuple[int, int]] = set()
    for _ in range(_MOST_DEATHS):
        left = (
            (variant, games) for variant, games in schedule.batches(workers) if (variant, games.start) not in finished
        )
        tasks = (joblib.delayed(_play)(job, *batch) for batch in left)
        with suppress(BrokenExecutor):  # New workers take over what is left.
            for variant, games, played in _as_finished(
                tasks, workers, "threads" if schedule.is_compiled else "processes"
            ):
                finished.add((variant, games.start))
                yield variant, games, played
            return
    raise ChildProcessError(
        say("Worker processes keep dying: memory may have run out, or a bot may have crashed one. Try fewer workers.")
    )


def _as_finished(tasks: Iterator[Any], workers: int, prefer: str) -> Iterator[Batch]:
    options = {"n_jobs": workers, "prefer": prefer, "batch_size": 1}
    try:
        parallel = joblib.Parallel(return_as="generator_unordered", **options)
    except ValueError:
        # A back end chosen by joblib.parallel_config may hand back only whole lists.
        with joblib.Parallel(**options) as parallel:
            while wave := list(islice(tasks, 8 * workers)):
                yield from parallel(wave)
        return
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", r".*(tasks .* have been cancelled|executed but not used)", UserWarning)
        yield from parallel(tasks)


def on_cluster(schedule: Schedule, client: Any) -> Generator[Batch, None, None]:
    """Only a few batches are out at once, so memory stays flat. Dask plays a lost worker's batches again."""
    from distributed import as_completed

    job, threads = _packed(schedule), max(2, sum(client.nthreads().values()))
    futures = (client.submit(_play, job, *batch, pure=False) for batch in schedule.batches(threads))
    waiting = set(islice(futures, 4 * threads))
    finished = as_completed(waiting, loop=client.loop)
    try:
        for future in finished:
            yield future.result()
            waiting.remove(future)
            for more in islice(futures, 1):
                waiting.add(more)
                finished.add(more)
    finally:
        client.cancel(list(waiting))


def _play(job: Schedule | bytes, variant: int, games: range) -> Batch:
    schedule: Schedule = pickle.loads(job) if isinstance(job, bytes) else job
    return variant, games, schedule.play(variant, games)


def _packed(schedule: Schedule) -> bytes:
    """The user's own modules travel as code, since a worker may lack them or remember an older version."""
    added = [module for module in _own_modules() if module.__name__ not in cloudpickle.list_registry_pickle_by_value()]
    for module in added:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(schedule))
    except Exception as error:
        raise ValueError(
            f"A bot cannot be sent to other processes ({error}). "
            "It may refer to a widget, an open file or a lock: keep those out of it."
        ) from None
    finally:
        for module in added:
            cloudpickle.unregister_pickle_by_value(module)


def _own_modules() -> Iterator[ModuleType]:
    libraries = (sysconfig.get_path("stdlib"), sysconfig.get_path("platstdlib"))
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if type(module) is ModuleType else None
        if not isinstance(file, str) or module.__name__ != name or name.partition(".")[0] in ("kit", "__main__"):
            continue
        if file.endswith(".py") and not file.startswith(libraries) and "-packages" not in file:
            yield module
