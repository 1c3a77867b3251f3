"""`kit.draw` on the user's axes, and with the user's graph."""

import base64
import re
from io import BytesIO

import networkx as nx
import numpy as np
import pytest
from matplotlib.figure import Figure
from matplotlib.image import imread

import kit
from kit.rules.pieces import UNKNOWN_CARD
from kit.telling.layout import STEP
from tests.pieces import RAFT

POSITION = kit.example("ships").position


def saved(figure, kind="png", **options):
    figure.savefig(file := BytesIO(), format=kind, **options)
    return file.getvalue()


def notes(drawing):
    return {note.gap.first: note.text for note in drawing.overlay.notes}


@pytest.mark.parametrize(("size", "rules"), [((6, 2), {}), ((3, 4), {"tolls": "higher"})])
def test_pos_is_where_each_place_is_painted(size, rules):
    ax = Figure(figsize=size).subplots()
    drawing = kit.draw(POSITION.with_rules(POSITION.rules.replace(**rules)), ax=ax)
    nx.draw_networkx_edges(nx.DiGraph([(1, 2)]), drawing.pos, ax=ax)
    pixels = imread(BytesIO(saved(ax.figure)))

    def strongest(place, down):
        x, y = ax.transData.transform(np.subtract(drawing.pos[place], (0, down)))
        return "rgb"[pixels[len(pixels) - round(y), round(x), :3].argmax()]

    # The lower edges of a flag, an olive and a ring, and the mainland.
    assert [strongest(place, 22) for place in (5, 18, 17, "mainland")] == ["r", "g", "b", "g"]
    assert set(kit.board_graph(POSITION)) < set(drawing.pos)
    assert abs(drawing.pos[1][0] - drawing.pos[2][0]) in (0, STEP)
    assert drawing._repr_html_() is None


def test_the_board_is_as_sharp_as_each_file_asks():
    ax = Figure(figsize=(2, 1)).add_axes((0, 0, 1, 1))
    kit.draw(POSITION, ax=ax)
    for dpi in (50, 600):
        saved(ax.figure, dpi=dpi)
        assert 1 <= ax.images[0].get_array().shape[1] / (dpi * ax.bbox.width / ax.figure.dpi) < 2
    (embedded,) = re.findall(r"base64,([^\"]*)", saved(ax.figure, "svg").decode())
    assert imread(BytesIO(base64.b64decode(embedded))).shape[1] >= 300 * ax.bbox.width / ax.figure.dpi


def test_results_take_one_axes_or_one_for_each_panel():
    figure = Figure()
    one, other = figure.subplots(2)
    assert kit.draw(moves := kit.move_table(POSITION), ax=one).caption == kit.draw(moves).caption != ""
    assert len(kit.draw(kit.compare_expansions(POSITION), ax=other)) == 4
    assert sum(len(axes.images) for axes in figure.axes) == 5
    history, four = kit.cost_history(kit.example("ships")), Figure().subplots(2, 2)
    assert kit.draw(history, ax=four) is four
    assert list(four[0, 1].lines[0].get_ydata()) == list(history.points_blue)
    assert tuple(figure.get_size_inches()) == tuple(Figure().get_size_inches())


def test_a_review_plots_its_chances():
    review, ax = kit.review(kit.example("end"), effort=0.01, progress=False), Figure().subplots()
    kit.draw(review, ax=ax)
    assert list(ax.lines[0].get_ydata()) == list(review.chances.iloc[:, 0])


def test_a_drawing_of_a_game_holds_no_hidden_hand():
    game = kit.new_game(seed=1)
    kit.explore(game, hide_hands=True)
    assert set(kit.draw(game).position.player().cards) == {UNKNOWN_CARD}


def test_an_edited_graph_gives_the_prices():
    graph = kit.board_graph(POSITION)
    graph[8][10]["ride:white"]["weight"] = 9
    graph.add_edge(11, 14, key="<swim>", weight=0.25)
    graph[5][6]["land"]["weight"] = 1
    cost, path = nx.single_source_dijkstra(graph, 1, 17)
    drawing = kit.draw(POSITION, route=path, graph=graph)
    assert drawing.caption.endswith(f"costs Blue {cost}") and cost == 6.25
    assert notes(drawing) == {4: "toll 1", 9: "toll 4", 12: "<swim> 0.25", 15: "bridge 0"}
    assert [tag.text for tag in drawing.overlay.tags] == ["+1", "pay 6.25"]
    graph.remove_edge(3, 5)
    assert notes(kit.draw(POSITION, graph=graph)) == {4: "no way", 9: "toll 4", 12: "<swim> 0.25"}
    graph.add_edge(3, 10, weight=2)
    assert kit.draw(POSITION, route=[2, 3, 10], graph=graph).caption.endswith("costs Blue 2")


@pytest.mark.parametrize("simple", [False, True])
def test_an_unedited_graph_gives_the_positions_prices(simple):
    position = POSITION.with_rules(POSITION.rules.replace(pieces=[RAFT]))
    graph = kit.crossing_graph(position, simple=simple)
    start = "atlantis" if simple else next(iter(graph))
    for end, path in nx.single_source_dijkstra_path(graph, start).items():
        assert kit.draw(position, route=path, graph=graph).caption == kit.draw(position, route=path).caption, end


@pytest.mark.parametrize(
    ("thing", "options", "words"),
    [
        (POSITION, {"ax": "left"}, "matplotlib Axes"),
        (POSITION, {"ax": Figure()}, "matplotlib Axes"),
        (POSITION, {"ax": Figure().subplots(2)}, "one panel"),
        (POSITION, {"graph": [1, 2]}, "networkx graph"),
        (POSITION, {"graph": nx.DiGraph([("a", "b")])}, "not the board's places"),
        (POSITION, {"graph": nx.DiGraph([(1, 2)]), "route": [1, 2]}, "needs a number"),
        (POSITION, {"graph": nx.DiGraph([(1, 2)]), "route": [1, 3]}, "no edge"),
        (POSITION, {"graph": nx.Graph([(1, 2, {"weight": 1})]), "route": [2, 1]}, "goes back"),
        (kit.cheapest_crossing(POSITION, "A"), {"graph": nx.DiGraph()}, "plan.path"),
        (kit.move_table(POSITION), {"marks": [3]}, "Leave out `marks`"),
        (kit.move_table(POSITION).head(1), {}, "as the kit returned it"),
    ],
)
def test_what_cannot_be_drawn_is_refused(thing, options, words):
    with pytest.raises((ValueError, TypeError), match=words):
        kit.draw(thing, **options)
