"""One sentence for each event."""

from collections.abc import Collection
from typing import Final

from kit.rules import events as ev
from kit.rules.citations import Rule
from kit.rules.gap_pieces import rule_for
from kit.rules.names import gap_name, item_name, n_cards, n_points, piece_name
from kit.rules.path import MAINLAND, place_name
from kit.rules.pieces import BANK, UNKNOWN_CARD
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.rules.ways import FLY, RIDE, Way, is_owners_price, ways_over
from kit.telling.phrases import items_name, the_tile, things, who
from kit.telling.variants import toll_workings
from kit.words.grammar import listed
from kit.words.messages import mark, say

# By whether the figure jumps on, and whether it reaches the mainland.
_MOVES: Final = {
    (False, False): mark("{player} plays the {cards}: {figure} goes from {origin} to {end}."),
    (True, False): mark("{player} plays the {cards}: {figure} goes from {origin} to {end}, jumping on from {stops}."),
    (False, True): mark("{player} plays the {cards}: {figure} goes from {origin} to {end}, as no {item} lies ahead."),
    (True, True): mark(
        "{player} plays the {cards}: {figure} goes from {origin} to {end}, jumping on from {stops}, "
        "as no {item} lies ahead."
    ),
}
_GAP_CHANGES: Final = {
    "opened": mark("A gap opens at {spaces}, with a toll of {toll}."),
    "widened": mark("The gap widens to {spaces}, and its toll is {toll}."),
    "merged": mark("Two gaps merge into one at {spaces}, with a single toll of {toll}."),
    "repriced": mark("The toll of the gap at {spaces} changes from {old} to {toll}."),
    "closed": mark("The water at {spaces} now reaches an end of the path, so it is no longer a gap."),
}
# By whether only the piece's owner gets this price, and whether there is anything to pay.
_BY_PIECE: Final = {
    (False, False): mark("{player}'s {figure} crosses {gap} by the {piece}, for nothing."),
    (True, False): mark("{player}'s {figure} crosses {gap} on {player}'s own {piece}, for nothing."),
    (False, True): mark(
        "{player}'s {figure} crosses {gap} by the {piece}, for {price} in place of the toll of {toll}."
    ),
    (True, True): mark(
        "{player}'s {figure} crosses {gap} on {player}'s own {piece}, for {price} in place of the toll of {toll}."
    ),
}
_RIDES: Final = {
    False: mark("{player}'s {figure} rides {owner}'s {piece} over {gap}, for nothing."),
    True: mark(
        "{player}'s {figure} rides {owner}'s {piece} over {gap}, for a fare of {price} in place of the toll of {toll}."
    ),
}
_LOST: Final = mark("{player}'s {piece} no longer lies in a gap, and is out of the game.")
_ONE_LOST: Final = mark("{player}'s {piece} at {space} no longer lies in a gap, and is out of the game.")


def tell(event: ev.Event, position: Position, *, hidden: Collection[str] = ()) -> str:
    """The sentence for an event, given the position just after it. Draws of `hidden` players are only counted."""
    player = position.player(event.player).label
    match event:
        case ev.Dealt():
            return say("The unknown cards and covered tiles are dealt at random from what is left.")
        case ev.Bought(tile=tile, cards=cards):
            return say(
                "{player} gives up {tile} to buy {cards}.", player=player, tile=the_tile(tile), cards=n_cards(cards)
            )
        case ev.Drew():
            return _drew(event, player, event.player in hidden or UNKNOWN_CARD in event.cards)
        case ev.Placed():
            return _placed(event, position)
        case ev.Moved():
            return _moved(event, player)
        case ev.Crossed():
            return _crossed(event, player, position)
        case ev.Paid():
            return _paid(event, player, position)
        case ev.Took():
            return _took(event, player, position)
        case ev.TookNothing():
            return say("No free tile lies behind the figure, so {player} takes nothing.", player=player)
        case ev.GapChanged(gap=gap, toll=toll):
            return say(_GAP_CHANGES[event.change], spaces=gap, toll=toll, old=listed(event.old_tolls))
        case ev.PieceLost(piece=piece, space=space):
            has_others = len(position.player(event.player).berths(piece)) > 1
            return say(_ONE_LOST if has_others else _LOST, player=player, piece=piece_name(piece), space=space)
        case ev.Passed(hand=hand) if UNKNOWN_CARD in hand:
            return say("{player} cannot move, and passes.", player=player)
        case ev.Passed(hand=()):
            return say("{player} cannot move, and passes, showing an empty hand.", player=player)
        case ev.Passed(hand=hand):
            return say("{player} cannot move, and passes, showing {cards}.", player=player, cards=things((), hand))
        case ev.TurnEnded(next_player=colour):
            return say("It is {player}'s turn.", player=who(position, colour))
        case ev.GameEnded(stalled=True):
            return say("Nobody can move and nothing can be drawn, so the game ends and everyone settles.")
        case ev.GameEnded():
            return say("{player}'s third figure is home, so the game ends and everyone settles.", player=player)
        case ev.Evacuated(figure=figure, origin=origin):
            slots = {"player": player, "figure": figure, "origin": place_name(origin)}
            return say("{player}'s {figure} goes from {origin} to the mainland without cards.", **slots)
        case ev.Indebted(points=points):
            slots = {"player": player, "points": n_points(points)}
            return say("{player} cannot pay the last {points}, a debt that comes off the score.", **slots)
        case ev.Settled():
            return result(position)
    raise TypeError(f"There is no sentence for {type(event).__name__}.")


def result(position: Position) -> str:
    winners = position.winners()
    points = n_points(position.player(winners[0]).score)
    if len(winners) == 1:
        return say("{player} wins with {points}.", player=who(position, winners[0]), points=points)
    players = listed(who(position, colour) for colour in winners)
    return say("{players} share the win with {points} each.", players=players, points=points)


def rule_of(event: ev.Event, rules: Rules | None = None) -> Rule | None:
    """The published rule, our ruling or the variant that an event follows. No `rules` stands for no variants."""
    match event:
        case ev.Crossed(way=Way(kind="toll", piece="")) | ev.GapChanged() if rules and not rules.has_published_tolls:
            return Rule.VARIANT
        case ev.Crossed(way=Way(kind="ride")) if rules and not rules.has_published_fares:
            return Rule.VARIANT
        case ev.Crossed(way=Way(kind="fly")):
            return Rule.ICARUS
        case ev.Crossed(way=Way(piece=piece)) | ev.Placed(piece=piece) if piece:
            return rule_for(piece)
        case ev.Crossed(toll=toll):
            beside_wing = not toll or event.gap.before.is_wing or event.gap.after.is_wing
            return Rule.WING_SHORE if beside_wing else Rule.TOLLS
        case ev.Paid(payee=payee, owed=owed) if payee != BANK:
            return Rule.PAYEES if event.points > owed or (rules and rules.pieces) else Rule.SHIPS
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


def _placed(event: ev.Placed, position: Position) -> str:
    price = ways_over(position, event.gap, event.player)[0].cost
    piece = position.rules.piece(event.piece)
    slots = {"player": who(position, event.player), "piece": piece_name(event.piece), "gap": gap_name(event.gap)}
    if piece.is_always_free:
        return say("{player} puts the {piece} in {gap}, which is now free for everyone.", **slots)
    if not price or not piece.owner_pays:
        return say("{player} puts the {piece} in {gap}, which is now free for {player}.", **slots)
    return say("{player} puts the {piece} in {gap}, where {player} now pays the bank {price}.", price=price, **slots)


def _took(event: ev.Took, player: str, position: Position) -> str:
    slots = {"player": player, "tile": the_tile(event.tile), "space": event.space}
    if (top := position.path.top(event.space)) is None:
        return say("{player} takes {tile} from space {space}, which becomes water.", **slots)
    return say("{player} takes {tile} from space {space}, uncovering {other}.", other=the_tile(top), **slots)


def _drew(event: ev.Drew, player: str, hidden: bool) -> str:
    cards = n_cards(len(event.cards)) if hidden or not event.cards else things((), event.cards)
    if len(event.cards) < event.due:
        drew = say(
            "{player} draws {cards} of the {due} due, as no more are left.", player=player, cards=cards, due=event.due
        )
    elif event.on_wing:
        drew = say("{player} draws {cards}, one of them for ending on a wing.", player=player, cards=cards)
    else:
        drew = say("{player} draws {cards}.", player=player, cards=cards)
    return say("The discards are shuffled into a new deck, and {sentence}", sentence=drew) if event.reshuffled else drew


def _moved(event: ev.Moved, player: str) -> str:
    return say(
        _MOVES[len(event.stops) > 1, event.destination == MAINLAND],
        player=player,
        cards=items_name(event.cards),
        figure=event.figure,
        origin=place_name(event.origin),
        end=place_name(event.destination),
        stops=listed(event.stops[:-1]),
        item=item_name(event.cards[-1]),
    )


def _crossed(event: ev.Crossed, player: str, position: Position) -> str:
    way, gap = event.way, event.gap
    slots = {"player": player, "figure": event.figure, "gap": gap_name(gap), "toll": event.toll}
    if way.kind == FLY:
        return say("{player}'s {figure} flies over {gap}, using up a wing and paying nobody.", **slots)
    if way.piece:
        slots |= {"piece": piece_name(way.piece), "price": way.cost, "owner": who(position, way.payee)}
        if way.kind == RIDE:
            return say(_RIDES[bool(way.cost)], **slots)
        return say(_BY_PIECE[is_owners_price(position.rules, way, event.toll), bool(way.cost)], **slots)
    if not position.rules.has_published_tolls:
        crossed = say("{player}'s {figure} crosses {gap} for a toll of {toll}.", **slots)
        return f"{crossed} {toll_workings(position.rules, gap)}"
    if not event.toll:
        return say("{player}'s {figure} crosses {gap} for nothing, as a wing on its shore counts as 0.", **slots)
    if gap.before.is_wing or gap.after.is_wing:
        return say(
            "{player}'s {figure} crosses {gap} for a toll of {toll}, the value opposite the wing (house rule).", **slots
        )
    return say(
        "{player}'s {figure} crosses {gap} for a toll of {toll}, the lower of {near} and {far}.",
        **slots | {"near": gap.before.value, "far": gap.after.value},
    )


def _paid(event: ev.Paid, player: str, position: Position) -> str:
    slots = {"player": player, "payee": who(position, event.payee), "owed": event.owed}
    if not event.points:
        return say("{player} owes {payee} {owed} and has nothing to pay with.", **slots)
    slots["things"] = things(event.tiles, event.cards)
    if event.points > event.owed:
        return say(
            "{player} owes {payee} {owed} and hands over {things}, a waste of {waste} as no change is given.",
            **slots | {"waste": event.points - event.owed},
        )
    return say("{player} owes {payee} {owed} and hands over {things}.", **slots)
