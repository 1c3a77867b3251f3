"""Following a real table by clicks."""

from pathlib import Path

import pytest

import kit
from kit.rules import events as ev
from kit.storage.stores import MemoryStore
from kit.views.explorer.shell import Explorer
from tests.pages import act, hosted, offered, words
from tests.random_play import random_game

TABLE = """
expansions: ships
players: red, blue
path: flag3/? olive4/? ring2 ~ crown5 helmet4 statue6 flag1
red cards: 4 ?
red tiles: helmet2
blue cards: ring flag crown
blue ship: 4
"""


def following(position):
    page = hosted(lambda host: Explorer(host, kit.Game(position)))
    act(page, "follow")
    return page


def texts(page):
    return [turn.text for turn in page.page.game.tree.line()[1:]]


def taps_for(page, turn, seat):
    """What somebody in that seat taps on seeing this turn. Each tap is made before the next is worked out."""
    events = turn.events[: next((n for n, e in enumerate(turn.events) if isinstance(e, ev.GameEnded)), None)]
    paid, has_moved = [event for event in events if isinstance(event, ev.Paid)], False

    def cards(event):
        return event.cards if event.player == seat else ["?"] * len(event.cards)

    def answers(told):
        yield from (f"saw {card}" for card in told if "saw ?" in offered(page))

    for event in events:
        match event:
            case ev.Bought():
                yield from ("buying", f"sell {event.tile}", f"buy {event.tile}")
            case ev.Passed():
                yield "pass"
            case ev.Placed():
                yield from ["place_after"] * ("place_after" in offered(page) and has_moved)
                yield from (f"gap {event.gap.first}", f"put {event.piece}")
            case ev.Moved():
                has_moved = True
                yield from (f"figure {event.player} {event.figure}", f"place {event.destination}")
                for count in range(1, len(event.cards) + 1):
                    yield from {f"played {' '.join(event.cards[:count])}"} & set(offered(page))
            case ev.Crossed() if event.ways[0].cost:
                draft = page.page.tabs["play"].chosen.draft
                if next(leg.way for leg in draft.plan.gaps if leg.gap[:2] == event.gap[:2]) != event.way.key:
                    yield from (f"gap {event.gap.first}", f"way {event.way.key}")
            case ev.Drew(cause="move"):
                yield "play"
                took = next((each.space for each in events if isinstance(each, ev.Took)), None)
                yield from {f"came_up {turn.position.path.top(took or 0)}"} & set(offered(page))
                yield from answers([card for each in paid if each.payee == seat for card in each.cards])
                yield from answers(event.cards)
            case ev.Drew():
                yield from answers(event.cards)
        if paid and event is paid[-1]:
            proposed = page.page.tabs["play"].chosen.draft.payments
            if [(e.payee, e.tiles, list(e.cards)) for e in proposed] != [
                (e.payee, e.tiles, list(cards(e))) for e in paid
            ]:
                yield "change_payment"
                while withdrawals := [
                    each for each in offered(page) if each.startswith("offer") and each.count(" ") == 3
                ]:
                    yield withdrawals[0]
                for each in paid:
                    yield f"payee {each.payee}"
                    yield from (f"offer tile {tile}" for tile in each.tiles)
                    for card in cards(each):
                        spare = [action for action in offered(page) if action.startswith("offer card")]
                        yield f"offer card {card}" if f"offer card {card}" in spare else spare[-1]


@pytest.mark.parametrize("seed", [1, 2, 3, 7])
def test_a_whole_game_is_followed_by_taps(seed):
    real = random_game(seed)
    seat = real.start.players[seed % 2]
    page = following(real.start.view(seat).position)
    for turn in real.history:
        for tap in taps_for(page, turn, seat):
            act(page, tap)
        seen = page.page.game.position
        assert (seen.path, seen.scores()) == (turn.position.path.seen_from_above(), turn.position.scores())
        assert seen.is_over or seen.player(seat).cards == turn.position.player(seat).cards
    assert "Final scores" in words(page) and len(page.page.game.variations()) == 1


def test_the_cards_are_asked_for_only_when_several_fit():
    page = following(kit.parse(TABLE).position)
    act(page, "figure red A", "place 1", "play", "figure blue A", "place 3")
    assert "play" not in offered(page) and {"played ring", "played flag ring"} < set(offered(page))
    act(page, "played ring", "play")
    assert "Which tile came up on space 2?" in words(page) and len(texts(page)) == 1
    act(page, "came_up crown4", "saw olive")
    assert texts(page) == ["A flag, draw ?", "A ring, reveal crown4, draw olive"]


def test_an_entry_can_be_given_up_and_an_impossible_card_is_refused():
    page = following(kit.parse(TABLE.replace("red, blue", "blue, red") + "discards: 15 olive").position)
    act(page, "figure blue A", "place 1", "play", "saw olive")
    assert "All 15 olive cards are accounted for" in words(page)
    act(page, "cancel")
    assert "play" in offered(page) and not texts(page)


def test_a_turn_from_an_analysis_asks_the_same_questions():
    page = following(kit.parse(TABLE.replace("red, blue", "blue, red")).position)
    act(page, "tab analysis", "question moves", "choose 0", "carry_out")
    assert "Which" in words(page) and not texts(page)


def correcting():
    game = kit.follow(kit.parse(TABLE))
    for turn in ("A ring, reveal crown4", "A flag, draw olive", "B crown", "bridge 4"):
        game.play(turn)
    return hosted(lambda host: Explorer(host, game))


def test_a_turn_that_is_entered_again_takes_the_old_ones_place():
    page = correcting()
    record, later = str(page.page.game), texts(page)[1:]
    act(page, "first", "figure red A", "place 3", "play", "came_up crown2")
    assert texts(page) == ["A ring, reveal crown2, draw ?", *later] and "Every later turn still fits" in words(page)
    act(page, "restore")
    assert texts(page) == [turn.text for turn in kit.parse(record).tree.line()[1:]]


def test_a_turn_that_no_longer_fits_is_named_and_once_it_is_mended_the_rest_come_back():
    page = correcting()
    last = texts(page)[-1]
    act(page, "first", "figure red A", "place 3", "play", "came_up statue4")
    assert "Turn 3 (Red: B crown, draw ?) went to space 2. These cards would now" in words(page)
    assert len(texts(page)) == 2
    act(page, "figure red B", "place 2", "played statue", "play")
    assert texts(page)[2:] == ["B statue, draw ?", last] and not any(turn.note for turn in page.page.game.history)


def test_a_corrected_tile_does_not_move_a_figure_that_was_seen_to_land_elsewhere():
    page = following(
        kit.parse("players: blue, red\npath: flag1/? olive2 ring3\nblue cards: 4 ?\nred cards: 4 ?").position
    )
    act(page, "figure blue A", "place 2", "play", "came_up crown4", "figure red A", "place 3", "played ring", "play")
    act(page, "first", "figure blue A", "place 2", "play", "came_up ring4")
    assert "turn 2 no longer fits" in words(page) and "would now take the figure to space 1" in words(page)
    assert page.page.game.position.player("red").figures[0] == "atlantis"


def enter_again(page, place, *taps):
    act(page, "first", *taps, f"place {place}", "play")
    for answer in ("came_up crown4", "saw flag"):
        act(page, *{answer} & set(offered(page)))


@pytest.mark.parametrize("meanwhile", ["nothing", "reload", "save", "second correction", "take back"])
def test_waiting_turns_and_notes_outlive(meanwhile):
    game, store = kit.load(Path(__file__).parents[1] / "cases/faults/followed.atlantis"), MemoryStore()
    game.note = "On the last turn."
    record, page = str(game), hosted(lambda host: Explorer(host, game), store, resumes=True)
    enter_again(page, 3, "figure blue B")
    assert "5 turns wait" in words(page)
    act(page, "tab turns", ("note 3", "Typed meanwhile."), "tab play")
    if meanwhile == "reload":
        page = hosted(lambda host: Explorer(host, kit.example("ships")), store, resumes=True)
    elif meanwhile == "save":
        page = hosted(lambda host: Explorer(host, kit.parse(str(game))))
    elif meanwhile == "second correction":
        enter_again(page, 3, "figure blue C")
    elif meanwhile == "take back":
        page.page.session.take_back()
    enter_again(page, 3, "figure blue A")
    expected = kit.parse(record)
    expected.history[2].note = "Typed meanwhile."
    assert str(page.page.game) == str(expected)


def test_waiting_turns_can_be_removed_and_put_back():
    page = correcting()
    act(page, "first", "figure red A", "place 3", "play", "came_up statue4")
    record = str(page.page.game)
    act(page, "tab turns", "drop_waiting 2")
    assert "waiting" not in str(page.page.game)
    act(page, "restore")
    assert str(page.page.game) == record


def test_the_start_is_corrected_in_the_editor():
    page = correcting()
    turns = texts(page)
    act(page, "first", "tab edit", "cursor 3", "tile helmet2")
    assert "turn 1 no longer fits" in words(page) and not texts(page)
    act(page, "cursor 3", "tile ring7")
    assert texts(page) == turns and str(page.page.game.start.path.top(3)) == "ring7"


def test_from_the_deal_only_the_top_tiles_and_ones_own_hand_are_entered():
    real = kit.new_game(seed=1).position
    page = hosted(lambda host: Explorer(host, kit.example("moving")))
    act(page, "tab start", "enter_table", "playing white", "playing black", "playing red", "to_play blue", "mode path")
    act(page, *(f"tile {stack[0]}" if stack else "water" for stack in real.path.stacks))
    act(page, "mode hands", *(f"add_card {card}" for card in real.player("blue").cards), "follow")
    assert page.page.game.position == kit.follow(real.view("blue")).position


def test_the_editor_remarks_on_a_tile_too_many_and_accepts_it():
    page = hosted(lambda host: Explorer(host, kit.parse(TABLE)))
    act(page, "tab edit", "tile ring2", "tile ring2")
    assert "The ring 2 is here 3 times, and the box has 2." in words(page)
    assert str(page.page.game.position.path.top(2)) == "ring2"


def test_no_bot_plays_at_a_real_table():
    page = following(kit.parse(TABLE).position)
    act(page, "tab coach", ("seat red", "easy"))
    assert "no bot can play in it" in words(page) and not page.page.game.tree.bots
