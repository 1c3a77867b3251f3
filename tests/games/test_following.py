"""Following a real table: whole games as one seat sees them, and each thing that can or cannot be."""

import pickle
import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

import kit
from kit.games.corrections import corrected, misfit
from kit.games.following import as_dealt, possible_routes, surplus_tiles
from kit.notation.turn_text import write_turn
from kit.rules import events as ev
from kit.rules.dealing import deal_unknowns, unseen_tiles
from kit.rules.path import Path
from kit.rules.pieces import ALL_CARDS, ITEMS, face_down
from kit.rules.real_table import unseen_cards
from kit.rules.ways import toll_of
from kit.views.links import without_hands
from tests.random_play import random_game, random_rules, random_turn

SEEDS = (*range(24), 26, 29, 35)


@cache
def real_game(seed):
    """The later seeds play under random variants, and with hands so large that the deck is reshuffled often."""
    if seed < 15:
        return random_game(seed)
    rng = random.Random(seed)
    rules = random_rules(rng).replace(spaces=26, **({"hands": [23] * 4} if seed % 3 == 2 else {}))
    game = kit.new_game(2 + seed % 3, rules=rules, seed=seed)
    while not game.position.is_over:
        game.play(random_turn(game.position, rng))
    return game


def as_seen(turn, seat):
    """The line that this seat would enter: others' draws and payments in cards are face down."""
    events = []
    for event in turn.events:
        if isinstance(event, ev.Drew | ev.Paid) and seat not in (event.player, getattr(event, "payee", None)):
            event = replace(event, cards=face_down(event.cards))
        elif isinstance(event, ev.Took):
            event = replace(event, revealed=turn.position.path.top(event.space))
        events.append(event)
    return write_turn(events)


@cache
def followed_game(seed):
    """With the seat whose game it is. Shared between tests."""
    real = real_game(seed)
    seat = real.start.players[seed // 3 % len(real.start.players)]
    game = kit.follow(real.start.view(seat))
    for turn in real.history:
        game.play(as_seen(turn, seat))
    if any(isinstance(event, ev.GameEnded) and event.stalled for event in turn.events):
        # That nobody can move shows only as the hands are shown.
        for _ in real.start.players:
            if not game.position.is_over:
                game.play("pass")
    return game, seat


def known(cards):
    return Counter(card for card in cards if card != "?")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_followed_game_keeps_step_with_the_real_one_and_holds_only_what_was_named(seed):
    game, seat = followed_game(seed)
    real_turns = real_game(seed).history
    for turn, real_turn in zip([*game.history[: len(real_turns) - 1], game.history[-1]], real_turns, strict=True):
        seen, real = turn.position, real_turn.position
        assert seen.path == real.path.seen_from_above()
        assert (seen.turn, seen.scores(), seen.discards) == (real.turn, real.scores(), real.discards)
        assert [toll_of(seen, gap) for gap in seen.path.gaps] == [toll_of(real, gap) for gap in real.path.gaps]
        assert seen.deck == face_down(real.deck)
        hidden = Counter(real.deck)
        for mine, theirs in zip(seen.seats, real.seats, strict=True):
            assert mine.replace(cards=len(mine.cards)) == theirs.replace(cards=len(theirs.cards))
            assert real.is_over or known(mine.cards) <= Counter(theirs.cards)
            hidden += Counter(theirs.cards) - known(mine.cards)
        if not real.is_over:
            assert seen.player(seat).cards == real.player(seat).cards
            # What can still be there is just what is hidden, and the cards that were paid away unseen.
            assert hidden <= Counter(unseen_cards(seen))
            assert len(unseen_cards(seen)) == hidden.total() + seen.spent_cards.count("?")
        middle = len(real.path) // 2
        for unseen, half in zip(
            unseen_tiles(seen), (real.path.stacks[:middle], real.path.stacks[middle:]), strict=True
        ):
            covered = Counter(tile for stack in half for tile in stack[1:])
            assert covered <= Counter(unseen)
            assert covered == Counter(unseen) or real.rules.icarus or len(real.path) < 53
        assert not surplus_tiles(seen)
    assert game.position.winners() == real_game(seed).position.winners()
    assert kit.parse(str(game)).position == game.position
    for turn in game.history[::7]:
        assert kit.parse(str(turn.position)).position == turn.position


def test_those_games_hold_every_hard_case():
    turns = [turn for seed in SEEDS for turn in followed_game(seed)[0].history]
    events = [(turn, event) for turn in turns for event in turn.events]
    assert any(isinstance(event, ev.Drew) and event.reshuffled for _, event in events)
    assert any(isinstance(event, ev.Passed) and "?" in event.hand for _, event in events)
    assert any(isinstance(event, ev.GameEnded) and event.stalled for _, event in events)
    assert any(isinstance(event, ev.Indebted) for _, event in events)
    unseen_payments = [(turn, event) for turn, event in events if isinstance(event, ev.Paid) and "?" in event.cards]
    assert any(event.payee != "bank" for _, event in unseen_payments)
    assert any(known(turn.before.player(event.player).cards) for turn, event in unseen_payments)


@pytest.mark.parametrize("seed", SEEDS[::5])
def test_the_cards_really_played_are_among_the_possible_routes(seed):
    for turn in followed_game(seed)[0].history:
        for move in [event for event in turn.events if isinstance(event, ev.Moved)]:
            assert (move.cards, move.stops) in possible_routes(turn.before, move.figure)[move.destination]


TABLE = """
table: real
expansions: ships
players: red, blue
path: flag3/? ~ olive4/? ring2 crown1/helmet5 statue6
red cards: 4 ?
blue cards: ring crown
"""


def table(extra="", old="", new=""):
    return kit.parse(TABLE.replace(old, new) + extra)


def test_what_is_left_out_stays_unknown():
    game = table("blue ship: 2")
    game.play("A olive, reveal crown4")
    assert game.history[0].text == "A olive, ride 2 blue, pay ? to blue, reveal crown4, draw ?"
    assert game.position.player("blue").cards == ("?", "crown", "ring")
    assert str(game).startswith("atlantis: 2\ntable: real\n") and "random" not in str(game)
    assert pickle.loads(pickle.dumps(game)).position == game.position


def test_a_known_card_goes_first_and_one_paid_unseen_may_have_been_any():
    game = table("red tiles: flag2", "4 ?", "olive ring ring flag ?")
    game.play("A olive, pay flag2 ?, reveal crown4, draw ?")
    assert game.position.player("red").cards == ("?", "?", "?", "ring")
    assert game.position.view("blue").position.player("red").cards == ("?", "?", "?", "ring")
    assert game.position.view("red").position.player("blue").cards == ("?", "?")


@pytest.mark.parametrize(
    ("extra", "turn", "says"),
    [
        ("", "A olive", "What came up on space 1?"),
        ("discards: 10 olive\nspent cards: 5 olive", "A olive", "All 15 olive cards are accounted for"),
        ("discards: 14 ring", "A flag, draw ring", "All 15 ring cards"),
        ("discards: 14 olive", "A olive, pay olive ? ?", "All 15 olive cards"),
        ("turn: blue", "A flag", "Blue has no flag card, and no unknown card left"),
        ("", "A olive, pay ? ? ? ?", "only 3"),
        ("", "A flag, reveal crown4", "takes no tile"),
        ("red figures: 3 atlantis atlantis", "A crown, reveal flag1", "last tile of space 4"),
        ("red figures: 3 atlantis atlantis", "A statue, reveal flag1", "is helmet5, not flag1"),
        ("", "A olive, reveal ring+crown", "Icarus is not in play"),
        ("", "A olive, reveal ?", "names the one tile"),
        ("", "A ?", "played face up"),
        ("turn: blue\nblue tiles: flag7", "pass", "may not pass"),
    ],
)
def test_what_cannot_be_is_refused_and_leaves_no_trace(extra, turn, says):
    game = table(extra)
    before = str(game)
    with pytest.raises((kit.IllegalMove, kit.NotationError), match=re.escape(says)):
        game.play(turn)
    assert str(game) == before


@pytest.mark.parametrize("turn", ["A ring, draw ?", "A ring, reveal flag1"])
def test_a_dealt_game_has_no_unknown_draw_or_reveal(turn):
    with pytest.raises(kit.IllegalMove, match="table: real"):
        kit.example("ships").play(turn)


def test_a_reshuffle_puts_the_discards_back_among_the_unseen():
    game = table("discards: 14 ring\ndeck: none")
    game.play("A flag, draw ring")
    assert game.position.deck == ("?",) * 14 and unseen_cards(game.position).count("ring") == 13


def test_with_nothing_to_draw_unknown_hands_end_the_game_by_all_passing():
    game = table("deck: none", "ring crown", "?")
    game.play("pass")
    assert not game.position.is_over
    game.play("pass")
    assert game.position.scores() == {"red": -5, "blue": -8} and game.position.is_over


def test_a_sample_leaves_out_what_has_been_spent():
    position = table("spent cards: 14 ring, 15 flag\nspent tiles: crown4 crown4").position
    for seed in range(20):
        dealt = deal_unknowns(position, seed)
        assert not {"ring", "flag"} & {*dealt.deck, *dealt.player("red").cards}
    assert "crown4" not in str(unseen_tiles(position))


def test_following_a_known_deck_turns_it_over_and_loses_no_knowledge():
    position = kit.follow(kit.parse("players: red, blue\npath: ring1\ndeck: flag olive")).position
    assert (position.deck, unseen_cards(position)) == (("?", "?"), ("flag", "olive"))
    assert len(position.spent_cards) == len(ALL_CARDS) - 2


def test_a_game_that_was_dealt_at_random_cannot_be_followed():
    game = table(old="table: real")
    game.play(deal_unknowns(game.start, 0).moves()[0])
    with pytest.raises(ValueError, match=re.escape("kit.follow(game.start)")):
        kit.follow(game)


def test_from_the_deal_only_top_tiles_and_one_hand_need_entering():
    start = kit.new_game(3, seed=4).position
    tops = start.replace(path=Path(tuple(stack[:1] for stack in start.path.stacks)))
    assert as_dealt(tops.with_cards("blue", "").with_cards("black", "")) == start.view("white").position


def test_routes_ask_only_where_several_fit():
    routes = possible_routes(table("blue figures: 3 atlantis atlantis\ndiscards: 15 flag").position, "A")
    cards = {place: [" ".join(route.cards) for route in each] for place, each in routes.items()}
    assert cards[4] == ["ring", "olive ring"] and 1 not in cards
    assert cards["mainland"][:2] == ["helmet", "amphora"]


def test_a_tile_seen_too_often_is_remarked_on():
    position = table("red tiles: ring2 flag7\nspent tiles: ring2 flag7").position
    assert [(str(each.tile), *each[1:]) for each in surplus_tiles(position)] == [
        ("ring2", 3, 2, (4,)),
        ("flag7", 2, 1, ()),
    ]


PLAYED = """blue tiles: flag4
turns:
A flag, draw ?
note: first
A ring, pay flag4, reveal amphora4, draw olive
(
A crown, pay flag4, draw olive
)
"""


def test_a_correction_keeps_the_later_turns_that_fit():
    game = table(PLAYED + "A crown, pay ? ? ?")
    before = str(game)
    game.go_to(2)
    new = corrected(game, {game.history[1]: ["A ring, reveal amphora5, draw flag"]})
    assert len(new.history) == 2
    assert str(new) == str(game).replace("amphora4, draw olive", "amphora5, draw flag")
    game.go_to(3)
    assert str(game) == before


def test_a_turn_that_no_longer_fits_waits_in_the_file_with_its_note():
    game = table(PLAYED + "A crown, pay ? ? ?\nnote: last")
    _, second, third = game.history
    new = kit.parse(str(corrected(game, {second: ["A ring, reveal amphora1"]})))
    [waiting] = new.history[-1].waiting
    assert (waiting.text, waiting.seen, waiting.note) == (third.text, third.seen, "last")
    assert "owes the bank 1" in misfit(new.history[-1], waiting)
    mended = corrected(new, {waiting: ["bridge 2", "A crown"]})
    assert (len(mended.history), mended.note) == (2, "") and mended.tree.line()[-1].note == "last"
    with pytest.raises(kit.IllegalMove, match="What came up"):
        corrected(game, {second: ["A ring"]})


def test_correcting_the_start_and_correcting_it_back():
    game = table(PLAYED)
    new = corrected(game, start=game.start.with_cards("blue", "crown crown").replace(ledger=None))
    assert [turn.text for turn in new.history[0].waiting] == [game.history[1].text]
    assert new.start.is_followed and new.variations()[0].text.startswith("A crown")
    back = corrected(kit.parse(str(new)), start=game.start)
    assert {turn.text for turn in back.variations()} == {turn.text for turn in game.variations()}


def seen_by(game, seat):
    """The game as followed from that seat."""
    followed = kit.parse(without_hands(game))
    return corrected(followed, start=followed.start.with_cards(seat, game.start.player(seat).cards))


def observed(turn):
    return turn.player, [
        (type(event), getattr(event, "destination", None) or event.space)
        for event in turn.events
        if isinstance(event, ev.Moved | ev.Took)
    ]


@pytest.mark.parametrize("seed", range(4))
def test_no_correction_moves_a_later_figure_or_loses_a_turn(seed):
    rng, real = random.Random(seed), random_game(seed)
    real.go_to(14)
    game = seen_by(real, real.start.turn)
    old, outcomes = game.tree.line()[1:], set()
    for _ in range(30):
        tile = f"{rng.choice(ITEMS)}{rng.randint(1, 7)}"
        reveals = [turn for turn in old if "reveal" in turn.text]
        if reveals and rng.random() < 0.5:
            turn = rng.choice(reveals)
            new = corrected(game, {turn: [re.sub(r"reveal [\w+]+", f"reveal {tile}", turn.text)]})
        else:
            space = rng.randint(1, 15)
            new = corrected(game, start=game.start.with_stack(space, [tile, *game.start.path.stack(space)[1:]]))
        new = kit.parse(str(new))
        played = new.tree.line()[1:]
        waiting = [turn.text for _, turn in new.tree.line()[-1].waiting_line()]
        assert list(map(observed, played)) == list(map(observed, old[: len(played)]))
        assert waiting == [turn.text for turn in old[len(played) :]]
        outcomes.add(bool(waiting))
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("waiting: A flag", "is written as in"),
        ("waiting: red to 1: A flga", "flga"),
        ("waiting: red to 1: A flag\nA ring", "above is waiting"),
        ("stalled: A flag", "cannot stall here"),
    ],
)
def test_a_wrong_waiting_or_stalled_line_is_refused(lines, said):
    with pytest.raises(ValueError, match=said) as raised:
        table(f"turns:\n{lines}")
    assert raised.value.line


def test_a_piece_that_may_give_a_stuck_player_a_move_keeps_the_game_going():
    table = "table: real\nplayers: blue, red\npath: flag7 ~ ring7\n"
    table += "blue cards: 1 ?\nred cards: 1 ?\ndeck: none\nturns:\npass\n"
    assert kit.parse(table + "pass").position.is_over
    game = kit.parse(table + "bridge 2, pass")
    game.play("A ring")
    assert game.position.player("blue").figures[0] == 3
