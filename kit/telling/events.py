"""One sentence for each event."""

from collections.abc import Collection

from kit.rules import events as ev
from kit.rules.citations import Rule
from kit.rules.path import MAINLAND, place_name
from kit.rules.pieces import BANK, BRIDGE, SHIP, UNKNOWN_CARD
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.rules.ways import FLY, RIDE, Way
from kit.telling.phrases import cards_name, things, tile_name, who
from kit.telling.variants import toll_workings
from kit.words.grammar import counted, listed


def tell(event: ev.Event, position: Position, *, hidden: Collection[str] = ()) -> str:
    """The sentence for an event, given the position just after it. Draws of `hidden` players are only counted."""
    name = position.player(event.player).label
    match event:
        case ev.Dealt():
            return "The unknown cards and covered tiles are dealt at random from what is left."
        case ev.Bought(tile=tile, cards=cards):
            return f"{name} gives up the {tile_name(tile)} to buy {counted(cards, 'card')}."
        case ev.Drew():
            return _drew(event, name, event.player in hidden or UNKNOWN_CARD in event.cards)
        case ev.Placed(piece=piece, gap=gap):
            free_for = "everyone" if piece == BRIDGE else name
            return f"{name} puts the {piece} in the gap at {gap}, which is now free for {free_for}."
        case ev.Moved():
            return _moved(event, name)
        case ev.Crossed():
            return _crossed(event, name, position)
        case ev.Paid():
            return _paid(event, name, position)
        case ev.Took(space=space, tile=tile):
            top = position.path.top(space)
            left = "which becomes water" if top is None else f"uncovering {_uncovered(position, space)}"
            return f"{name} takes the {tile_name(tile)} from space {space}, {left}."
        case ev.TookNothing():
            return f"No free tile lies behind the figure, so {name} takes nothing."
        case ev.GapChanged():
            return _gap_changed(event)
        case ev.PieceLost(piece=piece, space=space):
            if len(position.player(event.player).berths(piece)) > 1:
                return f"{name}'s {piece} at {space} no longer lies in a gap, and is out of the game."
            return f"{name}'s {piece} no longer lies in a gap, and is out of the game."
        case ev.Passed(hand=hand) if UNKNOWN_CARD in hand:
            return f"{name} cannot move, and passes."
        case ev.Passed(hand=hand):
            return f"{name} cannot move, and passes, showing {listed(cards_name(hand)) if hand else 'an empty hand'}."
        case ev.TurnEnded(next_player=colour):
            return f"It is {who(position, colour)}'s turn."
        case ev.GameEnded(stalled=stalled):
            why = "Nobody can move and nothing can be drawn" if stalled else f"{name}'s third figure is home"
            return f"{why}, so the game ends and everyone settles."
        case ev.Evacuated(figure=figure, origin=origin):
            return f"{name}'s {figure} goes from {place_name(origin)} to the mainland without cards."
        case ev.Indebted(points=points):
            return f"{name} cannot pay the last {counted(points, 'point')}, a debt that comes off the score."
        case ev.Settled():
            return result(position)
    raise TypeError(f"There is no sentence for {type(event).__name__}.")


def result(position: Position) -> str:
    winners = position.winners()
    points = counted(position.player(winners[0]).score, "point")
    names = listed(who(position, colour) for colour in winners)
    return f"{names} wins with {points}." if len(winners) == 1 else f"{names} share the win with {points} each."


def rule_of(event: ev.Event, rules: Rules | None = None) -> Rule | None:
    """The published rule, our ruling or the variant that an event follows. No `rules` stands for no variants."""
    match event:
        case ev.Crossed(way=Way(kind="toll")) | ev.GapChanged() if rules and not rules.has_published_tolls:
            return Rule.VARIANT
        case ev.Crossed(way=Way(kind="ride")) if rules and not rules.has_published_fares:
            return Rule.VARIANT
        case ev.Crossed(way=way, toll=toll):
            by_way = {BRIDGE: Rule.BRIDGES, SHIP: Rule.SHIPS, RIDE: Rule.SHIPS, FLY: Rule.ICARUS}
            beside_wing = not toll or event.gap.before.is_wing or event.gap.after.is_wing
            return by_way.get(way.kind, Rule.WING_SHORE if beside_wing else Rule.TOLLS)
        case ev.Placed(piece=piece):
            return Rule.BRIDGES if piece == BRIDGE else Rule.SHIPS
        case ev.Paid(payee=payee, owed=owed) if payee != BANK:
            return Rule.PAYEES if event.points > owed else Rule.SHIPS
        case ev.GameEnded(stalled=True):
            return Rule.EMPTY_DECK
        case ev.Drew(on_wing=True):
            return Rule.ICARUS
    return _RULES.get(type(event))


_RULES = {
    ev.Bought: Rule.BUYING,
    ev.Drew: Rule.DRAWING,
    ev.Moved: Rule.MOVING,
    ev.Paid: Rule.PAYING,
    ev.Took: Rule.TAKING,
    ev.TookNothing: Rule.NOTHING_TO_TAKE,
    ev.GapChanged: Rule.TOLLS,
    ev.PieceLost: Rule.PIECE_LOST,
    ev.Passed: Rule.PASSING,
    ev.GameEnded: Rule.END,
    ev.Evacuated: Rule.END,
    ev.Indebted: Rule.END,
    ev.Settled: Rule.END,
}


def _uncovered(position: Position, space: int) -> str:
    tile = position.path.stack(space)[0]
    return f"the {tile_name(tile)}" if tile.items else "an unknown tile"


def _drew(event: ev.Drew, name: str, hidden: bool) -> str:
    cards = counted(len(event.cards), "card") if hidden or not event.cards else listed(cards_name(event.cards))
    start = f"The discards are shuffled into a new deck, and {name}" if event.reshuffled else name
    if len(event.cards) < event.due:
        return f"{start} draws {cards} of the {event.due} due, as no more are left."
    return f"{start} draws {cards}{', one of them for ending on a wing' if event.on_wing else ''}."


def _moved(event: ev.Moved, name: str) -> str:
    over = f", jumping on from {listed(event.stops[:-1])}" if event.stops[:-1] else ""
    why = f", as no {event.cards[-1]} lies ahead" if event.destination == MAINLAND else ""
    return (
        f"{name} plays the {listed(event.cards)}: {event.figure} goes from {place_name(event.origin)} "
        f"to {place_name(event.destination)}{over}{why}."
    )


def _crossed(event: ev.Crossed, name: str, position: Position) -> str:
    figure, way, gap = f"{name}'s {event.figure}", event.way, event.gap
    if way.kind == BRIDGE:
        return f"{figure} crosses the gap at {gap} by the bridge, for nothing."
    if way.kind == SHIP:
        return f"{figure} crosses the gap at {gap} on {name}'s own ship, for nothing."
    if way.kind == FLY:
        return f"{figure} flies over the gap at {gap}, using up a wing and paying nobody."
    if way.kind == RIDE:
        return (
            f"{figure} rides {who(position, way.owner)}'s ship over the gap at {gap}, "
            f"for a fare of {way.cost} in place of the toll of {event.toll}."
        )
    if not position.rules.has_published_tolls:
        return f"{figure} crosses the gap at {gap} for a toll of {event.toll}. {toll_workings(position.rules, gap)}"
    if not event.toll:
        return f"{figure} crosses the gap at {gap} for nothing, as a wing on its shore counts as 0."
    if gap.before.is_wing or gap.after.is_wing:
        return (
            f"{figure} crosses the gap at {gap} for a toll of {event.toll}, the value opposite the wing (house rule)."
        )
    return (
        f"{figure} crosses the gap at {gap} for a toll of {event.toll}, "
        f"the lower of {gap.before.value} and {gap.after.value}."
    )


def _paid(event: ev.Paid, name: str, position: Position) -> str:
    start = f"{name} owes {who(position, event.payee)} {event.owed} and"
    if not event.points:
        return f"{start} has nothing to pay with."
    waste = f", a waste of {event.points - event.owed} as no change is given" if event.points > event.owed else ""
    return f"{start} hands over {things(event.tiles, event.cards)}{waste}."


def _gap_changed(event: ev.GapChanged) -> str:
    gap, toll = event.gap, event.toll
    return {
        "opened": f"A gap opens at {gap}, with a toll of {toll}.",
        "widened": f"The gap widens to {gap}, and its toll is {toll}.",
        "merged": f"Two gaps merge into one at {gap}, with a single toll of {toll}.",
        "repriced": f"The toll of the gap at {gap} changes from {listed(event.old_tolls)} to {toll}.",
        "closed": f"The water at {gap} now reaches an end of the path, so it is no longer a gap.",
    }[event.change]
