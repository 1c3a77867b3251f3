"""Why one turn is better than another.

Given a player's view of the position, it can tell nothing that is hidden from that player.
"""

from collections.abc import Iterator

from kit.coach.estimates import Outlook
from kit.coach.turn_facts import Account, Voice, account_of
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.pieces import BRIDGE, SHIP
from kit.rules.position import Position
from kit.words.grammar import capital, counted, listed

_MOST_POINTS = 2


def contrast(
    position: Position, better: Turn, worse: Turn, outlook: Outlook, subject: str, *, named: bool = False
) -> str:
    """What one turn has over another on the board, the weightiest first, and what came of that in the playouts."""
    first, second, voice = account_of(position, better), account_of(position, worse), Voice(position, named)
    if first.events(ev.Bought) or second.events(ev.Bought):
        points = [f"wastes {second.waste} less in paying"] * bool(second.waste) + [_purchase_contrast(first, second)]
    else:
        weighed = sorted(_advantages(first, second, voice), key=lambda advantage: -advantage[0])
        points = [words for _, words in weighed[:_MOST_POINTS]]
    moved = [piece for piece, gap in first.placed.items() if second.placed.get(piece, gap).first != gap.first]
    remarks = [f"{voice.whose(position.turn)} {piece} is worth more at {first.placed[piece]}" for piece in moved]
    forecast = _outlook(outlook, subject.lower() if remarks else "it", voice)
    on_the_board = "; ".join([f"{subject} {listed(points)}", *remarks] if points else remarks)
    return f"{capital(on_the_board) or f'{subject} gains only later'}. {forecast}".strip()


def _outlook(outlook: Outlook, subject: str, voice: Voice) -> str:
    """'With the first, your score ends 3 higher (mostly tiles) and Red's 2 lower (mostly tolls), on average.'"""
    clauses = [
        f"{voice.whose(shift.player)} {'' if index else 'score ends '}{max(1, round(abs(shift.points)))} "
        f"{'higher' if shift.points > 0 else 'lower'} (mostly {shift.cause})"
        for index, shift in enumerate(outlook.shifts)
    ]
    turns = round(outlook.extra_turns)
    if abs(turns) >= len(voice.position.seats):
        clauses.insert(0, f"the game is {abs(turns)} turns {'longer' if turns > 0 else 'shorter'}")
    return f"With {subject}, {listed(clauses)}, on average." if clauses else ""


def _purchase_contrast(better: Account, worse: Account) -> str:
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
    return f"buys {cards} for a wider choice, where the other goes on with a hand of {left}"


def _advantages(better: Account, worse: Account, voice: Voice) -> Iterator[tuple[float, str]]:
    """Each with a rough weight in points, which only decides the order of telling."""
    position, mover = better.before, better.before.turn
    if better.taken > worse.taken:
        instead = f" rather than the {worse.taken}" if worse.taken else ""
        yield better.taken - worse.taken, f"takes the {better.taken}{instead}"
    if len(better.after.player(mover).wings) > len(worse.after.player(mover).wings):
        yield 2.5, "keeps a wing for a dearer gap" if better.flights < worse.flights else "takes a wing"
    if (saved := worse.waste - better.waste) > 0:
        yield saved, f"wastes {saved} less in paying"
    elif _differ_in_payment_alone(better, worse):
        yield 0.5, f"pays with {better.payment}"
    if (kept := better.cards_drawn - better.cards_used - worse.cards_drawn + worse.cards_used) > 0 and not better.ends:
        yield kept, f"leaves {counted(kept, 'more card')} in hand"
    yield from _journey_advantages(better.journeys, worse.journeys, voice)
    if (fares := better.fares_to_come - worse.fares_to_come) > 0:
        yield fares, f"may earn {fares} more in fares"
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


def _differ_in_payment_alone(first: Account, second: Account) -> bool:
    same_turn = (first.events(ev.Moved), first.placed, first.flights) == (
        second.events(ev.Moved),
        second.placed,
        second.flights,
    )
    return same_turn and first.payment != second.payment


def _journey_advantages(better: dict[str, int], worse: dict[str, int], voice: Voice) -> Iterator[tuple[float, str]]:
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
