"""The widgets as a notebook user drives them: by traits, links and callbacks, beside clicks."""

import ipywidgets as widgets
import networkx as nx
import pytest
from traitlets import TraitError

import kit
from kit.hosts.widget import PageWidget
from kit.rules.pieces import UNKNOWN_CARD
from tests.pages import offered, words
from tests.pieces import RAFT


def click(widget, *actions):
    """As the browser does it, so that observers hear."""
    for action in actions:
        assert widget.screen.offers(action), action
        widget._receive(widget, {"action": action}, [])
    assert not widget.screen.faults


def heard(widget, *names):
    changes = []
    widget.observe(lambda change: changes.append((change.name, change.new)), names)
    return changes


def state(widget):
    return [getattr(widget, name) for name in widget._told], widget.screen.html


def test_a_linked_slider_drives_the_turn_and_follows_clicks_and_the_game():
    game = kit.example("game")
    explorer, slider = kit.explore(game), widgets.IntSlider(max=33)
    widgets.link((slider, "value"), (explorer, "turn_number"))
    slider.value = 5
    assert (len(game.history), explorer.position) == (5, game.position)
    click(explorer, "next_turn")
    assert slider.value == 6
    game.play(game.position.moves()[0])
    assert slider.value == 7


def test_picks_are_heard_once_and_end_with_their_turn():
    explorer = kit.explore(kit.example("ships"))
    changes = heard(explorer, "figure", "destination")
    click(explorer, "figure blue A", "place 17")
    assert explorer.plan.cost == 4
    explorer.game.play("A ring")
    assert changes == [("figure", "A"), ("destination", 17), ("figure", None), ("destination", None)]
    assert explorer.plan is None


def test_picks_made_in_a_cell_can_be_played_on_the_screen():
    explorer = kit.explore(kit.example("ships"))
    explorer.figure = "White b"
    assert explorer.figure == "white B"
    widgets.interactive(lambda to: setattr(explorer, "destination", to), to=[17]).update()
    explorer.figure = "a"
    assert (explorer.figure, explorer.destination, explorer.plan.player) == ("A", 17, "blue")
    click(explorer, "play")
    assert explorer.position.player("blue").figures[0] == 17


@pytest.mark.parametrize(
    ("make", "name", "values"),
    [
        (kit.explore, "turn_number", [-1, 99, "x", 0.5, None, False]),
        (kit.explore, "figure", ["D", 3, "green A", ""]),
        (kit.explore, "destination", [9, 99, 1, "atlantis", "there", 2.5, [17]]),
        (kit.explore, "position", [None]),
        (kit.explore, "plan", [None]),
        (kit.what_if, "rules", ["ships", None]),
        (kit.what_if, "position", [None]),
        (kit.Board, "position", [None, "ships"]),
        (kit.Board, "route", [[1, 9], 3, "A ring", []]),
        (kit.Board, "marks", [[99], 9, {5: "x" * 25}]),
        (kit.Board, "player", ["green", 3]),
        (kit.Board, "selected", [0, 99, "there", [1]]),
    ],
)
def test_a_bad_value_raises_and_changes_nothing(make, name, values):
    widget = make(kit.example("ships"))
    if make is kit.explore:
        widget.figure, widget.destination = "A", 17
    before, changes = state(widget), heard(widget, *widget._told)
    for value in values:
        with pytest.raises(TraitError):
            setattr(widget, name, value)
        assert (state(widget), changes) == (before, [])


def test_no_trait_holds_what_the_screen_hides():
    game = kit.new_game(seed=3)
    explorer = kit.explore(game, bots={"white": "easy"})
    move = game.position.moves()[0]
    explorer.figure, explorer.destination = move.figure, move.destination
    for position in explorer.position, explorer.plan.position, kit.Board(game).position, kit.what_if(game).position:
        assert set(position.player("white").cards) == {UNKNOWN_CARD}
        assert "/?" in str(position) and "/flag" not in str(position)
    assert explorer.position.player("blue").cards == game.position.player("blue").cards


def test_the_labs_rules_go_both_ways():
    lab = kit.what_if()
    first, changes = lab.rules, heard(lab, "rules")
    lab.rules = higher = first.replace(tolls="higher")
    assert lab.position.rules == higher
    click(lab, "undo")
    assert changes == [("rules", higher), ("rules", first)]


def test_every_place_of_a_board_reaches_its_callback_every_time():
    board, places = kit.Board(kit.example("ships")), []
    assert len(offered(board)) == len(board.position.path) + 2
    board.on_click(listen := lambda place: places.append((place, board.selected)))
    click(board, "place 9", "place 9", "place atlantis", "place mainland")
    board.selected = 2
    board.on_click(listen, remove=True)
    click(board, "place 3")
    assert places == [(place, place) for place in (9, 9, "atlantis", "mainland")]


def test_a_board_keeps_what_fits_its_new_position():
    game = kit.example("ships")
    board = kit.Board(game, route=kit.cheapest_crossing(game, "A", to=17), marks=iter([9]), selected="9")
    board.marks += [4]
    assert board.screen.html.count("data-tone") == 3
    changes = heard(board, "route", "marks", "selected")
    game.play("A ring")
    board.position = game
    assert (changes, board.marks, board.selected) == ([("route", None)], [9, 4], 9)


def test_a_users_piece_shows_in_every_trait():
    lab = kit.what_if()
    lab.rules = lab.rules.replace(pieces=[RAFT])
    explorer = kit.explore(lab.position.with_piece("blue", RAFT.name, 9))
    explorer.figure, explorer.destination = "A", 17
    board = kit.Board(explorer.position, route=explorer.plan.path)
    assert explorer.plan.gaps[1].way == RAFT.name and RAFT.name in words(board)


def test_a_board_follows_an_explorer_through_a_placement():
    explorer = kit.explore(kit.example("ships"))
    board = kit.Board(explorer.position)
    widgets.dlink((explorer, "position"), (board, "position"))
    widgets.dlink((explorer, "plan"), (board, "route"))
    click(explorer, "figure blue A", "place 17")
    assert board.route.cost == 4
    with explorer.changing():
        explorer.page.session.play("bridge 9")
    assert (board.position, board.route) == (explorer.game.position, explorer.plan)


@pytest.mark.parametrize(
    "make",
    [
        lambda **given: kit.Board(kit.example("ships"), **given),
        kit.explore,
        kit.what_if,
        kit.settle_crossing,
        kit.practice,
        lambda **given: kit.lesson("ships", **given),
        lambda **given: kit.exercise(kit.example("ships"), "What is owed?", turn="A ring", **given),
        lambda **given: kit.trace(nx.dijkstra_path, kit.board_graph(kit.example("ships")), 1, 17, **given),
    ],
)
def test_every_widget_takes_a_layout_and_has_its_own_help(make):
    layout = widgets.Layout(width="50%")
    widget = make(layout=layout)
    assert widget.layout is layout and make(layout={"height": "9em"}).layout.height == "9em"
    assert type(widget).__doc__ not in (None, PageWidget.__doc__)
    with pytest.raises(TypeError, match="layout"):
        make(layout="50%")
