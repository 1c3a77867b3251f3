"""`kit.trace` on searches as people write them."""

import heapq
import sys
from collections import deque
from functools import cache
from math import inf

import networkx as nx
import pytest

import kit
from kit.graphs import step_limits
from tests.pages import act, words

ENDS = "atlantis", "mainland"


@pytest.fixture
def graph():
    return kit.crossing_graph(kit.example("ships"), land=False, simple=True)


@pytest.fixture
def short_limit(monkeypatch):
    monkeypatch.setattr(step_limits, "MOST_LINES", 5000)


def heap(graph, source, target):
    labels, previous, queue = dict.fromkeys(graph, inf) | {source: 0}, {}, [(0, source)]
    while queue:
        cost, near = heapq.heappop(queue)
        if near == target:
            return cost
        for far, edge in graph[near].items() if cost == labels[near] else ():
            if cost + edge["weight"] < labels[far]:
                labels[far], previous[far] = cost + edge["weight"], near
                heapq.heappush(queue, (labels[far], far))
    return inf


def one_pass(graph, source, target):
    best = {source: 0}
    for near in nx.topological_sort(graph):
        for _, far, weight in graph.out_edges(near, data="weight"):
            best[far] = min(best.get(far, inf), best[near] + weight)
    return best[target]


def recursion(graph, source, target):
    @cache
    def onwards(node):
        return 0 if node == target else min(graph[node][far]["weight"] + onwards(far) for far in graph[node])

    return onwards(source)


def backwards(graph, source, target):
    best = {source: 0}
    for far in list(nx.topological_sort(graph))[1:]:
        best[far] = min(best[near] + edge["weight"] for near, edge in graph.pred[far].items())
    return best


def first_label_stays(graph, source, target):
    labels, queue = {source: 0}, deque([source])
    while queue:
        near = queue.popleft()
        for far in graph[near]:
            if far not in labels:
                labels[far] = labels[near] + graph[near][far]["weight"]
                queue.append(far)
    return labels[target]


def small(edges):
    graph = nx.DiGraph()
    graph.add_weighted_edges_from((edge[0], edge[1], int(edge[2:])) for edge in edges.split())
    return graph


@pytest.mark.parametrize(
    "search",
    [heap, one_pass, recursion, backwards, nx.dijkstra_path, nx.single_source_dijkstra, nx.bellman_ford_path_length],
)
def test_a_right_search_is_followed_with_its_labels(graph, search):
    watched = kit.trace(search, graph, *ENDS)
    trace = watched.page.trace
    assert watched.error is None and watched.result == search(graph, *ENDS)
    assert trace.is_right and trace.slip is None and words(watched).startswith("✓")
    end = "atlantis" if search is recursion else "mainland"
    assert trace.labelling.steps[-1][end] == nx.dijkstra_path_length(graph, *ENDS) > 0
    assert len({len(labels) + sum(map(hash, labels.values())) for labels in trace.labelling.steps}) > 5
    assert len(watched.expanded) == len(set(watched.expanded)) > 5


def test_labels_are_found_in_an_attribute_of_the_searchs_own_object():
    class Search:
        def __call__(self, graph, source, target):
            self.costs = {source: 0}
            for near, far, weight in graph.edges(data="weight"):
                self.costs.setdefault(far, self.costs[near] + weight)
            return self.costs[target]

    graph = nx.DiGraph([("A", "B", {"weight": 1}), ("A", "C", {"weight": 5}), ("B", "C", {"weight": 1})])
    assert "A label first goes wrong at step 2." in words(kit.trace(Search(), graph, "A", "C"))


def test_the_order_of_reads_is_enough_by_itself(graph):
    watched = kit.trace(nx.astar_path, graph, *ENDS)
    costs = nx.single_source_dijkstra_path_length(graph, "atlantis")
    assert [costs[node] for node in watched.expanded] == sorted(costs[node] for node in watched.expanded)
    assert watched.expanded[0] == "atlantis" and "✓ Your path costs 1." in words(watched)


def test_sorting_the_nodes_first_is_no_part_of_the_search(graph):
    assert kit.trace(one_pass, graph, *ENDS).expanded == list(nx.topological_sort(graph))


def test_a_dict_of_predecessors_is_not_taken_for_the_labels():
    graph = nx.DiGraph([(near, near + 1, {"weight": 1}) for near in range(1, 9)])
    assert kit.trace(heap, graph, 1, 9).page.trace.labelling.steps[-1] == {node: node - 1 for node in graph}


def test_the_step_that_missed_a_better_label_is_named():
    watched = kit.trace(first_label_stays, small("AB5 AC1 CB1 BD2"), "A", "D")
    assert (watched.result, watched.expanded) == (7, ["A", "B", "C", "D"])
    assert "✗ Your search returns 7. The cheapest path costs 4. A label first goes wrong at step 2." in words(watched)
    act(watched, "step 2")
    assert "'D' is left with 7, and should have 4" in words(watched)
    assert watched.page.trace.diagram(2).looks["D"] == "wrong" != watched.page.trace.diagram(1).looks["D"]


def test_a_label_that_is_too_low_is_wrong_at_once():
    def forgets_to_add(graph, source):
        labels = {source: 0}
        for _, far, weight in graph.edges(data="weight"):
            labels[far] = weight
        return labels

    trace = kit.trace(forgets_to_add, small("AB5 BC1 CD1"), "A").page.trace
    assert tuple(trace.slip) == (2, "C", 1, 6) and trace.is_right is False


def test_a_dearer_path_is_drawn_beside_the_cheapest():
    watched = kit.trace(nx.shortest_path, small("AB5 AC1 CB1"), "A", "B")
    tones = {edge[:2]: edge.tone for edge in watched.page.trace.diagram(watched.steps).edges}
    assert tones == {("A", "B"): "rival", ("A", "C"): "best", ("C", "B"): "best"}
    assert "✗ Your path costs 5. The cheapest path costs 2." in words(watched)


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_any_kind_of_graph_gives_what_it_gives_unwatched(kind):
    graph = kind(nx.grid_2d_graph(5, 4))
    before = nx.to_dict_of_dicts(graph.copy())
    for search in (nx.dijkstra_path, nx.bidirectional_dijkstra, nx.bellman_ford_path):
        watched = kit.trace(search, graph, (4, 3), (0, 1))
        assert watched.result == search(graph, (4, 3), (0, 1)) and watched.page.trace.is_right
    assert nx.to_dict_of_dicts(graph) == before and type(graph._adj[0, 0]) is dict


def test_options_are_passed_on_and_name_the_weight():
    graph = nx.DiGraph([("A", "B", {"km": 9}), ("A", "C", {"km": 1}), ("C", "B", {"km": 1})])
    watched = kit.trace(nx.dijkstra_path_length, graph, source="A", target="B", weight="km")
    assert watched.result == 2 and watched.page.trace.is_right


def test_a_search_that_raises_shows_what_it_did():
    watched = kit.trace(first_label_stays, small("AB1 BC1 DA1"), "A", "D")
    assert isinstance(watched.error, KeyError) and watched.result is None and watched.expanded == ["A", "B", "C"]
    assert "raised KeyError: 'D', in line" in words(watched) and "No path leads to 'D'." in words(watched)


def circles(graph, node):
    while True:
        node = next(iter(graph[node]))


def swallows(graph, node):
    while True:
        try:
            for _ in range(1000):
                node = next(iter(graph[node]))
        except:  # noqa: E722
            pass


@pytest.mark.parametrize("search", [circles, swallows])
def test_an_endless_search_is_stopped_and_the_tracer_put_back(search, short_limit):
    def debugger(*_):
        return None

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        watched, after = kit.trace(search, small("AB1 BA1"), "A"), sys.gettrace()
    finally:
        sys.settrace(before)
    assert after is debugger and isinstance(watched.error, TimeoutError)
    assert watched.expanded[:4] == ["A", "B", "A", "B"] and "did not end" in words(watched)


def test_so_is_a_loop_of_one_line(short_limit):
    scope = {}
    exec("def spin(graph):\n while True: pass", scope)
    assert isinstance(kit.trace(scope["spin"], small("AB1")).error, TimeoutError)


def test_a_recursion_that_goes_wrong_is_judged_from_its_target():
    def dearest(graph, node, target):
        onwards = [edge["weight"] + dearest(graph, far, target) for far, edge in graph[node].items()]
        return max(onwards, default=0)

    slip = kit.trace(dearest, small("AB2 BC1 CD1 BD4"), "A", "D").page.trace.slip
    assert (slip.node, slip.label, slip.right) == ("B", 4, 2)


@pytest.mark.parametrize("options", [{"target": "B"}, {"source": "A", "cutoff": 1}])
def test_an_answer_to_another_question_is_not_called_wrong(options):
    search = nx.single_source_dijkstra_path_length if "cutoff" in options else nx.shortest_path_length
    trace = kit.trace(search, small("AB5 AC1 CB1"), weight="weight", **options).page.trace
    assert trace.is_right is None and trace.slip is None


def test_a_long_search_runs_to_its_end_though_not_all_is_kept():
    def patient(graph, source):
        for _ in range(1500):
            list(graph["A"]), list(graph["B"])
        return {source: 0, "B": 1}

    watched = kit.trace(patient, small("AB1 BA1"), "A")
    assert watched.page.trace.is_right and "Only its first 2,000 steps" in words(watched)


def test_the_step_is_a_trait_that_follows_the_buttons(graph):
    watched, heard = kit.trace(heap, graph, *ENDS), []
    watched.observe(lambda change: heard.append(change.new), "step")
    watched.step = 2
    assert f"It expands {watched.expanded[1]}" in words(watched)
    watched._receive(watched, {"action": "step 3"}, [])
    with pytest.raises(ValueError, match="from 0 to"):
        watched.step = watched.steps + 1
    assert heard == [2, 3] and watched.step == 3
    act(watched, ("step", str(watched.steps - 1)), "run", f"tick {watched.steps}")
    assert "data-tick" not in watched.screen.html and "The end" in words(watched)


def test_what_cannot_be_watched_is_refused_before_the_search_runs():
    with pytest.raises(ValueError, match="501 nodes"):
        kit.trace(pytest.fail, nx.path_graph(501), 0)
    with pytest.raises(TypeError, match="networkx graph"):
        kit.trace(heap, kit.example("ships"), *ENDS)
    with pytest.raises(TypeError, match="without calling it"):
        kit.trace(4, nx.path_graph(2))


def test_the_names_of_nodes_stay_text():
    watched = kit.trace(nx.dijkstra_path, nx.DiGraph([("<b>", "&")]), "<b>", "&")
    watched.step = 1
    assert "<b>" not in watched.screen.html and "It expands '<b>'" in words(watched)
