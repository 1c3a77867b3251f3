"""Marking a learner's function, against the kit or against a teacher's."""

import heapq
import re
from functools import partial
from math import inf

import networkx as nx
import pytest

import kit
from kit.graphs import step_limits
from tests.pages import words

WITH_IMPROVE = """
def dijkstra(graph, source):
    labels, settled = {source: 0}, set()
    while queue := [node for node in labels if node not in settled and labels[node] < float("inf")]:
        near = min(queue, key=labels.get)
        settled.add(near)
        for _, far, weight in graph.out_edges(near, data="weight"):
            improve(labels, near, far, weight)
    return labels
"""


@pytest.fixture
def check():
    return kit.lesson("graph").check


def marked(source, search=WITH_IMPROVE):
    """For `improve`, this is the mark of the search that calls it."""
    scope = {"nx": nx}
    exec(f"{search}\n{source}", scope)
    return kit.lesson("graph").check(scope[re.match(r"def (\w+)", source)[1].replace("improve", "dijkstra")])


CHAIN = "def chain_cost(g):\n steps = [[e['weight'] for e in g[a][b].values()] for a, b in zip(g, list(g)[1:])]\n "
DEAREST = "def dearest_first(costs, pieces):\n "
IMPROVE = "def improve(labels, near, far, weight):\n offer = labels[near] + weight\n "
SEARCH = "def dijkstra(graph, s):\n import networkx as nx\n labels = nx.single_source_dijkstra(graph, s)[0]\n "
LEAST = "def least_payment(values, due):\n import itertools as it\n "


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (CHAIN + "return sum(step[0] for step in steps)", "two ships in one gap) returns 6; it should be 3."),
        (CHAIN + "return sum(min(step) for step in steps) or None", "a single tile) returns None; it should be 0."),
        (CHAIN + "return max(map(min, steps))", "three gaps) returns 4; it should be 8."),
        (DEAREST + "return sum(sorted(costs)[:-pieces])", "([2, 5, 1], 0) returns 0; it should be 8."),
        (DEAREST + "return sum(sorted(costs)[: len(costs) - pieces])", "([2, 5, 1], 4) returns 3; it should be 0."),
        (DEAREST + "return sum(sorted(set(costs), reverse=True)[pieces:])", "([3, 3, 1, 3], 1) returns 1"),
        (DEAREST + "return sum(sorted(costs)[::-1][pieces:]) + 0 * max(costs)", "([], 1) raised ValueError"),
        (DEAREST + "if pieces: return sum(sorted(costs)[:-pieces])", "([2, 5, 1], 0) returns None; it should be 8."),
        (DEAREST + "import numpy; return numpy.array(costs)", "returns array([2, 5, 1]); it should be 3."),
        (DEAREST + "return 0", "returns 0; it should be 3."),
        (IMPROVE + "labels.setdefault(far, offer)", "improve({'A': 2, 'B': 9}, 'A', 'B', 3) leaves the labels as"),
        (IMPROVE + "labels[far] = offer; return ...", "they should be {'A': 2, 'B': 6}."),
        (IMPROVE + "labels[far] = min(labels.get(far) or offer, offer)", "they should be {'A': 2, 'B': 0}."),
        (IMPROVE + "labels[far] = min(labels[far], offer)", "; from A) raised KeyError"),
        (IMPROVE + "return min(labels.get(far, offer), offer)", "leaves the labels as {'A': 2};"),
        ("def dijkstra(graph, source): return {source: 1}", "gives the node A the label 1; it should be 0."),
        ("def dijkstra(graph, source): return {source: 0}", "no label"),
        (
            SEARCH + "return dict.fromkeys(graph, 0) | labels",
            "gives the node B a label, but no path leads there.",
        ),
        (LEAST + "return next(t for t in it.accumulate(sorted(values)) if t >= due)", "9) returns 14; it should be 10"),
        (
            LEAST + "return min(s for n in range(1, 9) for s in map(sum, it.combinations(values, n)) if s >= due)",
            "([4, 6, 7, 4], 0) returns 4; it should be 0.",
        ),
        (
            LEAST + "return min(s for n in range(9) for s in map(sum, it.combinations({*values}, n)) if s >= due)",
            "([4, 6, 7, 4], 8) returns 10; it should be 8.",
        ),
    ],
)
def test_a_wrong_function_is_shown_its_case_and_never_called_unwritten(source, said):
    report = marked(source)
    assert not report and not report.passed
    assert said in report.sentence and "not written" not in report.sentence


@pytest.mark.parametrize("body", ["...", "pass", "return ...", "'To do.'", "raise NotImplementedError"])
def test_an_unfinished_function_is_told_apart(body):
    assert marked(DEAREST + body).sentence.startswith("dearest_first is not written yet.")
    assert marked(f"def improve(labels, near, far, weight): {body}").sentence.startswith("improve is not written yet.")


def test_a_right_function_passes_however_it_is_written():
    assert marked(IMPROVE + "labels[far] = min(labels.get(far, offer), offer); return ...")
    assert marked(DEAREST + "costs.sort(reverse=True); del costs[:pieces]; return float(sum(costs))")
    assert marked(SEARCH + "return labels")


def test_what_is_no_exercise_is_refused():
    check = kit.lesson("graph").check
    with pytest.raises(ValueError, match="not the name of a coding exercise"):
        check(len)
    with pytest.raises(TypeError, match="without calling it"):
        check(7)


def on_a_heap(graph, source):
    labels, queue = dict.fromkeys(graph, inf) | {source: 0}, [(0, source)]
    while queue:
        label, near = heapq.heappop(queue)
        for _, far, weight in graph.out_edges(near, data="weight"):
            if label + weight < labels[far]:
                labels[far] = label + weight
                heapq.heappush(queue, (labels[far], far))
    return labels


def test_a_heap_and_labels_that_start_at_infinity_pass(check):
    assert check(on_a_heap, against="dijkstra")
    assert marked(SEARCH + "return dict.fromkeys(graph) | labels")
    from_infinity = WITH_IMPROVE.replace("{source: 0}", 'dict.fromkeys(graph, float("inf")) | {source: 0}')
    assert marked(IMPROVE + "labels[far] = min(labels[far], offer)", from_infinity)


def test_an_endless_loop_is_stopped_and_can_be_watched(monkeypatch):
    monkeypatch.setattr(step_limits, "MOST_LINES", 20_000)
    report = marked("def dijkstra(graph, source):\n while True: list(graph[source])")
    assert not report and "did not end" in report.sentence
    assert isinstance(report.trace().error, TimeoutError)


def test_a_failure_offers_the_trace_of_its_smallest_case():
    report = marked(IMPROVE + "labels.setdefault(far, offer)")
    assert ".trace()" in repr(report)
    watched = report.trace()
    assert watched.result == {"A": 0, "B": 4} and "A label first goes wrong at step 1" in words(watched)
    with pytest.raises(ValueError, match="nothing to watch"):
        marked(DEAREST + "return 0").trace()


LAYERED = """def layered(chain, bridges):
 return nx.DiGraph(((near, left), (far, left - spent), {"weight": 0 if spent else weight})
  for near, far, weight in chain.edges(data="weight") for left in range(bridges + 1) for spent in (0, 1) if %s)"""


def test_any_layered_graph_with_the_right_costs_passes():
    assert marked(LAYERED % "spent <= left") and marked(LAYERED % "spent <= min(left, weight)")
    assert "costs 3; it should cost 0" in marked(LAYERED % "not spent").sentence
    assert "it should cost 3" in marked(LAYERED % "True").sentence
    assert "it should be a networkx graph" in marked("def layered(chain, bridges): return 4").sentence


def test_a_teachers_reference_marks_a_function_of_any_name(check):
    def dearest_toll(graph):
        return max(weight for *_, weight in graph.edges(data="weight"))

    assert check(lambda graph: max(edge["weight"] for *_, edge in graph.edges(data=True)), against=dearest_toll)
    passed, sentence = report = check(lambda graph: graph.size("weight"), against=dearest_toll)
    assert not passed and "a path with three gaps) returns 8.0; it should be 4." in sentence
    assert report.trace().result == 8


def test_any_cheapest_path_is_as_good_as_the_references(check):
    layers = partial(kit.crossing_graph, land=False, simple=True)

    def last_of_the_ties(graph, source, target):
        return list(nx.all_shortest_paths(graph, source, target, "weight"))[-1]

    assert check(last_of_the_ties, against=nx.dijkstra_path, on=layers)
    report = check(nx.shortest_path, against=nx.dijkstra_path, on=layers)
    assert not report and "a path with one gap, 'atlantis', 'mainland')" in report.sentence


def test_a_teacher_may_make_the_arguments_and_expect_a_graph(check):
    def doubled(graph, factor):
        graph.add_weighted_edges_from([(*ends, weight * factor) for *ends, weight in graph.edges(data="weight")])
        return graph

    def arguments(position):
        return kit.board_graph(position, land=False, simple=True), 2

    assert check(doubled, against=doubled, on=arguments)
    assert "(1, 3, 3)" in check(lambda graph, factor: graph, against=doubled, on=arguments).sentence


def test_a_fault_in_the_reference_is_the_teachers(check):
    with pytest.raises(ValueError, match=r"The reference itself fails on .* KeyError"):
        check(len, against=lambda graph: graph[99])
    with pytest.raises(TypeError, match="against=reference"):
        check(len, on=kit.board_graph)


def test_a_teachers_graphs_can_be_read_as_a_textbook_does(check):
    def along_the_chain(graph, source, target):
        return sum(
            graph[near][far]["weight"] for near, far in nx.utils.pairwise(nx.shortest_path(graph, source, target))
        )

    assert check(along_the_chain, against=nx.dijkstra_path_length)
