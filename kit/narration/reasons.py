"""Why a turn is good, and why one is better than another, from the position's own facts.

Give these a player's view of the position, and they can tell nothing that is hidden from that player.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple, TypeVar

from kit.narration.advice import Outlook
from kit.narration.phrases import capital, things, who
from kit.paths.home import figures_behind, home_costs
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.errors import counted, listed
from kit.rules.moves import legal_moves, space_to_take
from kit.rules.path import MAINLAND, Gap
from kit.rules.pieces import BANK, BRIDGE, SHIP
from kit.rules.position import Position
from kit.rules.turns import moments, play_turn
from kit.rules.ways import FLY, cheapest_way, ways_over

Kind = TypeVar("Kind", bound=ev.Event)

_MOST_POINTS = 2


class _Account(NamedTuple):
    """A turn up to any settlement: each event with the position before and after it."""

    before: Position
    moments: list[tuple[ev.Event, Position, Position]]
    ends: bool

    def events(self, kind: type[Kind]) -> list[Kind]:
        return [event for event, _, _ in self.moments if isinstance(event, kind)]

    @property
    def after(self) -> Position:
        """A covered tile cannot be seen, so a stack is taken to keep the value of its top."""
        after = self.moments[-1][2]
        return after.replace(path=self.before.path) if after.path.land == self.before.path.land else after

    @property
    def taken(self) -> int:
        return sum(event.tile.value for event in self.events(ev.Took))

    @property
    def waste(self) -> int:
        return sum(event.points - event.owed for event in self.events(ev.Paid))

    @property
    def payment(self) -> str:
        paid = self.events(ev.Paid)
        return things([tile for each in paid for tile in each.tiles], [card for each in paid for card in each.cards])

    @property
    def cards_used(self) -> int:
        return sum(len(event.cards) for event in self.events(ev.Moved)) + self.cards_paid

    @property
    def cards_paid(self) -> int:
        return sum(len(event.cards) for event in self.events(ev.Paid))

    @property
    def cards_drawn(self) -> int:
        return sum(len(event.cards) for event in self.events(ev.Drew))

    @property
    def spaces(self) -> int:
        number = self.before.path.number
        return sum(number(event.destination) - number(event.origin) for event in self.events(ev.Moved))

    @property
    def comes_home(self) -> bool:
        return any(event.destination == MAINLAND for event in self.events(ev.Moved))

    @property
    def flights(self) -> int:
        return sum(event.way.kind == FLY for event in self.events(ev.Crossed))

    @property
    def placed(self) -> dict[str, Gap]:
        return {event.piece: event.gap for event in self.events(ev.Placed)}

    @property
    def next_tile(self) -> int:
        """The best tile in sight that the cards left in hand could take next, if nobody else moved."""
        after = self.moments[-1][2]
        seat = after.player(self.before.turn)
        spaces = {
            space_to_take(after.with_player(seat.with_figure(move.figure, move.destination)), move.destination)
            for move in legal_moves(after, seat.colour)
        }
        return max((after.path.stack(space)[0].value for space in spaces if space), default=0)

    @property
    def journeys(self) -> dict[str, int]:
        """What each player's whole way home costs, counting what this turn owes."""
        costs = home_costs(self.after)
        costs[self.before.turn] += sum(event.owed for event in self.events(ev.Paid))
        return costs


def _account(position: Position, turn: Turn) -> _Account:
    found: list[tuple[ev.Event, Position, Position]] = []
    before = position
    for event, after in moments(position, play_turn(position, turn).events):
        if isinstance(event, ev.GameEnded):
            return _Account(position, found, True)
        found.append((event, before, after))
        before = after
    return _Account(position, found, False)


class _Voice(NamedTuple):
    """The player to move is "you" in a hint, and goes by name in a review."""

    position: Position
    named: bool

    def name(self, colour: str) -> str:
        return "you" if colour == self.position.turn and not self.named else who(self.position, colour)

    def whose(self, colour: str) -> str:
        return "your" if colour == self.position.turn and not self.named else f"{who(self.position, colour)}'s"

    def names(self, colours: Collection[str]) -> str:
        """The player to move comes first."""
        position = self.position
        if len(colours) == len(position.seats) > 2:
            return "everyone"
        return listed(
            self.name(each) for each in (position.turn, *position.opponents(position.turn)) if each in colours
        )

    def amounts(self, amounts: dict[str, int]) -> str:
        """'you 8 and Red 4'."""
        groups = {n: [colour for colour in amounts if amounts[colour] == n] for n in amounts.values() if n}
        return listed(f"{self.names(group)} {n}" for n, group in groups.items())


def reason(position: Position, turn: Turn, *, named: bool = False) -> str:
    """What the turn does: 'Takes the 7 and leaves Red a gap of 5.'"""
    account, voice = _account(position, turn), _Voice(position, named)
    if purchases := account.events(ev.Bought):
        return _purchase(purchases[0], account)
    move = listed(_move_clauses(account, voice))
    pieces = [
        _placement(event, before, after, voice)
        for event, before, after in account.moments
        if isinstance(event, ev.Placed)
    ]
    return capital("; ".join([move, *pieces])) + "."


def _purchase(purchase: ev.Bought, account: _Account) -> str:
    position, drawn = account.before, account.cards_drawn
    hand, places = len(position.player().cards), len({move.destination for move in position.moves()})
    reach = f"reaches {'only ' * (places < 3)}{counted(places, 'place')}" if places else "has no legal move"
    need = f"the hand of {hand} {reach}" if hand else "the hand is empty"
    cost = counted(purchase.tile.value - drawn, "point")
    return f"Turns the {purchase.tile.value} into {counted(drawn, 'card')}, which costs {cost}; {need}."


def _move_clauses(account: _Account, voice: _Voice) -> Iterator[str]:
    mover = account.before.turn
    for event, _, after in account.moments:
        match event:
            case ev.Passed():
                yield f"passes for {counted(account.cards_drawn, 'card')}"
            case ev.Moved(cards=cards) if len(cards) > 1:
                yield f"jumps {counted(account.spaces, 'space')} on {len(cards)} cards"
            case ev.Crossed(way=way, toll=toll) if way.kind == FLY:
                yield f"flies over a toll of {toll}"
            case ev.Paid(payee=payee, points=points, owed=owed):
                to = "" if payee == BANK else f"{voice.name(payee)} "
                yield f"pays {to}{points}" + (f" for {owed} owed" if points > owed else "")
            case ev.Took(tile=tile):
                yield "takes a wing" if tile.is_wing else f"takes the {tile.value}"
            case ev.TookNothing():
                yield "takes no tile"
            case ev.GapChanged() if event.change != "repriced":
                yield from _gap_clause(event, after, voice)
            case ev.Drew(on_wing=True):
                yield "draws an extra card on a wing"
    if account.ends:
        owing = {colour: cost for colour, cost in home_costs(account.after).items() if cost}
        yield "ends the game" + (f", with tolls that cost {voice.amounts(owing)}" if owing else "")
    elif account.comes_home:
        draws, home = account.before.rules.draws, account.after.player(mover).figures_home
        yield "brings a figure home" + (f" for {draws[home]} cards a turn" if draws[home] > draws[home - 1] else "")


def _gap_clause(event: ev.GapChanged, position: Position, voice: _Voice) -> Iterator[str]:
    """Only those who must still pay to cross it are named."""
    payers = [
        seat.colour
        for seat in position.seats
        if figures_behind(position, seat, event.gap) and ways_over(position, event.gap, seat.colour)[0].cost
    ]
    names = voice.names(payers)
    if event.change == "closed":
        yield f"does away with the gap of {listed(event.old_tolls)}"
    elif payers and event.change == "opened":
        yield f"leaves {names} a gap of {event.toll}"
    elif payers and event.change == "merged":
        yield f"merges the gaps of {listed(event.old_tolls)} into one of {event.toll}"
    elif payers and (event.toll,) != event.old_tolls:
        yield f"turns a gap of {listed(event.old_tolls)} into one of {event.toll} for {names}"


def _placement(event: ev.Placed, before: Position, after: Position, voice: _Voice) -> str:
    start = f"{voice.whose(event.player)} {event.piece} at {event.gap}"
    if not (event.gap.before.items and event.gap.after.items):
        return f"{start} lies beside a tile that is still covered"
    old, new = home_costs(before), home_costs(after)
    savers = (event.player, *before.opponents(event.player)) if event.piece == BRIDGE else (event.player,)
    savings = {colour: old[colour] - new[colour] for colour in savers}
    fares = sum(
        way.cost * figures_behind(after, seat, event.gap)
        for seat in after.seats
        if (way := cheapest_way(ways_over(after, event.gap, seat.colour))).owner == event.player
    )
    gains = [f"saves {voice.amounts(savings)}"] * any(savings.values()) + [f"may earn {fares} in fares"] * bool(fares)
    return f"{start} {' and '.join(gains) or 'saves nothing yet'}"


def contrast(
    position: Position, better: Turn, worse: Turn, outlook: Outlook, subject: str, *, named: bool = False
) -> str:
    """What one turn has over another on the board, the weightiest first, and what came of that in the playouts."""
    first, second, voice = _account(position, better), _account(position, worse), _Voice(position, named)
    if first.events(ev.Bought) or second.events(ev.Bought):
        points = [_purchase_contrast(first, second)]
    else:
        weighed = sorted(_advantages(first, second, voice), key=lambda advantage: -advantage[0])
        points = [words for _, words in weighed[:_MOST_POINTS]]
    moved = [piece for piece, gap in first.placed.items() if second.placed.get(piece, gap).first != gap.first]
    remarks = [f"{voice.whose(position.turn)} {piece} is worth more at {first.placed[piece]}" for piece in moved]
    on_the_board = "; ".join([f"{subject} {listed(points)}", *remarks] if points else remarks)
    return f"{capital(on_the_board) or f'{subject} gains only later'}. {_outlook(outlook, voice)}".strip()


def _outlook(outlook: Outlook, voice: _Voice) -> str:
    """'On average your score ends 3 higher (mostly tiles) and Red's 2 lower (mostly tolls).'"""
    clauses = [
        f"{voice.whose(shift.player)} {'' if index else 'score ends '}{max(1, round(abs(shift.points)))} "
        f"{'higher' if shift.points > 0 else 'lower'} (mostly {shift.cause})"
        for index, shift in enumerate(outlook.shifts)
    ]
    turns = round(outlook.extra_turns)
    if abs(turns) >= len(voice.position.seats):
        clauses.insert(0, f"the game is {abs(turns)} turns {'longer' if turns > 0 else 'shorter'}")
    return f"On average {listed(clauses)}." if clauses else ""


def _purchase_contrast(better: _Account, worse: _Account) -> str:
    """A purchase is only half a turn, so there is no move to set against the other's."""
    if not better.events(ev.Bought):
        value = worse.events(ev.Bought)[0].tile.value
        return f"keeps the {value}, which is worth more than {counted(worse.cards_drawn, 'card')} here"
    if worse.events(ev.Bought):
        costs = [account.events(ev.Bought)[0].tile.value - account.cards_drawn for account in (better, worse)]
        if better.cards_drawn > worse.cards_drawn:
            return f"buys {counted(better.cards_drawn, 'card')}, not {worse.cards_drawn}"
        return f"spends {counted(costs[0], 'point')} on cards, not {costs[1]}"
    cards = counted(better.cards_drawn, "card")
    if worse.events(ev.Passed):
        return f"buys {cards} for the chance of a move"
    left = len(worse.before.player().cards) - worse.cards_used + worse.cards_drawn
    return f"buys {cards} for a wider choice, rather than take {worse.taken} and go on with a hand of {left}"


def _advantages(better: _Account, worse: _Account, voice: _Voice) -> Iterator[tuple[float, str]]:
    """Each with a rough weight in points, which only decides the order of telling."""
    position, mover = better.before, better.before.turn
    if better.taken > worse.taken:
        instead = f" rather than the {worse.taken}" if worse.taken else ""
        yield better.taken - worse.taken, f"takes the {better.taken}{instead}"
    if len(better.after.player(mover).wings) > len(worse.after.player(mover).wings):
        yield 2.5, "keeps a wing for a dearer gap" if better.flights < worse.flights else "takes a wing"
    if (saved := worse.waste - better.waste) > 0:
        yield saved, f"wastes {saved} less in paying"
    elif (
        better.events(ev.Moved) == worse.events(ev.Moved) and better.events(ev.Paid) and better.payment != worse.payment
    ):
        yield 0.5, f"pays with {better.payment}"
    if (kept := better.cards_drawn - better.cards_used - worse.cards_drawn + worse.cards_used) > 0 and not better.ends:
        yield kept, f"leaves {counted(kept, 'more card')} in hand"
    yield from _journey_advantages(better.journeys, worse.journeys, voice)
    for piece in (BRIDGE, SHIP):
        if piece in worse.placed and piece not in better.placed and not better.ends:
            yield 3, f"keeps the {piece} for a better gap"
    if better.ends != worse.ends:
        yield 9, "ends the game at once" if better.ends else "plays on, with more to gain"
    elif better.comes_home and not worse.comes_home:
        yield 3, "brings a figure home"
    elif (further := better.spaces - worse.spaces) > 2:
        yield further / 5, f"goes {further} spaces further"
    elif further < -5:
        yield -further / 10, f"leaves {-further} more spaces ahead to collect from"
    if not (better.ends or worse.ends) and (next_tile := better.next_tile) > worse.next_tile + 1:
        yield (next_tile - worse.next_tile) / 2, f"keeps a {next_tile} within reach for the next turn"
    for colour in position.opponents(mover):
        if (less := worse.after.player(colour).points - better.after.player(colour).points) > 0:
            yield less, f"pays {voice.name(colour)} {less} less"


def _journey_advantages(better: dict[str, int], worse: dict[str, int], voice: _Voice) -> Iterator[tuple[float, str]]:
    """A toll that falls on all alike favours nobody, so each change is weighed against the other side's."""
    mover = voice.position.turn
    saved = worse[mover] - better[mover]
    added = {colour: better[colour] - worse[colour] for colour in voice.position.opponents(mover)}
    on_average = sum(added.values()) / len(added)
    if saved + on_average <= 0:
        return
    if saved > 0:
        others = f" ({listed(map(voice.whose, added))} by {'only ' * (len(added) == 1)}{-min(added.values())})"
        shared = others if len(set(added.values())) == 1 and on_average < 0 else ""
        yield saved + min(0, on_average), f"cuts {voice.whose(mover)} tolls home by {saved}{shared}"
    if on_average > 0:
        own = f" ({voice.name(mover)} only {-saved})" if saved < 0 else ""
        dearer = {colour: max(0, points) for colour, points in added.items()}
        yield on_average + min(0, saved), f"costs {voice.amounts(dearer)} more in tolls{own}"
