"""The one picture of a graph: what it shows, and that it can be read in any room."""

import io
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

import kit
from kit.graphs.choices import Choice, Force
from kit.telling.artwork import text_width
from kit.telling.graphs.choices import captioned, choice_diagram, ways_along
from kit.telling.graphs.own_graphs import own_diagram
from kit.telling.graphs.shapes import Box, Text
from kit.telling.graphs.sketching import LEGIBLE, sketch
from kit.telling.graphs.svg import graph_svg
from kit.telling.layout import Room
from tests.random_play import random_game

PHONE, HALF, LAPTOP, PROJECTOR = Room(344), Room(550, 330), Room(920, 580), Room(1300, 880)
FULL_HAND = """expansions: both
players: blue, white, black, red
path: flag3 olive5 ~ ring6 crown2 ~ ~ statue7 helmet4 ~ amphora6 flag7 ~ ring7 ~ olive3
blue figures: 1, 4, 9
blue tiles: flag+olive ring+crown
white ship: 13
black ship: 13
red ship: 13"""


def three_pieces():
    game = kit.load(Path(__file__).parents[1] / "cases" / "faults" / "three-pieces.atlantis")
    game.go_to(21)
    return game


def with_rafts(each):
    raft = kit.Piece("hovercraft", each=each, owner_pays=lambda toll: toll // 2)
    return kit.parse(FULL_HAND).position.with_rules(kit.Rules(expansions="both", pieces=[raft]))


@pytest.fixture(scope="module")
def choices():
    positions = [kit.example(name).position for name in ("ships", "tolls", "both", "moving")]
    positions += [three_pieces().position, kit.parse(FULL_HAND).position, random_game(3).history[-3].position]
    plans = [kit.cheapest_crossing(position, "A", spend=spend) for position in positions for spend in ((), "all")]
    plans += [kit.cheapest_evacuation(position, spend="all") for position in positions]
    return [*map(Choice, plans), Choice(kit.cheapest_crossing(with_rafts(1), "A", spend=("hovercraft", "bridge")))]


def texts(drawn):
    return [shape.words for shape in drawn.shapes if isinstance(shape, Text)]


def faults(drawn):
    """Texts that overlap or stick out, and the same for the plates of the edges' labels."""
    boxes = []
    for shape in drawn.shapes:
        if isinstance(shape, Text):
            width = text_width(shape.words, shape.size) * (1 if shape.is_bold else 0.93)
            boxes.append((shape.x - width * shape.align, shape.y - shape.size / 2, width, shape.size, shape.words))
    plates = [
        (each.x - each.width / 2, each.y - each.height / 2, each.width, each.height, each.title)
        for each in drawn.shapes
        if isinstance(each, Box) and each.title
    ]
    found = [name for x, y, w, h, name in boxes + plates if min(x, y, drawn.width - x - w, drawn.height - y - h) < 0]
    for group in boxes, plates:
        for (x, y, w, h, name), (x2, y2, w2, h2, other) in combinations(group, 2):
            if x < x2 + w2 and x2 < x + w and y < y2 + h2 and y2 < y + h:
                found.append((name, other))
    return found


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("room", [PHONE, HALF, LAPTOP, PROJECTOR])
def test_no_labels_overlap_and_all_can_be_read(choices, room, language):
    kit.set_language(language)
    for choice in choices:
        drawn = sketch(choice_diagram(choice, []), room, may_scroll=True)
        assert faults(drawn) == []
        assert room.width / drawn.width >= (0.9 if room == PHONE else LEGIBLE)
        if room == PROJECTOR:
            assert drawn.height * room.width / drawn.width <= room.height + 2


@pytest.mark.parametrize("room", [PHONE, LAPTOP])
def test_every_way_is_in_view_with_its_price_and_can_be_forced(choices, room):
    for choice in [*choices, Choice(kit.cheapest_evacuation(with_rafts(2), spend="all"))]:
        plates = [shape for shape in sketch(choice_diagram(choice, []), room).shapes if isinstance(shape, Box)]
        offered = {tuple(plate.action.split()[1:3]): plate.title.split()[-1] for plate in plates if plate.action}
        one_way = {leg.gap.first - 1 for leg in choice.plan.gaps if not leg.others}
        ways = {way: each for way, each in ways_along(choice.plan).items() if way[0] not in one_way}
        assert offered == {(str(shore), key): str(sum(w.cost for w in each)) for (shore, key), each in ways.items()}


def test_land_is_contracted_and_the_choice_picked_out():
    diagram = captioned(Choice(kit.cheapest_crossing(three_pieces(), "C", spend="all")))
    shown = texts(sketch(diagram, LAPTOP))
    assert {"Atlantis", "4–7", "28–33", "Mainland", "cheapest: 2", "5 ties", "next best: 3 (+1)", "+1"} <= set(shown)
    assert {"bridge, ship and wing", "nothing left"} <= set(shown)
    assert {edge.tone for edge in diagram.edges} == {"plain", "tie", "rival", "best"}


def test_past_twelve_layers_it_keeps_those_that_matter_and_says_so():
    assert not choice_diagram(Choice(kit.cheapest_evacuation(kit.parse(FULL_HAND), spend="all"))).unseen
    choice = Choice(kit.cheapest_evacuation(with_rafts(2), spend="all"))
    for forces in [], [Force(2, "place:hovercraft"), Force(5, "place:hovercraft")]:
        diagram = choice_diagram(choice, forces)
        routes = *choice.best, *(choice.forced(forces) if forces else choice.next_best)
        assert {step[:2] for step in routes} <= {edge[:2] for edge in diagram.edges}
        drawn = sketch(diagram, PHONE)
        assert "layers, the" in " ".join(texts(drawn)) and not faults(drawn)


def test_the_page_and_matplotlib_say_the_same():
    game = kit.parse(str(kit.example("ships")).replace("turn: blue", "turn: blue\nblue name: <i>&$x^$"))
    svg = ElementTree.fromstring(graph_svg(captioned(Choice(kit.cheapest_crossing(game, "A", spend="all"))), "graph"))
    chart = kit.draw_graph(game, figure="A", spend="all")
    assert list(svg.itertext()) == [text.get_text() for text in chart.axes[0].texts]
    assert "<i>&$x^$" in chart.axes[0].texts[0].get_text() and chart.png()


@pytest.mark.parametrize("size", [(9, 5), (3.5, 9)])
def test_on_the_users_axes_no_labels_overlap_even_after_a_layout(size):
    figure = Figure(figsize=size, layout="constrained")
    canvas, (ax, other) = FigureCanvasAgg(figure), figure.subplots(2, height_ratios=[9, 1])
    assert kit.draw_graph(three_pieces(), figure="all", spend="all", ax=ax) is ax and not other.texts
    figure.set_size_inches(size[0] * 0.8, size[1] * 0.8)
    canvas.draw()
    boxes = [(text.get_window_extent().shrunk(1, 0.8), text.get_text()) for text in ax.texts]
    assert [(one[1], two[1]) for one, two in combinations(boxes, 2) if one[0].overlaps(two[0])] == []
    assert all(ax.bbox.x0 <= box.x0 and box.x1 <= ax.bbox.x1 for box, _ in boxes)


def test_an_edited_graph_shows_its_edits():
    graph = kit.board_graph(kit.example("ships"))
    graph[8][10]["ride:white"]["weight"], graph[6][7]["land"]["weight"] = 5.5, 9
    graph.add_edge(3, 14, way="ferry", weight=30)
    graph.remove_edge(16, 17)
    costs, paths = nx.single_source_dijkstra(graph, "atlantis")
    diagram = own_diagram(graph, paths[16], costs, 100)
    drawn = sketch(diagram)
    assert {"The path costs 15", "5.5", "ferry", "land", "5–6", "7–8", "16", "15"} <= set(texts(drawn))
    assert [edge.name for edge in diagram.edges if edge.tone == "best" and edge.near == 8] == ["toll"]
    assert not faults(drawn)


@pytest.mark.parametrize(
    "graph",
    [
        nx.karate_club_graph(),
        nx.grid_2d_graph(3, 3),
        nx.MultiDiGraph([("a", "b"), ("a", "b"), ("b", "a"), ("b", "b"), ("c", "d")]),
        nx.balanced_tree(2, 3, nx.DiGraph),
        nx.empty_graph([frozenset()]),
        nx.Graph(kit.board_graph(kit.example("ships"), land=False)),
        kit.board_graph(kit.example("ships"), land=False).reverse(),
        kit.reach(kit.example("moving"), "A").graph,
    ],
)
def test_any_networkx_graph_is_drawn_with_its_labels(graph):
    labels = {node: 700 + index for index, node in enumerate(graph)}
    chart = kit.draw_graph(graph, path=next(iter(graph.edges()), None), labels=labels)
    assert {str(label) for label in labels.values()} <= {text.get_text() for text in chart.axes[0].texts}
    chart.savefig(io.BytesIO(), format="svg")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"path": [1, 3]}, "no edge from 1 to 3"),
        ({"path": [4]}, "no node '4'"),
        ({"labels": {"home": 1}}, "no node 'home'"),
        ({"figure": "A"}, "are for a position"),
    ],
)
def test_what_does_not_fit_the_graph_is_refused(options, said):
    with pytest.raises(ValueError, match=said):
        kit.draw_graph(kit.board_graph(kit.example("ships")), **options)


def test_so_is_a_path_without_a_graph_and_a_graph_too_large():
    with pytest.raises(ValueError, match="Pass one"):
        kit.draw_graph(kit.example("ships"), path=[1, 2])
    with pytest.raises(ValueError, match="1,001 nodes"):
        kit.draw_graph(nx.path_graph(1001))
