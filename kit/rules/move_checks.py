"""Checking a move as a player gave it, and saying in their terms what is wrong."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from kit.rules.actions import Advance, Offer
from kit.rules.bills import Bill, Payment, cheapest_bill, choices_of_ways, dues, passages
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove
from kit.rules.gap_pieces import NO_SHIPS, PUBLISHED_OPTIONS, rule_for
from kit.rules.names import colour_name, item_name, n_cards, n_pieces, piece_name, tile_label
from kit.rules.path import MAINLAND, Gap, Place, place_name
from kit.rules.pieces import BANK, Cards, Tile
from kit.rules.piles import added, removed
from kit.rules.position import IN_HAND, Player, Position
from kit.rules.purse import purse_of
from kit.rules.ways import FLIGHT, FLY, Hurdle, Way, cheapest_way, hurdles, is_owners_price, toll_of
from kit.words.grammar import listed
from kit.words.messages import mark, say, say_n


class Lack(NamedTuple):
    """How to say that a player lacks a tile, a second one like it, a card, and enough of a card."""

    tile: str
    second_tile: str
    card: str
    cards: str


_NOT_HELD: Final = Lack(
    mark("{player} has no {tile} tile."),
    mark("{player} has no second {tile} tile."),
    mark("{player} has no {item} card."),
    mark("{player} has only {cards}."),
)
_NOT_LEFT: Final = Lack(
    mark("{player} has no {tile} tile left to pay with."),
    mark("{player} has no second {tile} tile left to pay with."),
    mark("{player} has no {item} card left to pay with."),
    mark("{player} has only {cards} left to pay with."),
)
NOT_YET_DRAWN: Final = _NOT_HELD._replace(
    card=mark("{player} has no {item} card before drawing."), cards=mark("{player} has only {cards} before drawing.")
)


def check_holds(
    player: Player, tiles: Sequence[Tile], cards: Sequence[str], rule: Rule, lack: Lack = _NOT_HELD
) -> None:
    for tile in tiles:
        if tiles.count(tile) > player.tiles.count(tile):
            message = lack.second_tile if tile in player.tiles else lack.tile
            raise IllegalMove(say(message, player=player.label, tile=tile_label(tile)), rule)
    for card in cards:
        held = player.cards.count(card)
        if cards.count(card) > held:
            some = say_n("{n} {item} card", "{n} {item} cards", held, item=item_name(card))
            message = lack.cards if held else lack.card
            raise IllegalMove(say(message, player=player.label, item=item_name(card), cards=some), rule)


def gap_named(position: Position, space: int) -> Gap:
    path = position.path
    if gap := path.gap_at(space):
        return gap
    if not 1 <= space <= len(path):
        reason = say("Space {space} is no gap: the path has spaces 1 to {last}.", space=space, last=len(path))
    elif path.top(space):
        reason = say("Space {space} is no gap: it holds a tile.", space=space)
    else:
        reason = say(
            "Space {space} is no gap: water at an end of the path has a tile on one side at most.", space=space
        )
    raise IllegalMove(reason, Rule.TOLLS, space=space)


def stops_of(position: Position, move: Advance) -> tuple[Place, ...]:
    """Where each card of the move leads."""
    player, occupied = position.player(), position.occupied
    place = player.place_of(move.figure)
    if place == MAINLAND:
        raise IllegalMove(
            say("{player}'s figure {figure} is already on the mainland.", player=player.label, figure=move.figure),
            Rule.MOVING,
        )
    if not move.cards:
        raise IllegalMove(say("Figure {figure} needs a card to move.", figure=move.figure), Rule.MOVING)
    check_holds(player, (), move.cards, Rule.MOVING)
    stops: list[Place] = []
    for card in move.cards:
        if stops and place not in occupied:
            raise IllegalMove(
                say(
                    "The {item} takes {figure} to {place}, so the move ends there and the {following} cannot follow."
                    if place == MAINLAND
                    else "The {item} takes {figure} to {place}, which is free, "
                    "so the move ends there and the {following} cannot follow.",
                    item=item_name(move.cards[len(stops) - 1]),
                    figure=move.figure,
                    place=place_name(place),
                    following=item_name(card),
                ),
                Rule.MOVING,
                space=place if isinstance(place, int) else None,
            )
        place = position.path.next_showing(card, place)
        stops.append(place)
    if place in occupied:
        raise IllegalMove(
            say(
                "The {item} takes {figure} to {place}, where a figure stands: another card must be played to go on.",
                item=item_name(move.cards[-1]),
                figure=move.figure,
                place=place_name(place),
            ),
            Rule.MOVING,
            space=position.path.number(place),
        )
    return tuple(stops)


def bill_for(position: Position, move: Advance, destination: Place) -> Bill:
    """The move's crossings and payments: as named, and otherwise the cheapest."""
    player = position.player()
    ahead = hurdles(position, player.colour, move.figure, destination)
    if move.choices:
        ahead = _narrowed(position, ahead, move.choices)
    elif not ahead and not move.offers:
        return Bill()
    payer = player.replace(cards=removed(player.cards, move.cards))
    if move.offers:
        return _offered_bill(position, payer, ahead, move.offers)
    bill = cheapest_bill(payer, position.opponents(player.colour), ahead)
    if bill.debt:
        raise _unaffordable(position, payer, ahead, move.cards)
    return bill


def _narrowed(position: Position, ahead: list[Hurdle], choices: Sequence[tuple[int, Way]]) -> list[Hurdle]:
    """The hurdles, each left with only the ways that the player chose for it."""
    player = position.player()
    open_ways = {hurdle.gap: hurdle.ways for hurdle in ahead}
    chosen: dict[Gap, tuple[Way, ...]] = {}
    for space, way in choices:
        gap = gap_named(position, space)
        if gap not in open_ways:
            raise IllegalMove(say("This move does not cross the gap at {gap}.", gap=gap), Rule.TOLLS, space=space)
        if gap in chosen:
            raise IllegalMove(
                say("The gap at {gap} is named twice, but is crossed only once.", gap=gap),
                Rule.TOLLS,
                space=space,
            )
        chosen[gap] = _chosen_ways(position, gap, open_ways[gap], space, way)
    flights, wings = sum(way.kind == FLY for _, way in choices), len(player.wings)
    if flights and not wings:
        raise IllegalMove(
            say("{player} has no wing, and each flight over a gap takes one.", player=player.label), Rule.ICARUS
        )
    if flights > wings:
        raise IllegalMove(
            say(
                "{player} has only {wings}, and each flight over a gap takes one.",
                player=player.label,
                wings=n_pieces(wings, "wing"),
            ),
            Rule.ICARUS,
        )
    return [hurdle._replace(ways=chosen.get(hurdle.gap, hurdle.ways)) for hurdle in ahead]


def _chosen_ways(position: Position, gap: Gap, ways: tuple[Way, ...], space: int, chosen: Way) -> tuple[Way, ...]:
    if not ways[0].cost:
        raise IllegalMove(_why_free(position, gap, ways[0]), Rule.WINGS_AND_FREE_GAPS, space=space)
    if chosen.kind == FLY:
        return (FLIGHT,)
    if fitting := tuple(way for way in ways if way.kind == chosen.kind and chosen.owner in ("", way.owner)):
        return fitting
    ridden = [piece.name for piece in position.rules.kinds if piece.offers_rides]
    if not ridden:
        raise IllegalMove(say(NO_SHIPS), Rule.SHIPS)
    slots = {"piece": listed(map(piece_name, ridden), "or"), "gap": gap}
    if chosen.owner:
        reason = say(
            "{owner}'s {piece} is not in the gap at {gap}.", owner=_payee_label(position, chosen.owner), **slots
        )
    else:
        reason = say("No {piece} is in the gap at {gap}.", **slots)
    raise IllegalMove(reason, rule_for(ridden[0]), space=space)


def _why_free(position: Position, gap: Gap, way: Way) -> str:
    if not way.piece:
        return say("The gap at {gap} is free, as its toll is 0: it takes no toll, ride or flight.", gap=gap)
    slots = {"gap": gap, "piece": piece_name(way.piece), "player": position.player().label}
    if is_owners_price(position.rules, way, toll_of(position, gap)):
        return say(
            "The gap at {gap} is free, as {player}'s own {piece} is there: it takes no toll, ride or flight.", **slots
        )
    return say("The gap at {gap} is free, as it has a {piece}: it takes no toll, ride or flight.", **slots)


def check_has_piece(position: Position, piece: str) -> None:
    """The player to move must have a piece of that name in hand."""
    if piece in PUBLISHED_OPTIONS and piece not in position.rules.piece_names:
        raise IllegalMove(say(NO_SHIPS), Rule.SHIPS)
    player = position.player()
    berths = player.berths(piece)
    if IN_HAND in berths:
        return
    spaces = [berth for berth in berths if isinstance(berth, int)]
    if len(berths) > 1:
        reason = say(
            "{player} has no {piece} left: both are used, and one that is placed stays where it is.",
            player=player.label,
            piece=piece_name(piece),
        )
    elif spaces:
        reason = say(
            "{player}'s {piece} is already at space {space}, and stays there.",
            player=player.label,
            piece=piece_name(piece),
            space=spaces[0],
        )
    elif position.rules.pieces_for(player.colour, piece):
        reason = say("{player}'s {piece} is out of the game.", player=player.label, piece=piece_name(piece))
    else:
        reason = say("{player} has no {piece} under these rules.", player=player.label, piece=piece_name(piece))
    raise IllegalMove(reason, rule_for(piece), space=spaces[0] if spaces else None)


def _payee_label(position: Position, payee: str) -> str:
    if payee == BANK:
        return say("the bank")
    return position.player(payee).label if payee in position.players else colour_name(payee)


def _sum_text(costs: Sequence[int]) -> str:
    return f"{' + '.join(map(str, costs))} = {sum(costs)}" if len(costs) > 1 else str(sum(costs))


def _unaffordable(position: Position, payer: Player, ahead: list[Hurdle], played: Cards) -> IllegalMove:
    ways = [cheapest_way(hurdle.ways) for hurdle in ahead]
    costs = [way.cost for way in ways if way.cost]
    price = say("The gaps cost {sum}" if len(costs) > 1 else "The gap costs {sum}", sum=_sum_text(costs))
    slots = {"price": price, "cards": listed(map(item_name, played)), "player": payer.label}
    if not payer.points:
        return IllegalMove(say("{price}, but after playing the {cards} {player} holds nothing.", **slots), Rule.PAYING)
    if sum(costs) > payer.points:
        reason = say("{price}, but after playing the {cards} {player} holds only {n}.", n=payer.points, **slots)
        return IllegalMove(reason, Rule.PAYING)
    opponents = position.opponents(payer.colour)
    owed = zip((BANK, *opponents), dues(ways, opponents), strict=True)
    payees = listed(say("{n} to {payee}", n=due, payee=_payee_label(position, payee)) for payee, due in owed if due)
    things = [tile_label(tile) for tile in payer.tiles if tile.value]
    things += [n_cards(len(payer.cards))] if payer.cards else []
    reason = say(
        "{price}: {payees}. Each is paid separately and gives no change, "
        "and after playing the {cards} {player} holds only {things}.",
        payees=payees,
        things=listed(things),
        **slots,
    )
    return IllegalMove(reason, Rule.PAYEES)


def _offered_bill(position: Position, payer: Player, ahead: list[Hurdle], offers: Sequence[Offer]) -> Bill:
    """The bill whose unnamed crossings make exactly this payment legal."""
    opponents = position.opponents(payer.colour)
    handed = {payee: Offer(payee) for payee in (BANK, *opponents)}
    for offer in offers:
        if offer.payee not in handed:
            who = _payee_label(position, offer.payee)
            raise IllegalMove(
                say("{player} is not an opponent in this game, so cannot be paid.", player=who), Rule.PAYEES
            )
        payee, tiles, cards = handed[offer.payee]
        handed[payee] = Offer(payee, added(tiles, offer.tiles), added(cards, offer.cards))
    all_tiles = [tile for offer in offers for tile in offer.tiles]
    all_cards = [card for offer in offers for card in offer.cards]
    if any(tile.is_wing for tile in all_tiles):
        raise IllegalMove(say("A wing has no value, so it cannot pay."), Rule.WINGS_AND_FREE_GAPS)
    check_holds(payer, all_tiles, all_cards, Rule.PAYING, _NOT_LEFT)

    candidates = []
    for ways in choices_of_ways(ahead):
        owed = dues(ways, opponents)
        payments = [Payment(payee, due, *handed[payee][1:]) for payee, due in zip(handed, owed, strict=True)]
        faults = [payment for payment in payments if _is_faulty(payment)]
        if not faults:
            return Bill(passages(ahead, ways), tuple(payment for payment in payments if payment.owed))
        wrong_payees = sum(bool(payment.owed) != bool(payment.points) for payment in payments)
        candidates.append((wrong_payees, len(faults), faults[0]))
    # Explain the reading of the payment that comes nearest to working.
    raise _refusal(position, min(candidates, key=lambda candidate: candidate[:2])[2])


def _is_faulty(payment: Payment) -> bool:
    """Whether it is short, or would be complete with less."""
    owed, points = payment.owed, payment.points
    return points < owed or (points > 0 and points - purse_of(payment.tiles, payment.cards).smallest >= owed)


def _refusal(position: Position, payment: Payment) -> IllegalMove:
    payee, owed, points = _payee_label(position, payment.payee), payment.owed, payment.points
    if points < owed:
        return IllegalMove(
            say(
                "This move owes {payee} {owed}, but the payment hands over {points}: {short} short.",
                payee=payee,
                owed=owed,
                points=points,
                short=owed - points,
            ),
            Rule.PAYING,
        )
    if not owed:
        return IllegalMove(say("This move owes {payee} nothing.", payee=payee), Rule.PAYEES)
    if payment.cards:
        reason = say(
            "This move owes {payee} {owed}, and the payment would be complete without the {item} card.",
            payee=payee,
            owed=owed,
            item=item_name(payment.cards[0]),
        )
    else:
        reason = say(
            "This move owes {payee} {owed}, and the payment would be complete without the {tile}.",
            payee=payee,
            owed=owed,
            tile=tile_label(payment.tiles[0]),
        )
    return IllegalMove(reason, Rule.PAYEES)
