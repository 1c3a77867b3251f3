"""Playing a turn: from a position and a player's actions to the events and the next position."""

from collections.abc import Collection, Iterable, Iterator
from typing import Final, Literal, NamedTuple

from kit.rules import events as ev
from kit.rules.actions import Advance, Buy, Pass, Put, Turn
from kit.rules.chance import Stream, random_below
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove
from kit.rules.move_checks import bill_for, check_has_piece, check_holds, gap_named, stops_of
from kit.rules.moves import legal_moves, space_to_take
from kit.rules.names import item_name, n_cards, piece_name, tile_label
from kit.rules.path import Gap, Place
from kit.rules.pieces import FIGURES, UNKNOWN_CARD, Cards, Tile
from kit.rules.piles import removed
from kit.rules.position import Position
from kit.rules.real_table import check_unseen, revealed_at, unseen_cards, with_hand_for
from kit.rules.settlement import crossings, settlement
from kit.rules.ways import toll_of
from kit.words.messages import mark, say, say_n

_CAUSES: Final = {"purchase": mark("This purchase"), "move": mark("This move"), "pass": mark("This pass")}


class Outcome(NamedTuple):
    """`drawn` counts the cards drawn in the whole game so far; pass it on to the next turn."""

    position: Position
    events: tuple[ev.Event, ...]
    drawn: int


def play_turn(position: Position, turn: Turn, seed: int = 0, drawn: int = 0, stuck: Collection[str] = ()) -> Outcome:
    """Play one line of actions, or raise IllegalMove. A line with no move or pass leaves the turn open.

    On a player's view this looks ahead without seeing more: what is drawn or uncovered stays unknown.
    At a real table, the `stuck` players are those whose unknown cards are known to give no move.
    """
    if position.is_over:
        raise IllegalMove(say("The game is over."), Rule.END)
    table = _Table(position, seed, drawn)
    for index, action in enumerate(turn):
        if isinstance(action, Buy):
            table.buy(action)
        elif isinstance(action, Put):
            table.put(action)
        else:
            afterwards = _placements_after(action, turn[index + 1 :])
            if isinstance(action, Advance):
                table.advance(action, afterwards)
            else:
                table.pass_turn(action, stuck)
            break
    return Outcome(table.position, tuple(table.events), table.drawn)


def moments(position: Position, events: Iterable[ev.Event]) -> Iterator[tuple[ev.Event, Position]]:
    """Each event with the position just after it."""
    for event in events:
        position = event.apply(position)
        yield event, position


def _placements_after(action: Advance | Pass, rest: Turn) -> list[Put]:
    placements = []
    for later in rest:
        if isinstance(later, Buy):
            raise IllegalMove(say("Buying comes first in a turn, before the move."), Rule.ONE_PURCHASE)
        if not isinstance(later, Put):
            raise IllegalMove(say("A turn has one move or one pass, and no more."), Rule.TURN)
        if isinstance(action, Pass):
            raise IllegalMove(
                say("A pass ends the turn, so place the {piece} before it.", piece=piece_name(later.piece)),
                Rule.PLACING,
            )
        placements.append(later)
    return placements


class _Table:
    """A turn in progress. It is thrown away if any part is illegal, so no turn is ever half played."""

    def __init__(self, position: Position, seed: int, drawn: int) -> None:
        self.position = position
        self.colour = position.turn
        self.seed = seed
        self.drawn = drawn
        self.events: list[ev.Event] = []

    def record(self, *events: ev.Event) -> None:
        for event in events:
            self.events.append(event)
            self.position = event.apply(self.position)

    def buy(self, purchase: Buy) -> None:
        player, tile = self.position.player(), purchase.tile
        if self.position.bought:
            raise IllegalMove(
                say(
                    "{player} cannot buy now: there is one purchase a turn, before anything else.", player=player.label
                ),
                Rule.ONE_PURCHASE,
            )
        check_holds(player, [tile], (), Rule.BUYING)
        cards = self.position.rules.cards_for(tile)
        if not cards and tile.is_wing:
            raise IllegalMove(
                say(
                    "A wing has no value: the {tile} would bring no card, so it cannot be sold.", tile=tile_label(tile)
                ),
                Rule.ONE_PURCHASE,
            )
        if not cards:
            raise IllegalMove(
                say(
                    "Half of {value}, rounded down, is 0: the {tile} would bring no card, so it cannot be sold.",
                    value=tile.value,
                    tile=tile_label(tile),
                ),
                Rule.ONE_PURCHASE,
            )
        self.record(ev.Bought(self.colour, tile, cards))
        self.draw(cards, purchase.draws, "purchase")

    def put(self, placement: Put) -> None:
        piece = placement.piece
        check_has_piece(self.position, piece)
        self.record(ev.Placed(self.colour, piece, placement.space, gap_named(self.position, placement.space)))

    def advance(self, move: Advance, afterwards: list[Put]) -> None:
        before, colour = self.position, self.colour
        if before.is_followed:
            before = with_hand_for(before, move)
        stops = stops_of(before, move)
        bill = bill_for(before, move, stops[-1])
        self.record(ev.Moved(colour, move.figure, before.player().place_of(move.figure), move.cards, stops))
        if bill.passages:
            self.record(*crossings(before, colour, bill.passages), *[ev.Paid(colour, *each) for each in bill.payments])
        self.take_behind(stops[-1], move.reveals)
        home = self.position.player().figures_home
        finished = home == len(FIGURES)
        for placement in afterwards:
            if finished:
                raise IllegalMove(
                    say(
                        "This move ends the game, so the {piece} cannot be placed after it.",
                        piece=piece_name(placement.piece),
                    ),
                    Rule.PLACING,
                )
            self.put(placement)
        landing = before.path.top(stops[-1])
        on_wing = landing is not None and landing.is_wing
        self.draw(before.rules.draws[home] + on_wing, move.draws, "move", on_wing)
        if finished:
            self.record(*settlement(self.position, colour))
        else:
            self.end_turn()

    def pass_turn(self, action: Pass, stuck: Collection[str]) -> None:
        player = self.position.player()
        if not self.is_on_trust(self.colour) and (moves := legal_moves(self.position)):
            raise IllegalMove(
                say(
                    "{player} may not pass with a legal move, such as {move}.",
                    player=player.label,
                    move=" ".join([moves[0].figure, *map(item_name, moves[0].cards)]),
                ),
                Rule.PASSING,
            )
        self.record(ev.Passed(self.colour, player.cards))
        self.draw(self.position.rules.pass_draw, action.draws, "pass")
        position = self.position
        if any(isinstance(event, ev.Placed) for event in self.events):
            stuck = ()  # The piece may have given them a move.
        stuck = {*stuck, self.colour} if position.player().cards == player.cards else stuck
        may_move = (
            each not in stuck if self.is_on_trust(each) else legal_moves(position, each) for each in position.players
        )
        if position.deck or position.discards or any(may_move):
            self.end_turn()
        else:
            self.record(*settlement(position, self.colour, stalled=True))

    def is_on_trust(self, colour: str) -> bool:
        return self.position.is_followed and UNKNOWN_CARD in self.position.player(colour).cards

    def end_turn(self) -> None:
        self.record(ev.TurnEnded(self.colour, self.position.opponents(self.colour)[0]))

    def take_behind(self, destination: Place, named: Tile | None) -> None:
        before = self.position
        space = space_to_take(before, destination)
        revealed = revealed_at(before, space, named)
        if space is None:
            self.record(ev.TookNothing(self.colour))
            return
        self.record(ev.Took(self.colour, space, before.path.stack(space)[0], revealed))
        for change in _gap_changes(before, self.position, space):
            self.record(change)
            if change.change == "closed":
                self.record(*_pieces_lost(before, change.gap))

    def draw(
        self, due: int, named: Cards | None, cause: Literal["purchase", "move", "pass"], on_wing: bool = False
    ) -> None:
        deck, discards = self.position.deck, self.position.discards
        count = min(due, len(deck) + len(discards))
        if named is not None and len(named) != count:
            reason = say_n(
                "{action} draws {cards}, but {n} is named.",
                "{action} draws {cards}, but {n} are named.",
                len(named),
                action=say(_CAUSES[cause]),
                cards=n_cards(count),
            )
            raise IllegalMove(reason, Rule.DRAWING)
        cards = self.seen_draws(count, named) if self.position.is_followed else self.dealt_draws(count, named)
        self.drawn += count
        self.record(ev.Drew(self.colour, cards, due, cause, on_wing, count > len(deck)))

    def seen_draws(self, count: int, named: Cards | None) -> Cards:
        position, cards = self.position, named or (UNKNOWN_CARD,) * count
        reshuffled = position.discards if count > len(position.deck) else ()
        check_unseen(cards, unseen_cards(position) + reshuffled, Rule.DRAWING)
        return cards

    def dealt_draws(self, count: int, named: Cards | None) -> Cards:
        deck, discards = self.position.deck, self.position.discards
        if named and UNKNOWN_CARD in named:
            raise IllegalMove(
                say("Only at a real table is a draw unknown. Leave it out, or add 'table: real'."), Rule.DRAWING
            )
        cards = []
        for n in range(count):
            if not deck:
                deck = discards
            card = deck[random_below(len(deck), self.seed, Stream.DRAWS, self.drawn + n)]
            if named is not None:
                card = named[n]
                if card not in deck:
                    raise IllegalMove(
                        say("There is no {item} card left in the deck to draw.", item=item_name(card)), Rule.DRAWING
                    )
            cards.append(card)
            if n + 1 < count:
                deck = removed(deck, [card])
        return tuple(cards)


def _gap_changes(before: Position, after: Position, space: int) -> Iterator[ev.GapChanged]:
    """What taking the top tile of this space did to the gaps around it."""
    colour = before.turn
    beside = [gap for gap in (before.path.gap_at(space - 1), before.path.gap_at(space + 1)) if gap]
    old_tolls = tuple([toll_of(before, gap) for gap in beside])
    if after.path.stack(space):
        for old, old_toll in zip(beside, old_tolls, strict=True):
            gap = gap_named(after, old.first)
            if toll_of(after, gap) != old_toll:
                yield ev.GapChanged(colour, "repriced", gap, toll_of(after, gap), (old_toll,))
    elif new := after.path.gap_at(space):
        changes: tuple[Literal["opened", "widened", "merged"], ...] = ("opened", "widened", "merged")
        yield ev.GapChanged(colour, changes[len(beside)], new, toll_of(after, new), old_tolls)
    elif beside:
        yield ev.GapChanged(colour, "closed", beside[0], 0, old_tolls)


def _pieces_lost(position: Position, closed: Gap) -> Iterator[ev.PieceLost]:
    for seat in position.seats:
        for piece, space in seat.placed:
            if closed.holds(space):
                yield ev.PieceLost(seat.colour, piece, space)
