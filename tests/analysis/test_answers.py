"""What the answers share, their awkward positions, the expansions compared, and the history of costs."""

import pickle
import subprocess
import sys

import networkx as nx
import pandas as pd
import pytest

import kit
from kit.analysis.moves import find_moves
from kit.graphs.getting_home import home_costs
from kit.rules import events as ev
from tests.analysis.positions import recorded, small

QUESTIONS = {
    "placements": lambda game: kit.placements(game),
    "move_table": lambda game: kit.move_table(game),
    "reach": lambda game: kit.reach(game, "a"),
    "alternatives": lambda game: kit.alternatives(game, "a"),
    "compare_expansions": lambda game: kit.compare_expansions(game),
    "forecast": lambda game: kit.forecast(game, games=20),
    "worths": lambda game: kit.placements(game, forecast=True, games=30, bot="greedy"),
    "cost_history": lambda game: kit.cost_history(game),
}
AWKWARD = {
    "bare": "players: blue, red\npath: flag3",
    "all water": "players: blue, red\npath: ~ ~\nblue cards: flag",
    "home": "players: blue, red\npath: flag3 ~ ring2\nblue figures: mainland, 1, 3\nblue cards: flag\nblue bridge: 2",
    "own pieces": "pieces: raft, ferry\nraft owner pays: 2\nferry others pay: 1\nferry paid to: owner\n"
    "players: blue, red\npath: flag3/? ~ ring4 olive5 ~ crown6\nblue cards: ring olive\nred ferry: 2",
    "over": "players: blue, red\npath: flag3 ~ ring2\nblue figures: mainland, mainland, mainland",
    "unknown": "players: blue, red\npath: flag3/? ~ ring2/? olive1\nblue cards: ring, 3 ?\nred cards: 4 ?",
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_an_answer_is_a_frame_that_draws_itself_and_says_what_it_assumes(question):
    answer = QUESTIONS[question](kit.example("both"))
    assert isinstance(answer, pd.DataFrame) and len(answer)
    drawn = answer._repr_html_()
    assert "<img" in drawn and answer.assumes[:30].replace("'", "&#39;") in drawn
    for derived in (answer.head(1), answer.sort_index(), answer.copy(), answer[list(answer.columns[:2])]):
        assert type(derived) is pd.DataFrame
    assert pickle.loads(pickle.dumps(answer)).equals(answer)


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize("question", list(QUESTIONS)[:5])
def test_awkward_positions_get_an_answer_in_words(question, name):
    answer = QUESTIONS[question](kit.parse(AWKWARD[name]))
    assert answer._repr_html_().partition("<b>")[2].partition("</b>")[0].endswith(".")


@pytest.mark.parametrize("question", QUESTIONS)
def test_names_stay_text(question):
    game = kit.parse(str(kit.example("both")).replace("turn: blue", r"turn: blue" + "\nblue name: <i>$\\oops$"))
    assert "<i>" not in QUESTIONS[question](game)._repr_html_()


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.filterwarnings("ignore:The inplace keyword")
def test_a_table_changed_in_place_shows_what_it_holds_now(question):
    table = QUESTIONS[question](kit.example("both"))
    table.rename(columns={table.columns[1]: "<renamed>"}, inplace=True)
    table["added"] = 98765
    shown = table._repr_html_()
    assert "&lt;renamed&gt;" in shown and "98765" in shown and "<img" in shown
    table.drop(columns="<renamed>", index=table.index[0], inplace=True)
    shown = table._repr_html_()
    assert "renamed" not in shown and "<img" in shown


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("example", ["both", "end"])
def test_every_table_goes_to_parquet_and_back(question, example, tmp_path):
    answer = QUESTIONS[question](kit.example(example))
    others = [getattr(answer, name) for name in answer._attributes]
    for table in (answer, answer.head(2), *(each for each in others if isinstance(each, pd.DataFrame))):
        table.to_parquet(tmp_path / "table.parquet")
        back = pd.read_parquet(tmp_path / "table.parquet")
        pd.testing.assert_frame_equal(
            back, pd.DataFrame(table), check_dtype=bool(len(table)), check_index_type=False, check_column_type=False
        )


def test_places_and_gaps_sort_along_the_path():
    game = kit.parse(
        "players: blue, red\npath: flag3 ~ ring3 ring1 ring1 ring1 ring1 ring1 ring1 ~ olive1 statue1\n"
        "blue cards: ring olive crown\nblue tiles: flag4\nblue figures: atlantis mainland mainland"
    )
    moves, stops = kit.move_table(game), kit.reach(game, "A")
    for places in (moves["to"], stops["stop"], pickle.loads(pickle.dumps(moves))["to"]):
        assert places.sort_values().tolist() == [3, 11, "mainland"]
        assert [(places == each).sum() for each in (11, "mainland", 17)] == [1, 1, 0]
        assert (places > 3).sum() == 2 and places.max() == "mainland"
    assert moves.sort_values(["to", "net"], ascending=False)["to"].tolist() == ["mainland", 11, 3]
    assert moves.groupby("to")["net"].max().index.tolist() == sorted(stops.routes) == [3, 11, "mainland"]
    for by in ("gap", ["gap", "net"]):
        assert kit.placements(game).sort_values(by)["gap"].tolist() == ["2", "10"]
    assert moves["waste"].tolist() == (moves["paid"] - moves["owed"]).tolist() != [0] * 3
    assert moves.set_index("to").loc[11, "move"] == "A olive" and moves["to"].isin([3, "mainland"]).sum() == 2


def test_a_column_of_places_comes_back_from_parquet_as_places_here_and_as_text_elsewhere(tmp_path):
    stops = kit.reach(kit.parse("players: blue, red\npath: flag3 ring1\nblue cards: flag olive"), "A")
    stops.to_parquet(file := tmp_path / "stops.parquet")
    assert pd.read_parquet(file)["stop"].tolist() == [1, "mainland"]
    program = f"import pandas; assert pandas.read_parquet({str(file)!r})['stop'].tolist() == ['1', 'mainland']"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_rows_and_the_coachs_results_need_no_heavy_library():
    program = """
import sys
sys.modules.update(dict.fromkeys(["pandas", "numpy", "matplotlib", "numba", "tqdm", "scipy"]))
import kit, kit.coach.hints, kit.coach.reviews, kit.coach.levels
from kit.views.explorer.questions import Asked, answer
from kit.exports.games import KINDS, export_bytes
game = kit.example("both")
for question in ("pieces", "moves", "reach", "routes", "forecast"):
    sheet = answer(Asked(question, game.position, "blue", "A", "mainland", None))
    assert sheet.rows and sheet.board(0) and sheet.board(None)
assert all(export_bytes(game, kind, hidden=["red"]) for kind in KINDS)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_history_of_no_turns_says_so():
    assert "No turn has been played yet." in kit.cost_history(kit.new_game(seed=1))._repr_html_()


@pytest.mark.parametrize(
    ("ask", "complaint"),
    [
        (lambda game: kit.placements(game, piece="ship"), "Blue has no ship in hand"),
        (lambda game: kit.placements(game, piece="brige"), "Did you mean 'bridge'"),
        (lambda game: kit.move_table(game, player="white"), "not a player in this game"),
        (lambda game: kit.reach(game, "D"), "not a figure"),
        (lambda game: kit.reach(game, "A", limit=0), "limit must be a whole number"),
        (lambda game: kit.alternatives(game, "A", k=10**6), "from 1 to 200"),
        (lambda game: kit.alternatives(game, "A", to=4), "Space 4 is water"),
        (lambda game: kit.compare_expansions(game, to=17), "Name a figure"),
        (lambda game: kit.cost_history(game.position), "needs a game"),
    ],
)
def test_bad_arguments_are_explained(ask, complaint):
    with pytest.raises((ValueError, TypeError), match=complaint):
        ask(kit.example("tolls"))


def test_a_bridge_on_an_opponents_ship_takes_its_fares():
    row = kit.placements(kit.example("ships"), piece="bridge").set_index("space").loc[9]
    # Blue has two figures behind the gap, Black two and Red three. Each would have paid White 2.
    assert (row["saves"], row["hands_black"], row["hands_red"], row["hands_white"]) == (4, 4, 6, -14)


def test_of_two_ships_the_fare_goes_where_the_cheapest_payment_sends_it():
    game = kit.parse("expansions: ships\nplayers: blue, white, black\npath: flag6 ~ ring6\nblack ship: 2")
    blue, white = (kit.placements(game, player=colour, piece="ship").iloc[0] for colour in ("blue", "white"))
    assert (blue["fares"], blue["most_fares"]) == (9, 9)
    assert (white["fares"], white["most_fares"]) == (0, 9)


def test_a_move_that_uncovers_an_unknown_tile_does_not_guess_the_toll():
    text = "players: blue, red\npath: flag3 ~ ring2/? olive1\nblue cards: olive\nblue tiles: crown2\n"
    row = kit.move_table(kit.parse(text)).iloc[0]
    assert (row["takes"], row["change"], row["toll_before"]) == ("ring2", "repriced", 2)
    assert row[["toll_after", "home_blue", "home_red"]].isna().all()
    bridged = kit.move_table(kit.parse(text + "red bridge: 2")).iloc[0]
    assert (bridged["home_blue"], bridged["home_red"]) == (0, 0)


def test_a_preview_keeps_the_tolls_paid_on_a_gap_that_then_changes():
    game = kit.parse("players: blue, red\npath: flag3 ~ flag2 ~ olive5\nblue cards: olive\nblue tiles: crown4")
    moves = find_moves(game.position)
    assert [note.text for note in moves.preview(moves.rows[0])[1].notes] == ["toll 2 + toll 2, merged"]


def test_the_best_route_may_overpay_to_keep_a_card():
    game = kit.parse("players: blue, red\npath: flag1 ~ flag7 ring7 olive1\nblue cards: ring olive\nblue tiles: crown2")
    assert kit.reach(game, "A").routes[5] == ["A ring, pay crown2", "A olive"]


def test_a_search_that_meets_its_limit_says_so():
    position = small(2, spaces=30, cards=8, tiles=6)
    cut, whole = kit.reach(position, "A", limit=1), kit.reach(position, "A")
    assert whole.complete and not cut.complete
    assert "met its limit" in cut._repr_html_() and "met its limit" not in whole._repr_html_()
    assert nx.is_directed_acyclic_graph(whole.graph)
    assert "cards" in "".join(nx.generate_graphml(whole.graph))


@pytest.mark.parametrize("seed", range(20))
def test_home_costs_are_the_cheapest_evacuations(seed):
    position = small(seed, spaces=20)
    assert home_costs(position) == {
        each: kit.cheapest_evacuation(position, player=each).cost for each in position.players
    }


def test_the_published_crossing_under_each_set_of_rules():
    table = kit.compare_expansions(kit.example("both"), figure="A", to=17)
    assert table["standing"].tolist() == [8, 4, 8, 4]
    assert "space 17 costs 8 under base rules (4 spending bridge). With Ships: 4 (1" in table._repr_html_()
    assert table["spending"].tolist() == [4, 1, 1, 0]


@pytest.mark.parametrize("seed", range(20))
def test_each_set_of_rules_gives_a_position_that_can_be_and_its_own_changes_nothing(seed):
    position = small(seed)
    for name, plan in kit.compare_expansions(position).plans.items():
        assert kit.parse(str(plan.position)).position == plan.position
        assert plan.position.rules.ships == (name in ("ships", "both"))
        assert (plan.position == position) == (plan.position.rules == position.rules)


def test_the_history_accounts_for_every_point():
    game = recorded()
    history, turns = kit.cost_history(game), game.history
    assert len(history) == len(turns) + 1
    for colour, score in game.position.scores().items():
        events = [event for turn in turns for event in turn.events if event.player == colour]
        gained = sum(event.tile.value for event in events if isinstance(event, ev.Took))
        gained += sum(len(event.cards) for event in events if isinstance(event, ev.Drew))
        gained -= sum(len(event.cards) for event in events if isinstance(event, ev.Moved))
        gained -= sum(event.tile.value for event in events if isinstance(event, ev.Bought))
        balance = history.ledger[colour].sum() - history.ledger.loc[colour].sum() - game.position.player(colour).debt
        assert history[f"points_{colour}"].iloc[[0, -1]].tolist() == [score - gained - balance, score]
    assert set(history.payments["turn"][history.payments["settlement"]]) == {len(turns)}


def test_the_toll_map_is_the_board_at_each_turn():
    game = recorded()
    game.go_to(30)
    history, graph = kit.cost_history(game), kit.board_graph(game)
    edges = [edge for *_, edge in graph.edges(data=True) if "toll" in edge]
    water = {space: edge for edge in edges for space in range(edge["first"], edge["last"] + 1)}
    assert history.tolls.loc[30].dropna().to_dict() == {space: edge["toll"] for space, edge in water.items()}
    bridged = history.bridged.loc[30]
    assert set(bridged.index[bridged]) == {space for space, edge in water.items() if edge["way"] == "bridge"} != set()
    assert history["home_red"][30] == kit.cheapest_evacuation(game, player="red").cost
