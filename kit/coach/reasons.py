"""What a turn does, from the position's own facts.

Given a player's view of the position, it can tell nothing that is hidden from that player.
"""

from collections.abc import Iterator

from kit.analysis.placements import fares_due_to
from kit.coach.turn_facts import Account, Voice, account_of
from kit.graphs.getting_home import figures_behind, home_costs
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.pieces import BANK, BRIDGE, SHIP
from kit.rules.position import Position
from kit.rules.ways import FLY, ways_over
from kit.words.grammar import capital, counted, listed


def reason(position: Position, turn: Turn, *, named: bool = False) -> str:
    """What the turn does: 'Takes the 7 and leaves Red a gap of 5.'"""
    account, voice = account_of(position, turn), Voice(position, named)
    if purchases := account.events(ev.Bought):
        return _purchase(purchases[0], account)
    move = listed(_move_clauses(account, voice))
    pieces = [
        _placement(event, before, after, voice)
        for event, before, after in account.moments
        if isinstance(event, ev.Placed)
    ]
    return capital("; ".join([move, *pieces])) + "."


def _purchase(purchase: ev.Bought, account: Account) -> str:
    position, drawn = account.before, account.cards_drawn
    hand, places = len(position.player().cards), len({move.destination for move in position.moves()})
    reach = f"reaches {'only ' * (places < 3)}{counted(places, 'place')}" if places else "has no legal move"
    need = f"the hand of {hand} {reach}" if hand else "the hand is empty"
    cost = counted(purchase.tile.value - drawn, "point")
    return f"Turns the {purchase.tile.value} into {counted(drawn, 'card')}, which costs {cost}; {need}."


def _move_clauses(account: Account, voice: Voice) -> Iterator[str]:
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
                yield "lands on a wing for an extra card"
    if account.ends:
        owing = {colour: cost for colour, cost in home_costs(account.after).items() if cost}
        yield "ends the game" + (f", with tolls that cost {voice.amounts(owing)}" if owing else "")
    elif account.comes_home:
        draws, home = account.before.rules.draws, account.after.player(mover).figures_home
        yield "brings a figure home" + (f" for {draws[home]} cards a turn" if draws[home] > draws[home - 1] else "")


def _gap_clause(event: ev.GapChanged, position: Position, voice: Voice) -> Iterator[str]:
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


def _placement(event: ev.Placed, before: Position, after: Position, voice: Voice) -> str:
    start = f"{voice.whose(event.player)} {event.piece} at {event.gap}"
    if not (event.gap.before.items and event.gap.after.items):
        return f"{start} lies beside a tile that is still covered"
    old, new = home_costs(before), home_costs(after)
    savers = (event.player, *before.opponents(event.player)) if event.piece == BRIDGE else (event.player,)
    savings = {colour: old[colour] - new[colour] for colour in savers}
    fares = fares_due_to(after, event.player) if event.piece == SHIP else 0
    gains = [f"saves {voice.amounts(savings)}"] * any(savings.values()) + [f"may earn {fares} in fares"] * bool(fares)
    return f"{start} {' and '.join(gains) or 'saves nothing yet'}"
