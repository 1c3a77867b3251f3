"""The graphs as a networkx user meets them."""

import copy
import io
import pickle
import random
from itertools import combinations, islice
from math import dist

import networkx as nx
import pytest

import kit
from tests.random_play import random_game, random_table

GRAPHS = [(make, simple) for make in (kit.board_graph, kit.crossing_graph) for simple in (False, True)]


@pytest.mark.parametrize(("make", "simple"), GRAPHS)
def test_every_node_has_room_of_its_own(make, simple):
    for position in (kit.example("both").position, *(turn.position for turn in random_game(3).history[::30])):
        graph = make(position, simple=simple)
        pos = nx.get_node_attributes(graph, "pos")
        assert pos.keys() == set(graph)
        assert min(dist(*pair) for pair in combinations(pos.values(), 2)) >= 1


def test_a_whole_board_fits_a_page_with_short_edges():
    graph = kit.board_graph(kit.new_game(seed=1))
    pos = dict(graph.nodes(data="pos"))
    assert all(max(axis) - min(axis) <= 10 for axis in zip(*pos.values(), strict=True))
    assert max(dist(pos[near], pos[far]) for near, far in graph.edges()) <= 2


@pytest.mark.parametrize(("make", "simple"), GRAPHS)
def test_a_graph_with_points_is_still_written_and_copied(make, simple):
    graph = make(kit.example("both"), simple=simple)
    nx.write_graphml(graph, io.BytesIO())
    nx.write_gexf(graph, io.BytesIO())
    for again in (graph.copy(), copy.deepcopy(graph), pickle.loads(pickle.dumps(graph))):
        assert dict(again.nodes(data="pos")) == dict(graph.nodes(data="pos"))
        nx.write_graphml(again, io.BytesIO())
    nx.write_graphml(nx.Graph(graph.subgraph(list(graph)[:5])), io.BytesIO())


@pytest.mark.parametrize("seed", range(20))
def test_the_simple_graphs_give_the_plans_prices(seed):
    position = random_table(random.Random(seed))
    position = position.with_player(position.player().with_figure("A", "atlantis"))
    for graph, spend in (
        (kit.board_graph(position, simple=True), ()),
        (kit.crossing_graph(position, simple=True), "all"),
    ):
        assert type(graph) is nx.DiGraph
        assert [node for node in graph if not graph.in_degree(node) * graph.out_degree(node)] == [
            "atlantis",
            "mainland",
        ]
        paths = islice(nx.shortest_simple_paths(graph, "atlantis", "mainland", "weight"), 3)
        costs = [nx.path_weight(graph, path, "weight") for path in paths]
        assert costs[0] == min(costs) == kit.cheapest_crossing(position, "A", spend=spend).cost


def test_a_plans_path_is_a_path_of_the_board_graph():
    game = kit.example("ships")
    plan, graph = kit.cheapest_crossing(game, "A", to=17), kit.board_graph(game)
    assert plan.path == nx.dijkstra_path(graph, 1, 17)
    assert nx.path_weight(graph, plan.path, "weight") == plan.cost
    assert kit.cheapest_evacuation(game).path == list(graph)
    assert kit.cheapest_crossing(game, "A", to=1).path == [1]


@pytest.mark.parametrize(("make", "simple"), GRAPHS)
def test_the_nodes_order_and_the_ends_are_still_their_strings(make, simple):
    graph = make(kit.example("both"), simple=simple)
    for each in graph, pickle.loads(pickle.dumps(graph)), copy.deepcopy(graph):
        nodes = sorted({node for edge in each.edges() for node in edge})
        first, last = (node[0] if isinstance(node, tuple) else node for node in (nodes[0], nodes[-1]))
        assert (first, hash(last), repr(last), f"{first}") == ("atlantis", hash("mainland"), "'mainland'", "atlantis")
        assert all(a < b and a <= b and b > a and b >= a and not b <= a for a, b in combinations(nodes[::9], 2))


def test_so_do_those_of_a_reach():
    assert sorted(kit.reach(kit.example("end"), "C").graph)[-1] == "mainland"


@pytest.mark.parametrize("seed", range(20))
def test_the_graph_of_shores_prices_any_figures(seed):
    position = random_table(random.Random(seed))
    shores = {space for gap in position.path.gaps for space in (gap.first - 1, gap.last + 1)}
    assert set(kit.board_graph(position, land=False)) == {"atlantis", *shores, "mainland"}
    for figures, plan in (
        ("all", kit.cheapest_evacuation(position, spend="all")),
        ("b", kit.cheapest_crossing(position, "B", spend="all")),
    ):
        for land in True, False:
            graph = kit.crossing_graph(position, figures=figures, land=land, simple=True)
            assert nx.dijkstra_path_length(graph, "atlantis", "mainland") == plan.cost


@pytest.mark.parametrize("figures", ["D", (), 3])
def test_figures_that_are_none_are_refused(figures):
    with pytest.raises(ValueError, match="is not a figure"):
        kit.crossing_graph(kit.example("ships"), figures=figures)
