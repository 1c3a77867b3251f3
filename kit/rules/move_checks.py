"""Checking a move as a player gave it, and saying in their terms what is wrong."""

from collections.abc import Sequence

from kit.rules.actions import Advance, Choice, Offer
from kit.rules.bills import Bill, Payment, cheapest_bill, choices_of_ways, dues, passages
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove
from kit.rules.path import MAINLAND, Gap, Place, place_name
from kit.rules.pieces import BANK, BRIDGE, SHIP, Cards, Tile
from kit.rules.piles import added, removed
from kit.rules.position import IN_HAND, Player, Position
from kit.rules.purse import purse_of
from kit.rules.ways import FLIGHT, FLY, RIDE, Hurdle, Way, cheapest_way, hurdles
from kit.words.grammar import counted, listed


def check_holds(player: Player, tiles: Sequence[Tile], cards: Sequence[str], rule: Rule, when: str = "") -> None:
    for tile in tiles:
        if tiles.count(tile) > player.tiles.count(tile):
            more = "no second" if tile in player.tiles else "no"
            raise IllegalMove(f"{player.label} has {more} {tile} tile{when}.", rule)
    for card in cards:
        held = player.cards.count(card)
        if cards.count(card) > held:
            some = f"only {counted(held, f'{card} card')}" if held else f"no {card} card"
            raise IllegalMove(f"{player.label} has {some}{when}.", rule)


def gap_named(position: Position, space: int) -> Gap:
    path = position.path
    if gap := path.gap_at(space):
        return gap
    if not 1 <= space <= len(path):
        reason = f"the path has spaces 1 to {len(path)}"
    elif path.top(space):
        reason = "it holds a tile"
    else:
        reason = "water at an end of the path has a tile on one side at most"
    raise IllegalMove(f"Space {space} is no gap: {reason}.", Rule.TOLLS, space=space)


def stops_of(position: Position, move: Advance) -> tuple[Place, ...]:
    """Where each card of the move leads."""
    player, occupied = position.player(), position.occupied
    place = player.place_of(move.figure)
    if place == MAINLAND:
        raise IllegalMove(f"{player.label}'s figure {move.figure} is already on the mainland.", Rule.MOVING)
    if not move.cards:
        raise IllegalMove(f"Figure {move.figure} needs a card to move.", Rule.MOVING)
    check_holds(player, (), move.cards, Rule.MOVING)
    stops: list[Place] = []
    for card in move.cards:
        if stops and place not in occupied:
            free = "" if place == MAINLAND else ", which is free"
            raise IllegalMove(
                f"The {move.cards[len(stops) - 1]} takes {move.figure} to {place_name(place)}{free}, "
                f"so the move ends there and the {card} cannot follow.",
                Rule.MOVING,
                space=place if isinstance(place, int) else None,
            )
        place = position.path.next_showing(card, place)
        stops.append(place)
    if place in occupied:
        raise IllegalMove(
            f"The {move.cards[-1]} takes {move.figure} to {place_name(place)}, where a figure stands: "
            "another card must be played to go on.",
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


def _narrowed(position: Position, ahead: list[Hurdle], choices: Sequence[Choice]) -> list[Hurdle]:
    """The hurdles, each left with only the ways that the player chose for it."""
    player = position.player()
    open_ways = {hurdle.gap: hurdle.ways for hurdle in ahead}
    chosen: dict[Gap, tuple[Way, ...]] = {}
    for choice in choices:
        gap = gap_named(position, choice.space)
        if gap not in open_ways:
            raise IllegalMove(f"This move does not cross the gap at {gap}.", Rule.TOLLS, space=choice.space)
        if gap in chosen:
            raise IllegalMove(
                f"The gap at {gap} is named twice, but is crossed only once.", Rule.TOLLS, space=choice.space
            )
        chosen[gap] = _chosen_ways(position, gap, open_ways[gap], choice)
    flights, wings = sum(choice.kind == FLY for choice in choices), len(player.wings)
    if flights > wings:
        held = f"only {counted(wings, 'wing')}" if wings else "no wing"
        raise IllegalMove(f"{player.label} has {held}, and each flight over a gap takes one.", Rule.ICARUS)
    return [hurdle._replace(ways=chosen.get(hurdle.gap, hurdle.ways)) for hurdle in ahead]


def _chosen_ways(position: Position, gap: Gap, ways: tuple[Way, ...], choice: Choice) -> tuple[Way, ...]:
    label = position.player().label
    if not ways[0].cost:
        why = {BRIDGE: "it has a bridge", SHIP: f"{label}'s own ship is there"}.get(ways[0].kind, "its toll is 0")
        raise IllegalMove(
            f"The gap at {gap} is free, as {why}: it takes no toll, ride or flight.",
            Rule.WINGS_AND_FREE_GAPS,
            space=choice.space,
        )
    if choice.kind == FLY:
        return (FLIGHT,)
    if choice.kind == RIDE:
        check_ships_in_play(position)
    fitting = tuple(way for way in ways if way.kind == choice.kind and choice.owner in ("", way.owner))
    if not fitting:
        whose = f"{_payee_label(position, choice.owner)}'s ship is not" if choice.owner else "No ship is"
        raise IllegalMove(f"{whose} in the gap at {gap}.", Rule.SHIPS, space=choice.space)
    return fitting


def check_ships_in_play(position: Position) -> None:
    if not position.rules.ships:
        raise IllegalMove("There are no ships: this game is played without the Ships expansion.", Rule.SHIPS)


def check_has_piece(position: Position, piece: str) -> None:
    """The player to move must have a bridge, or a ship, in hand."""
    if piece == SHIP:
        check_ships_in_play(position)
    player = position.player()
    berths, label = player.berths(piece), player.label
    if IN_HAND in berths:
        return
    spaces = [berth for berth in berths if isinstance(berth, int)]
    if len(berths) > 1:
        reason = f"{label} has used both {piece}s, and one that is placed stays where it is."
    elif spaces:
        reason = f"{label}'s {piece} is already at space {spaces[0]}, and stays there."
    elif position.rules.pieces_for(player.colour, piece):
        reason = f"{label}'s {piece} is out of the game."
    else:
        reason = f"{label} has no {piece} under these rules."
    raise IllegalMove(reason, Rule.BRIDGES if piece == BRIDGE else Rule.SHIPS, space=spaces[0] if spaces else None)


def _payee_label(position: Position, payee: str) -> str:
    if payee == BANK:
        return "the bank"
    return position.player(payee).label if payee in position.players else payee.capitalize()


def _sum_text(costs: Sequence[int]) -> str:
    return f"{' + '.join(map(str, costs))} = {sum(costs)}" if len(costs) > 1 else str(sum(costs))


def _unaffordable(position: Position, payer: Player, ahead: list[Hurdle], played: Cards) -> IllegalMove:
    ways = [cheapest_way(hurdle.ways) for hurdle in ahead]
    costs = [way.cost for way in ways if way.cost]
    price = f"The {'gaps cost' if len(costs) > 1 else 'gap costs'} {_sum_text(costs)}"
    holds = f"after playing the {listed(played)} {payer.label} holds"
    if sum(costs) > payer.points:
        amount = f"only {payer.points}" if payer.points else "nothing"
        return IllegalMove(f"{price}, but {holds} {amount}.", Rule.PAYING)
    opponents = position.opponents(payer.colour)
    owed = zip((BANK, *opponents), dues(ways, opponents), strict=True)
    payees = listed(f"{due} to {_payee_label(position, payee)}" for payee, due in owed if due)
    things = [str(tile) for tile in payer.tiles if tile.value]
    things += [counted(len(payer.cards), "card")] if payer.cards else []
    return IllegalMove(
        f"{price}: {payees}. Each is paid separately and gives no change, and {holds} only {listed(things)}.",
        Rule.PAYEES,
    )


def _offered_bill(position: Position, payer: Player, ahead: list[Hurdle], offers: Sequence[Offer]) -> Bill:
    """The bill whose unnamed crossings make exactly this payment legal."""
    opponents = position.opponents(payer.colour)
    handed = {payee: Offer(payee) for payee in (BANK, *opponents)}
    for offer in offers:
        if offer.payee not in handed:
            who = _payee_label(position, offer.payee)
            raise IllegalMove(f"{who} is not an opponent in this game, so cannot be paid.", Rule.PAYEES)
        payee, tiles, cards = handed[offer.payee]
        handed[payee] = Offer(payee, added(tiles, offer.tiles), added(cards, offer.cards))
    all_tiles = [tile for offer in offers for tile in offer.tiles]
    all_cards = [card for offer in offers for card in offer.cards]
    if any(tile.is_wing for tile in all_tiles):
        raise IllegalMove("A wing has no value, so it cannot pay.", Rule.WINGS_AND_FREE_GAPS)
    check_holds(payer, all_tiles, all_cards, Rule.PAYING, " left to pay with")

    candidates = []
    for ways in choices_of_ways(ahead):
        owed = dues(ways, opponents)
        payments = [Payment(payee, due, *handed[payee][1:]) for payee, due in zip(handed, owed, strict=True)]
        faults = [fault for payment in payments if (fault := _fault(position, payment))]
        if not faults:
            return Bill(passages(ahead, ways), tuple(payment for payment in payments if payment.owed))
        wrong_payees = sum(bool(payment.owed) != bool(payment.points) for payment in payments)
        candidates.append((wrong_payees, len(faults), faults[0]))
    # Explain the reading of the payment that comes nearest to working.
    raise min(candidates, key=lambda candidate: candidate[:2])[2]


def _fault(position: Position, payment: Payment) -> IllegalMove | None:
    payee, owed, points = _payee_label(position, payment.payee), payment.owed, payment.points
    if points < owed:
        return IllegalMove(
            f"This move owes {payee} {owed}, but the payment hands over {points}: {owed - points} short.",
            Rule.PAYING,
        )
    if points and not owed:
        return IllegalMove(f"This move owes {payee} nothing.", Rule.PAYEES)
    if points and points - purse_of(payment.tiles, payment.cards).smallest >= owed:
        spare = f"{payment.cards[0]} card" if payment.cards else payment.tiles[0]
        return IllegalMove(
            f"This move owes {payee} {owed}, and the payment would be complete without the {spare}.",
            Rule.PAYEES,
        )
    return None
