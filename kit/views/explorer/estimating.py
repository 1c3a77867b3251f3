"""The Analyse tab's slow work: at most one job for each question, all about one position and player."""

from functools import partial

from kit.analysis import forecast, worths
from kit.analysis.placements import Placements, find_placements
from kit.analysis.playing_on import Sampling
from kit.rules.position import Position
from kit.views.explorer.questions import Asked
from kit.views.host import Host, Job

Estimate = forecast.Forecast | Placements


class Estimating:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._subject: tuple[Position, str] | None = None
        self._jobs: dict[str, Job[Estimate]] = {}

    def job(self, asked: Asked) -> Job[Estimate] | None:
        return self._jobs.get(asked.question) if self._subject == (asked.position, asked.colour) else None

    def start(self, asked: Asked) -> None:
        if self._subject != (asked.position, asked.colour):
            self.stop()
            self._subject = asked.position, asked.colour
        job: Job[Estimate]
        if asked.question == "forecast":
            view = asked.position.view(asked.colour)
            job = self._host.start(partial(forecast.find_forecast, view, Sampling(forecast.GAMES)))
        else:
            exact = find_placements(asked.position, asked.colour)
            job = self._host.start(partial(exact.forecast, Sampling(worths.GAMES)))
        self._jobs[asked.question] = job

    def stop(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._jobs = {}

    def poll(self) -> None:
        for job in self._jobs.values():
            job.poll()

    @property
    def is_busy(self) -> bool:
        return not all(job.done for job in self._jobs.values())
