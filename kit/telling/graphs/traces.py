"""A recorded search, step by step, in pictures and in words."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from itertools import pairwise
from math import inf
from numbers import Real
from typing import TYPE_CHECKING, Any, Final

from kit.graphs.recording import MOST_STEPS, Recording
from kit.graphs.true_answers import Labelling, Truth, agree, first_difference, path_cost
from kit.telling.graphs.diagram import Diagram, Entry, Look, shown
from kit.telling.graphs.own_graphs import Drawable
from kit.words.grammar import listed, sentences, shortened
from kit.words.messages import say, say_n

if TYPE_CHECKING:
    import networkx as nx

MOST_NODES: Final = 500
_MOST_NAMED = 4
_NOT_THEIRS = ("kit", "networkx", "collections", "heapq")


class Trace:
    """Step 0 is the start, and `last` the end, with the answer. `is_right` is None if the kit cannot tell."""

    def __init__(
        self, search: Callable[..., Any], graph: nx.Graph[Any], arguments: tuple[Any, ...], options: Mapping[str, Any]
    ) -> None:
        weight = options.get("weight") or "weight"
        self._drawable = Drawable(graph, MOST_NODES, weight)
        self.recording = Recording(search, graph, arguments, options)
        named = [*arguments, *(options[name] for name in sorted(options.keys() - {"weight"}, key="target".__eq__))]
        # networkx's searches answer another question if they have a cutoff, or only a target.
        is_usual = "cutoff" not in options and (arguments or options.keys() - {"weight"} != {"target"})
        self.truth = Truth(self._drawable.graph, named if is_usual else [None], weight)
        self.labelling = Labelling(self.recording, self.truth)
        self.slip = self.labelling.first_slip()
        self.last = len(self.recording.steps)
        values = {label for labels in self.labelling.steps for label in labels.values()}
        self._longest = max(map(shown, values), key=len, default="")
        self._path: list[Hashable] = []
        self.is_right, self._answer = self._judged()

    @property
    def expanded(self) -> list[Hashable]:
        return [step.node for step in self.recording.steps if step.expands]

    # The end

    def _judged(self) -> tuple[bool | None, str]:
        result, error, is_endless = self.recording.outcome
        if error:
            stopped = say("Your search did not end, and was stopped.")
            return False, sentences(stopped if is_endless else raised(error), self._true_cost())
        parts = [result] if path_cost(self.truth.graph, result) is not None or not isinstance(result, tuple) else result
        verdicts = [verdict for part in parts if self.truth.source is not None and (verdict := self._judged_part(part))]
        told = say("Your search returns {answer}.", answer=shortened(repr(result), 60))
        return min(verdicts, key=lambda verdict: verdict[0], default=(None, sentences(told, self._true_cost())))

    def _true_cost(self) -> str:
        if self.truth.target is None:
            return ""
        if self.truth.cost == inf:
            return say("No path leads to {target}.", target=repr(self.truth.target))
        return say("The cheapest path costs {cost}.", cost=shown(self.truth.cost))

    def _judged_part(self, answer: object) -> tuple[bool, str] | None:
        """For a cost, a path, or a dict of labels."""
        truth = self.truth
        if isinstance(answer, Mapping):
            return self._judged_labels(answer) if answer and answer == {**answer, **self.labelling.steps[-1]} else None
        if truth.target is None:
            return None
        if answer is None and truth.cost == inf:
            answer = inf
        if isinstance(answer, Real) and not isinstance(answer, bool):
            told = say("Your search returns {answer}.", answer=shown(answer))
            return agree(answer, truth.cost), sentences(told, self._true_cost())
        if not isinstance(answer, list | tuple) or not answer or path_cost(truth.graph, answer[:1]) is None:
            return None
        cost = path_cost(truth.graph, answer, truth.weight)
        if cost is None or answer[0] != truth.source or answer[-1] not in truth.goals:
            slots = {"answer": shortened(repr(answer), 60), "source": repr(truth.source), "target": repr(truth.target)}
            told = say("Your search returns {answer}, which is no path from {source} to {target}.", **slots)
            return False, sentences(told, self._true_cost())
        self._path = list(answer)
        return agree(cost, truth.cost), sentences(say("Your path costs {cost}.", cost=shown(cost)), self._true_cost())

    def _judged_labels(self, labels: Mapping[Any, Any]) -> tuple[bool, str] | None:
        if not all(label is None or isinstance(label, Real) for label in labels.values()):
            return None
        right, target = self.labelling.right, self.truth.target
        if target is not None:
            # A search may stop at its target, and leave other labels unfinished.
            ends = [self.truth.source] if self.labelling.counts_back else self.truth.goals
            given = min((labels[end] for end in ends if labels.get(end) is not None), default=inf)
            return agree(given, self.truth.cost), sentences(
                say("Your labels give {cost}.", cost=shown(given)), self._true_cost()
            )
        for node in first_difference(labels, right):
            slots = {"node": repr(node), "label": shown(labels.get(node, inf)), "right": shown(right.get(node, inf))}
            return False, say("Your search gives {node} the label {label}. Its true cost is {right}.", **slots)
        return True, say_n("Your {n} label is the true cost.", "All your {n} labels are the true costs.", len(labels))

    def verdict(self) -> str:
        notes = [self._answer]
        if self.slip:
            notes.append(say("A label first goes wrong at step {step}.", step=self.slip.step))
        if self.recording.is_cut:
            notes.append(say("Only its first {steps:,} steps are shown.", steps=MOST_STEPS))
        if self.last == 1 and not self.recording.outcome.error:
            notes.append(say("It read no edge of the graph that it was handed. Does it use a global one instead?"))
        return sentences(*notes)

    # The steps

    def sentence(self, index: int) -> str:
        if index == self.last:
            count = len(self.expanded)
            return say_n("The end, after {n} expansion.", "The end, after {n} expansions.", count)
        step, labels = self.recording.steps[index], self.labelling.steps[index]
        before = self.labelling.steps[index - 1] if index else {}
        if step.node is None:
            opening = say("Many steps later.") if index else say("The start: no edge has been read yet.")
        elif not step.read:
            opening = say("It expands {node}, and reads no edge.", node=repr(step.node))
        else:
            slots = {"node": repr(step.node), "others": _some([repr(node) for node in step.read])}
            if step.goes_back:
                opening = say("At {node}, it reads the edges from {others}.", **slots)
            elif step.expands:
                opening = say("It expands {node}, and reads the edges to {others}.", **slots)
            else:
                opening = say("Back at {node}, it reads the edges to {others}.", **slots)
        changes = [f"{node!r} = {shown(label)}" for node, label in labels.items() if label != before.get(node, inf)]
        told = [opening, say("New labels: {labels}.", labels=_some(changes)) if changes else ""]
        if self.slip and self.slip.step == index:
            slots = {"node": repr(self.slip.node), "label": shown(self.slip.label), "right": shown(self.slip.right)}
            told.append(say("Here it goes wrong: {node} is left with {label}, and should have {right}.", **slots))
        return sentences(*told)

    def diagram(self, index: int) -> Diagram:
        steps, labels = self.recording.steps[: index + 1], self.labelling.steps[min(index, self.last - 1)]
        looks: dict[Hashable, Look] = dict.fromkeys(self.truth.graph, "unreached")
        looks |= {node: "plain" for node, label in labels.items() if label != inf}
        looks |= {step.node: "settled" for step in steps if step.expands}
        legend = [Entry("node", say("expanded"), "settled"), Entry("node", say("wrong label"), "wrong")]
        if index < self.last:
            earlier = (link for step in steps[:-1] for link in step.links)
            diagram = self._drawable.toned({"tie": earlier, "best": steps[-1].links}, every=True)
            looks[steps[-1].node] = "current"
            legend += [Entry("edge", say("read now"), "best"), Entry("edge", say("read before"), "tie")]
        else:
            truest = self._path if self.is_right and self._path else self.truth.path
            diagram = self._drawable.toned({"rival": pairwise(self._path), "best": pairwise(truest)})
            legend += [Entry("edge", say("cheapest"), "best")] if truest else []
            legend += [Entry("edge", say("your path"), "rival")] if self._path and self._path != truest else []
        if self.slip and index >= self.slip.step:
            looks[self.slip.node] = "wrong"
        return replace(
            diagram,
            labels={node: shown(label) for node, label in labels.items()},
            looks=looks,
            is_steady=True,
            longest_label=self._longest,
            legend=[[entry for entry in legend if self.slip or entry.style != "wrong"]],
        )


def _some(names: list[str]) -> str:
    return listed(names) if len(names) <= _MOST_NAMED else ", ".join([*names[:_MOST_NAMED], "…"])


def raised(error: BaseException) -> str:
    """With the line of the user's own code, where that is known."""
    frames = traceback.walk_tb(error.__traceback__)
    own = [line for frame, line in frames if str(frame.f_globals.get("__name__")).partition(".")[0] not in _NOT_THEIRS]
    fault = shortened(f"{type(error).__name__}: {error}".removesuffix(": ").rstrip("."), 160)
    if own:
        return say("Your search raised {error}, in line {line}.", error=fault, line=own[-1])
    return say("Your search raised {error}.", error=fault)
