"""All that one person has on the lab's page. The user has a bench, and a friend's link gets another."""

from dataclasses import dataclass, field
from typing import Final

from kit.rules.pieces import ITEMS
from kit.views.bookmarks import Marks
from kit.views.lab.causes import why
from kit.views.lab.experiment import Experiment
from kit.views.lab.piece_form import Draft
from kit.words.arguments import one_of

_MOST_UNDONE: Final = 50


@dataclass
class Bench:
    experiment: Experiment
    past: list[Experiment] = field(default_factory=list)
    as_graph: bool = False
    # What is in the box for pasting, and in the form for a piece; None while that is shut.
    pasted: str | None = None
    draft: Draft | None = None
    # The chosen space, and the item of the tiles that are offered for it.
    space: int = 1
    item: str = ITEMS[0]

    def change(self, experiment: Experiment) -> None:
        """Pricing it first finds any fault while nothing has changed."""
        why(experiment)
        if experiment != self.experiment:
            self.past = [*self.past, self.experiment][-_MOST_UNDONE:]
        self.experiment = experiment

    def open(self, experiment: Experiment) -> None:
        self.change(experiment)
        self.pasted = None
        legs = experiment.plans[1].gaps
        self.point_at(min(legs, key=lambda leg: (leg.gap.width, -leg.cost)).gap.first if legs else 1)

    def undo(self) -> None:
        self.experiment = self.past.pop()
        self.point_at(self.space)

    def point_at(self, space: int) -> None:
        path = self.experiment.changed.path
        self.space = min(max(1, space), len(path))
        if top := path.top(self.space):
            self.item = self.item if self.item in top.items else top.items[0]

    @property
    def marks(self) -> Marks:
        experiments = [each.marks for each in (*self.past, self.experiment)]
        shown = {"graph": self.as_graph, "space": self.space, "item": self.item}
        return {"experiments": experiments, "pasted": self.pasted, "draft": self.draft, **shown}

    @classmethod
    def on(cls, experiment: Experiment) -> "Bench":
        bench = cls(experiment)
        bench.open(experiment)
        return bench

    @classmethod
    def from_marks(cls, marks: Marks) -> "Bench":
        *past, experiment = map(Experiment.from_marks, marks["experiments"])
        why(experiment)
        draft = Draft(*map(str, marks["draft"])).checked() if marks.get("draft") else None
        bench = cls(experiment, past, bool(marks["graph"]), marks["pasted"], draft)
        bench.point_at(int(marks["space"]))
        bench.item = one_of(marks["item"], "an item", ITEMS)
        return bench
