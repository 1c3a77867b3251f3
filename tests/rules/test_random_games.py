"""What must hold at every turn of any game."""

import copy
import pickle
import random
from collections import Counter
from itertools import chain

import pytest

import kit
from kit.rules import events as ev
from kit.rules.dealing import deal_unknowns
from kit.rules.pieces import ALL_CARDS, SET_A, SET_B, WINGS
from kit.telling.steps import steps, summary
from tests.random_play import random_game, with_other_secrets

pytestmark = pytest.mark.parametrize("seed", [*range(15), *range(100, 106)])


def in_play(position):
    tiles = Counter(chain(*position.path.stacks, *(seat.tiles for seat in position.seats)))
    cards = Counter(chain(position.deck, position.discards, *(seat.cards for seat in position.seats)))
    return tiles + cards


def test_no_tile_or_card_appears_or_vanishes(seed):
    for turn in random_game(seed).history:
        left_the_game, flights = Counter(), 0
        for event in turn.events:
            if isinstance(event, ev.Bought):
                left_the_game[event.tile] += 1
            elif isinstance(event, ev.Paid) and event.payee == "bank":
                left_the_game.update([*event.tiles, *event.cards])
            elif isinstance(event, ev.Crossed):
                flights += event.way.kind == "fly"
        before, after = in_play(turn.before), in_play(turn.position) + left_the_game
        assert not after - before
        assert (before - after).total() == flights
        assert set(before - after) <= set(turn.position.rules.wings)


def test_the_deal_is_the_box(seed):
    base, icarus = (kit.new_game(4, expansions=name, seed=seed).position for name in ("none", "icarus"))
    assert in_play(base) == Counter(SET_A + SET_B + ALL_CARDS)
    assert Counter(chain(*base.path.stacks[:26])) == Counter(SET_A)
    assert [len(stack) for stack in base.path.stacks] == [
        height for height, run in [(2, 10), (1, 10), (2, 6), (0, 1), (2, 6), (1, 10), (2, 10)] for _ in range(run)
    ]
    assert [len(seat.cards) for seat in base.seats] == [4, 5, 6, 7]
    pairs = zip(chain(*base.path.stacks), chain(*icarus.path.stacks), strict=True)
    replaced = {old: new for old, new in pairs if old != new}
    assert sorted(replaced.values()) == sorted(WINGS)
    assert len({tile.items for tile in replaced}) == 7
    assert icarus.seats == base.seats


def test_undo_restores_everything_and_the_same_cards_are_drawn_again(seed):
    played = random_game(seed)
    game = kit.Game(played.start, seed=played.seed)
    for turn in played.history:
        before = str(game)
        unnamed = ", ".join(part for part in turn.text.split(", ") if not part.startswith("draw"))
        game.play(unnamed)
        game.undo()
        assert (str(game), game.position) == (before, turn.before)
        assert game.play(unnamed) == turn.events


def test_notation_round_trips(seed):
    game = random_game(seed)
    for turn in game.history:
        assert kit.parse(str(turn.position)).position == turn.position
    for again in (kit.parse(str(game)), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert str(again) == str(game)
        assert [turn.events for turn in again.history] == [turn.events for turn in game.history]


def test_steps_tell_every_event_and_end_on_the_position(seed):
    for turn in random_game(seed).history:
        told = steps(turn.before, turn.events)
        assert told[-1].position == turn.position
        assert len(told) == sum(not isinstance(event, ev.TurnEnded) for event in turn.events)
        assert all(step.sentence.endswith(".") and step.rule for step in told)
        assert summary(turn.events, turn.position).startswith(turn.player.capitalize())


def test_the_listed_moves_are_exactly_those_that_the_engine_accepts(seed):
    for turn in random_game(seed).history[::4]:
        position, accepted = turn.before, {}
        pending = list("ABC")
        while pending:
            start = pending.pop()
            for card in set(position.player().cards):
                try:
                    events = kit.Game(position).play(f"{start} {card}")
                except kit.IllegalMove as refusal:
                    pending += [f"{start} {card}"] if "another card must be played" in refusal.reason else []
                    continue
                end = next(n for n, event in enumerate(events) if isinstance(event, ev.Drew))
                paid = sum(event.points for event in events[:end] if isinstance(event, ev.Paid))
                accepted[f"{start} {card}"] = events[0].destination, paid
        assert {str(move): (move.destination, move.paid) for move in position.moves()} == accepted


def test_a_view_holds_nothing_secret(seed):
    position = random_game(seed).history[10].position
    view, other = position.view(), with_other_secrets(position, random.Random(seed))
    assert other.path != position.path
    assert other.deck != position.deck
    assert other.view() == view
    assert view.me == position.player()
    assert view.moves() == position.moves()
    for colour in position.opponents(position.turn):
        assert view.position.player(colour).cards == ("?",) * len(position.player(colour).cards)


def test_what_is_unknown_is_dealt_from_the_box(seed):
    dealt = deal_unknowns(random_game(seed).history[10].position.view().position, seed)
    assert not dealt.has_unknowns
    assert max(Counter(chain(dealt.deck, dealt.discards, *(seat.cards for seat in dealt.seats))).values()) <= 15
