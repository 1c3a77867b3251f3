"""The explorer, driven by the actions that its page offers."""

import random
import re
import xml.etree.ElementTree as ET

import pytest

import kit
from kit.telling.board import board_svg
from kit.telling.holdings import holdings_svg
from kit.views.explorer.picks import Picks
from kit.words.languages import languages, speaking
from tests.pages import act, offered, words
from tests.pieces import RULES
from tests.random_play import random_game

TWO_AT_A_GAP = """
players: blue, white
path: flag3/ring1 ~ olive4/ring1 helmet2 ~ crown5 statue2
blue cards: flag olive ring ring ring
white cards: crown ring
white tiles: flag7
"""


def explorer(name):
    return kit.explore(kit.example(name))


def test_pointing_anywhere_ahead_draws_the_cheapest_crossing_and_spending_changes_it():
    page = explorer("both")
    act(page, "figure blue A", "point mainland")
    assert "to the mainland costs 4" in words(page)
    assert "ride White 2 toll 4" in words(page)
    act(page, "spend wings")
    assert "to the mainland costs 2" in words(page)
    act(page, "spend bridge", "spend wings")
    assert "place bridge 0" in words(page)


def test_a_place_that_cannot_be_afforded_says_why_until_a_piece_is_spent():
    page = explorer("icarus")
    act(page, "figure blue A")
    assert "too dear" in words(page)
    act(page, "place 17")
    assert "The gaps cost 1 + 4 + 3 = 8, but after playing the ring Blue holds only 4." in words(page)
    assert "play" not in offered(page)
    act(page, "spend wings", "play")
    assert page.game.history[0].text.startswith("A ring, fly 9, pay flag1 crown3")


def test_choosing_ways_changing_the_payment_and_placing_after_the_move():
    page = explorer("ships")
    act(page, "figure blue A", "place 17", "gap 9", "way toll")
    assert "1 + 4 + 1 = 6" in words(page)
    act(page, "way place:ship", "change_payment", "offer tile flag1 red")
    assert "owes Red 1" in words(page)
    act(page, "offer tile crown2", "place_after", "gap 4", "put bridge", "play")
    assert page.game.history[0].text.startswith("ship 9, A ring, ride 12 red, pay olive, pay crown2 to red, bridge 4")


def test_buying_and_placing_leave_the_figure_chosen():
    page = explorer("tolls")
    act(page, "figure blue A", "buying", "sell crown2", "buy crown2", "gap 9", "put bridge", "place 17", "play")
    assert [turn.text.split(",")[0] for turn in page.game.history] == ["buy crown2", "bridge 9", "A ring"]
    act(page, "pass", "take_back")
    assert page.game.position.turn == "black"


def test_a_card_shows_where_it_leads_and_one_that_meets_a_figure_asks_for_another():
    page = explorer("ships")
    act(page, "card ring")
    assert "to space 17: pay 4" in words(page) and "play" not in offered(page)
    act(page, "card olive", "figure blue A")
    assert "A figure stands on space 3. Choose another card" in words(page)
    act(page, "card olive")
    assert page.page.session.picks == Picks(("blue", "A"))
    act(page, "card olive", "card ring", "rescue", "play")
    assert "A olive ring" in page.game.history[0].text


def test_a_tap_on_atlantis_picks_the_players_own_figure_there():
    page = explorer("ships")
    act(page, "island")
    assert page.page.session.picks.figure == ("blue", "C")


def test_a_move_that_is_too_dear_offers_the_one_piece_that_makes_it_possible():
    page = explorer("icarus")
    act(page, "figure blue A", "card ring", "rescue")
    assert "Uses bridge." in words(page)
    act(page, "play")
    assert page.game.history[0].text.startswith("bridge 9, A ring")


@pytest.mark.parametrize(
    ("language", "before", "after"),
    [
        ("en", "Place raft", "The ferry goes to space 4."),
        ("ru", "Поставить объект «raft»", "Объект «ferry» встанет на клетку 4."),
    ],
)
def test_a_users_own_pieces_are_placed_spent_and_dealt_again(language, before, after):
    position = kit.example("tolls").position.with_rules(RULES)
    with speaking(languages()[language]):
        page = kit.explore(position)
        assert page.screen.html.count("raft") >= len(position.seats)
        act(page, "gap 9")
        assert f'title="{before}"' in page.screen.html
        act(page, "put raft")
        assert page.game.position.player("blue").berths("raft") == (9,) and page.game.position.turn == "blue"
        act(page, "take_back", "figure blue A", "place 17", "spend raft", "place_after", "next_gap", "put ferry")
        assert after in words(page)
        act(page, "play")
        assert re.match(r"raft 9, A ring, .*, ferry 4, draw", page.game.history[0].text)
        act(page, "tab start", "keep_rules", "play_against easy")
    assert set(page.game.position.player("white").pieces_in_hand) == set(RULES.piece_names)


def test_pointing_elsewhere_does_not_take_a_chosen_move_off_the_screen():
    page = explorer("ships")
    act(page, "figure blue A", "point 18", "place 17")
    page.screen.act("point 18")
    assert "play" in offered(page)


def test_no_tile_is_sold_by_one_tap_or_two():
    page = explorer("tolls")
    for step in ("figure blue A", "buying", "sell crown2"):
        assert not any(action.startswith("buy ") for action in offered(page))
        act(page, step)
    act(page, "cancel")
    assert not page.game.history and "buy crown2" not in offered(page)


def test_with_no_legal_move_the_panel_says_so_and_the_main_button_passes():
    page = kit.explore(kit.parse("players: blue, red\npath: flag3 ~ olive4\nblue cards: olive\nred cards: flag"))
    assert "There is no legal move. Pass, and draw 2 cards." in words(page) and "Choose a figure" not in words(page)
    act(page, "pass")
    assert page.game.position.turn == "red"


def test_a_game_against_a_bot_opens_on_the_play_screen_until_the_tools_are_asked_for():
    page = explorer("ships")
    assert not page.page.is_playing
    act(page, "tab start", "rule ships", "play_against medium")
    assert page.page.is_playing
    assert (page.page.session.bots, page.game.start.rules.expansions) == ({"white": "medium"}, ("ships",))
    act(page, "tab coach", "tab play")
    assert page.page.is_playing
    act(page, "tools", "tab graph", "tab play")
    assert not page.page.is_playing
    act(page, "just_play")
    assert page.page.is_playing


def test_the_hand_on_show_during_a_bots_turn_is_the_persons():
    game = kit.new_game(2, seed=1)
    page = kit.explore(game, bots={"white": "easy"})
    game.play(game.position.moves()[0])
    hand = re.search(r'class="ak-my-cards".*?</div>', page.screen.html)[0]
    assert set(re.findall(r'aria-label="(\w+) card"', hand)) == set(game.position.player("blue").cards)


def test_stepping_through_the_settlement_and_back():
    page = explorer("end")
    told = []
    while "next_step" in offered(page):
        act(page, "next_step")
        told.append(page.page.stepper.sentence().striptags())
    assert any("Red owes the bank 7 and hands over the flag 7." in sentence for sentence in told)
    assert told[-1].startswith("Black wins with 9 points.")
    for sentence in reversed(told[:-1]):
        act(page, "previous_step")
        assert page.page.stepper.sentence().striptags() == sentence
    act(page, "previous_step")
    assert page.game.position == page.game.start


def test_a_place_chosen_at_one_step_is_forgotten_at_the_next():
    page = explorer("end")
    act(page, "next_step", "tab graph", ("graph_figure", "red A"), ("graph_target", "5"))
    act(page, *["next_step"] * 6, "tab play", "next_turn")
    assert page.page.session.picks == Picks()


def switched_on(page):
    return re.findall(r'data-act="spend (\w+)"[^>]*aria-pressed="true"', page.screen.html)


def test_one_players_wish_to_spend_does_not_cost_the_next_player_a_bridge():
    page = kit.explore(kit.parse(TWO_AT_A_GAP))
    act(page, "figure blue A", "place 3", "spend bridge", "play", "figure white A", "place 6")
    assert not switched_on(page)
    act(page, "play")
    assert [seat.pieces_in_hand for seat in page.game.position.seats] == [(), ("bridge",)]


@pytest.mark.parametrize(
    "change",
    [
        ["previous_step"],
        ["previous_turn"],
        ["cancel", "cancel", "take_back"],
        ["tab start", "deal open"],
        ["figure blue B"],
        ["hide_hands", "hand_over white"],
    ],
)
def test_what_was_picked_does_not_outlive_its_turn_or_pass_to_another_player(change):
    page = kit.explore(kit.parse(TWO_AT_A_GAP))
    act(page, "figure blue A", "place 1", "play", "figure white A", "place 6", "spend bridge")
    assert switched_on(page) == ["bridge"]
    act(page, *change)
    assert page.page.session.picks[1:] == Picks()[1:]


def test_autoplay_runs_to_the_end_and_stops():
    page = explorer("moving")
    act(page, ("pace", "turns"), "autoplay")
    while ticks := [action for action in offered(page) if action.startswith("tick")]:
        act(page, ticks[0])
        page.screen.act(ticks[0])  # a second view's timer
    assert len(page.game.history) == 3


def test_a_variation_loses_nothing():
    page = explorer("moving")
    act(page, "last", ("slide", "0"), "figure black A", "place 8", "play", "tab turns", "variation 1 0", "last")
    assert page.game.history[-1].text.startswith("A helmet helmet")
    assert len(page.game.variations()) == 2


def test_the_cell_and_the_widget_share_one_game_even_a_new_one():
    game = kit.example("ships")
    page = kit.explore(game)
    game.play("A ring")
    assert "White to play" in words(page)
    act(page, "tab start", "players 3", "rule icarus", ("seed", " 7 "), "deal open")
    assert game.position == kit.new_game(3, expansions="icarus", seed=7).position
    act(page, "tab start", "earlier 0")
    assert game.position.scores()["white"] == 2


def test_a_bad_seed_is_explained_and_changes_nothing():
    page = explorer("ships")
    act(page, "tab start", ("seed", "<b>"), "deal open")
    assert "The deal number must be a whole number, not '<b>'." in words(page)
    assert page.game.start.title == "The Ships example"


def test_hidden_hands_show_no_card_until_the_mover_confirms():
    page = kit.explore(kit.new_game(2, seed=1), hide_hands=True)
    faces = [f'aria-label="{item} card"' for item in kit.rules.pieces.ITEMS]
    assert not any(face in page.screen.html for face in faces)
    act(page, "figure blue A")
    assert not any(face in page.screen.html for face in faces)
    act(page, "hand_over blue")
    assert any(face in page.screen.html for face in faces)
    act(page, f"place {page.game.position.moves()[0].destination}", "play")
    act(page, "previous_step", "next_step", "tab turns")
    assert "Blue draws 1 card." in words(page)
    assert "draw " not in words(page)
    assert not any(face in page.screen.html for face in faces)


def test_unknown_hands_are_dealt_on_request():
    page = kit.explore(kit.parse("players: blue, red\npath: flag3 ~ olive4\nblue cards: 3 ?"))
    act(page, "figure blue A", "point mainland")
    assert "costs 3" in words(page)
    act(page, "cancel", "deal_unknown")
    assert not page.game.position.has_unknowns


def test_users_text_stays_text():
    text = "<script>$x^$ & </svg>"
    game = kit.parse(
        f"title: {text}\nplayers: blue, red\nblue name: {text}\npath: flag3 ~ olive4\nturns:\nnote: {text}"
    )
    page = kit.explore(game)
    for tab in page.page.tabs:
        act(page, f"tab {tab}")
        assert "<script>" not in page.screen.html
    assert text in words(page)
    assert "<script>" not in game._repr_html_() + kit.cheapest_crossing(game, "A")._repr_html_()
    ET.fromstring(holdings_svg(game.position))


def test_the_board_never_shows_a_covered_tile():
    position = random_game(3).history[8].position
    assert board_svg(position) == board_svg(position.view().position)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.thorough
def test_random_clicking_never_faults(seed):
    rng = random.Random(seed)
    played = random_game(seed + 1)
    page = kit.explore(kit.Game(played.history[len(played.history) // 4 * seed].before))
    elsewhere = ("tab graph", "tab file", "tab edit", "tab coach", "example", "deal")
    for _ in range(300):
        by_kind = {}
        for action in offered(page):
            if not action.startswith(elsewhere):
                by_kind.setdefault(action.split()[0], []).append(action)
        weights = [5 if kind in ("figure", "place", "play", "way", "offer") else 1 for kind in by_kind]
        act(page, rng.choice(*rng.choices(list(by_kind.values()), weights)))
    assert kit.parse(str(page.game)).position == page.game.position


def test_a_purchase_or_placement_is_no_turn_of_its_own():
    page = explorer("tolls")
    act(
        page,
        "figure blue A",
        "buying",
        "sell crown2",
        "buy crown2",
        "gap 9",
        "put bridge",
        "place 17",
        "play",
        "pass",
        "tab turns",
    )
    assert "2/2" in words(page) and "3." not in words(page)
    act(page, "previous_turn", "previous_turn")
    assert not page.game.history
    act(page, "next_turn")
    assert len(page.game.history) == 3 and "1/2" in words(page)


def test_the_end_shows_each_players_settlement():
    page = explorer("end")
    act(page, "last")
    assert "A from space 3: toll 1, toll 4, bridge 0, bridge 0, toll 1. B from space 17: bridge 0, toll 1." in words(
        page
    )
    assert "Red owes the bank 7 and hands over the flag 7. 10 held − 7 paid" in words(page)
