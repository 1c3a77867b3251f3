"""Opponents and the Coach tab, driven by the actions that the page offers."""

import subprocess
import sys
import threading
from random import Random

import pytest

import kit
from tests.coach.games import CHOICE, blundered_game, finish_jobs, let_time_pass
from tests.pages import act, offered, words


def against(level="medium", players=2):
    return kit.explore(kit.new_game(players, seed=3), bots=dict.fromkeys(("white", "black")[: players - 1], level))


def move(page):
    page.game.play(page.game.position.moves()[0])


def game_turns(page):
    return page.game.tree.size


def players(page):
    return [node.player for node in page.game.history]


def test_opening_the_explorer_does_not_load_numba():
    code = (
        "import kit, sys; kit.explore(bots={'blue': 'hard'}).screen.act('tab coach'); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("level", ["easy", " Medium", "hard"])
def test_a_bot_answers_and_its_turn_is_told_step_by_step(level):
    page = against(level)
    move(page)
    act(page, "bot_tick")
    assert "White to play" in words(page)
    finish_jobs(page)
    act(page, "bot_tick")
    assert "Turn 2, step 1 of" in words(page)
    let_time_pass(page)
    assert players(page) == ["blue", "white"] and "Blue to play" in words(page)


def test_a_figure_chosen_on_the_last_step_of_a_bots_turn_stays_chosen():
    page = kit.explore(kit.parse(CHOICE), bots={"white": "medium"})
    act(page, "figure blue A", "place 1", "play")
    while "Blue to play" not in words(page):
        finish_jobs(page)
        act(page, next(action for action in offered(page) if action.split()[0] in ("tick", "bot_tick")))
    assert "bot_tick" in offered(page)
    act(page, "figure blue A", "place mainland")
    let_time_pass(page)
    assert "play" in offered(page)


def test_seats_are_chosen_for_a_new_game_changed_during_it_and_kept_with_it():
    page = kit.explore(kit.example("ships"))
    act(page, "tab start", ("new_seat blue", "easy"), ("seed", "1"), "deal open")
    let_time_pass(page)
    assert players(page) == ["blue"]
    act(page, "tab coach", ("seat blue", "person"), ("seat white", "medium"))
    let_time_pass(page)
    assert players(page) == ["blue", "white"]
    act(page, "tab start", "example tolls")
    assert not page.page.session.hidden
    act(page, "tab start", "earlier 1")
    assert page.page.session.hidden == {"white"}


def test_bots_play_a_whole_game_among_themselves():
    page = kit.explore(kit.new_game(rules=kit.Rules(spaces=12), seed=1), bots={"blue": "easy", "white": "medium"})
    act(page, ("pace", "turns"))
    let_time_pass(page)
    assert "Final scores" in words(page)


@pytest.mark.parametrize("turn", ["blue", "white"])
def test_no_click_shows_a_bots_hand(turn):
    """Two tables that differ only in the bot's cards must look alike, whatever is clicked."""
    start = kit.example("ships").start
    white = start.player("white").replace(cards=("crown", "flag", "olive", "ring", "ring"))
    start = start.with_player(white).replace(turn=turn)
    other = start.with_player(white.replace(cards=("amphora",) * 3 + ("statue",) * 2))
    pages = [kit.explore(position, bots={"white": "hard"}) for position in (start, other)]

    def both(*actions):
        for action in actions:
            for page in pages:
                page.screen.act(action)
                assert not page.screen.faults
            assert pages[0].screen.html == pages[1].screen.html, action
        assert pages[0].page.still() == pages[1].page.still()

    both("figure white A", "point mainland", "place 10")
    assert turn == "white" or "White hands over" in words(pages[0])
    both("hide_hands", "hand_over blue", "figure white B", "place 17")
    both("hide_hands", "show_hands", "figure white A", "place 17")
    for tab in pages[0].page.tabs:
        both(f"tab {tab}")
    both("tab play")
    if turn == "white":
        both("tab coach", "coach_hint")
        assert "would give away" in words(pages[0])


def test_a_bots_draws_are_only_counted():
    page = against()
    move(page)
    let_time_pass(page)
    act(page, "previous_step", "next_step")
    assert "White draws 1 card." in words(page)
    act(page, "tab turns")
    assert words(page).count("draw ") == 1


def test_stepping_back_starts_no_variation_until_the_bot_is_asked():
    page = against()
    move(page)
    let_time_pass(page)
    act(page, "previous_turn", ("seat white", "easy"))
    let_time_pass(page)
    assert players(page) == ["blue"] and page.game.tree.size == 2
    act(page, "bot_play")
    let_time_pass(page)
    assert players(page) == ["blue", "white"]


def test_taking_back_goes_back_to_a_persons_turn():
    page = against(players=3)
    move(page)
    let_time_pass(page)
    act(page, "take_back")
    let_time_pass(page)
    assert page.game.tree.size == 0


def test_the_page_answers_while_a_bot_thinks_and_a_late_turn_is_dropped():
    release = threading.Event()

    def slow(view, rng):
        release.wait(30)
        return view.moves()[0]

    page = against(slow)
    move(page)
    act(page, "bot_tick", "bot_tick")
    job = page.page.opponents._job
    act(page, "first")
    release.set()
    job._thread.join()
    let_time_pass(page)
    assert page.game.tree.size == 1 and players(page) == []


def test_a_bot_that_fails_says_so_without_showing_its_hand():
    page = against(lambda view, rng: 1 / 0)
    move(page)
    let_time_pass(page)
    assert "raised ZeroDivisionError" in words(page) and "white cards" not in words(page)
    act(page, ("seat white", "easy"))
    let_time_pass(page)
    assert players(page) == ["blue", "white"]


def test_a_bot_plays_on_from_unknown_cards():
    page = kit.explore(kit.parse(CHOICE.replace("ring flag amphora", "3 ?")), bots={"blue": "medium"})
    let_time_pass(page)
    assert players(page) == ["blue"]


@pytest.mark.parametrize(
    ("bots", "message"),
    [({"white": "hrad"}, "Did you mean 'hard'"), ({"red": "easy"}, "not a player in this game"), ("easy", "each seat")],
)
def test_bad_seats_are_refused(bots, message):
    with pytest.raises((ValueError, TypeError), match=message):
        kit.explore(bots=bots)


def test_a_hint_is_shown_and_played_and_a_late_one_is_dropped():
    page = kit.explore(kit.parse(CHOICE))
    act(page, "tab coach", "coach_hint")
    let_time_pass(page)
    assert "“Move A to 3 with a ring card” is best" in words(page)
    act(page, "coach_choose 1", "coach_choose 0", "coach_play")
    assert page.game.history[0].text.startswith("A ring")
    act(page, "coach_hint", "first")
    let_time_pass(page)
    assert "Hint for Blue" in words(page) and "lead" not in words(page)


def test_a_hint_that_the_play_screen_asks_for_leads_back_to_it():
    page = kit.explore(kit.parse(CHOICE), bots={"white": "easy"})
    act(page, "ask_hint", "tab play", "ask_hint")
    let_time_pass(page)
    assert "ak-in-coach ak-playing" in page.screen.html
    act(page, "coach_play")
    assert page.game.history and "ak-in-play ak-playing" in page.screen.html


def test_a_hint_goes_when_its_hand_is_hidden_again():
    page = kit.explore(kit.parse(CHOICE))
    act(page, "tab coach", "coach_hint")
    let_time_pass(page)
    act(page, "hide_hands")
    assert "a ring card" not in words(page)


def reviewed(game, **options):
    page = kit.explore(game, **options)
    act(page, "tab coach", "coach_review")
    let_time_pass(page)
    return page


def test_a_mistake_is_retried_and_the_game_is_left_as_it_was():
    page = reviewed(blundered_game(), bots={"white": "medium"})
    record = str(page.game)
    act(page, "coach_retry 0")
    assert "Find a better turn for Blue than “Move A to 1 with a flag card”" in words(
        page
    ) and "a ring card" not in words(page)
    act(page, "figure blue A", "place mainland", "play")
    let_time_pass(page)
    assert "behind the coach's turn" in words(page)
    act(page, "coach_retry", "figure blue A", "place 3", "play")
    let_time_pass(page)
    assert "Solved" in words(page) and players(page) == [] and game_turns(page) == 3
    act(page, "coach_answer")
    assert "Better: move A to 3 with a ring card" in words(page)
    act(page, "coach_list", "coach_turn 3")
    assert str(page.game) == record and page.game.position.is_over


def test_leaving_a_puzzle_ends_it():
    page = reviewed(blundered_game())
    act(page, "coach_retry 0", "tab start", "example tolls")
    assert "Find a better" not in words(page) and not page.page.session.hidden


def test_retrying_the_move_after_a_purchase_starts_with_the_cards_bought():
    game = kit.parse(CHOICE.replace("ring flag amphora", "flag\n    blue tiles: flag2"))
    game.play("buy flag2, draw ring, A flag")
    page, record = reviewed(game), str(game)
    index = [each.played for each in page.page.tabs["coach"].reviewing.result.mistakes].index("A flag")
    act(page, f"coach_retry {index}")
    assert page.page.session.position.player().cards == ("flag", "ring")
    act(page, "coach_answer")
    assert len(game.variations()) == 1
    act(page, "last")
    assert str(game) == record


def test_a_review_during_a_game_leaves_the_bot_out_and_goes_with_a_turn_taken_back():
    game = kit.parse(CHOICE)
    game.play("A flag")
    game.play("A ring")
    page = reviewed(game, bots={"white": "easy"})
    assert "in 1 decision" in words(page) and "White are judged when the game is over" in words(page)
    game.undo()
    assert "coach_mistake 0" not in offered(page)


def test_a_review_of_no_turns_says_so():
    assert "nothing to review" in words(reviewed(kit.new_game()))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.thorough
def test_clicking_at_random_breaks_neither_the_page_nor_the_game(seed, monkeypatch):
    for work in ("hints._WORK", "judging._SEARCH_WORK", "judging._CHECK_WORK"):
        monkeypatch.setattr(f"kit.coach.{work}", 100)
    rng, game = Random(seed), kit.new_game(rules=kit.Rules(spaces=12, expansions="both"), seed=seed)
    while not game.position.is_over and len(game.history) < (4, 99)[seed]:
        game.play(rng.choice(game.position.moves() or ["pass"]))
    page = reviewed(game, bots={"white": "easy"})
    for _ in range(150):
        actions = [action for action in offered(page) if not action.startswith("tab ")] + ["tab coach", "tab play"]
        weights = [6 if action.startswith(("coach_r", "coach_a", "bot", "play", "tab")) else 1 for action in actions]
        finish_jobs(page)
        act(page, rng.choices(actions, weights)[0])
        assert "The kit failed" not in words(page)
        assert game.tree.size == len(list(game.tree.root.walk())) - 1
        assert all(node in node.parent.children for node in game.tree.line()[1:])
