"""What a turn does, from the position's own facts.

Given a player's view of the position, it can tell nothing that is hidden from that player.
"""

from collections.abc import Iterator
from typing import Final

from kit.analysis.placements import fares_due_to
from kit.coach.turn_facts import Account, Voice, account_of
from kit.graphs.getting_home import figures_behind, home_costs
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.names import n_cards, n_points, piece_name
from kit.rules.pieces import BANK
from kit.rules.position import Position
from kit.rules.ways import FLY, ways_over
from kit.words.grammar import capital, listed
from kit.words.messages import say, say_as, say_n

_FEW_PLACES: Final = 2


def reason(position: Position, turn: Turn, *, named: bool = False) -> str:
    """What the turn does: 'Takes the 7 and leaves Red a gap of 5.'"""
    account, voice = account_of(position, turn), Voice(position, named)
    sentences = [_purchase(purchase, account) for purchase in account.events(ev.Bought)]
    if deeds := list(_deeds(account, voice)):
        sentences.append(f"{capital(listed(deeds))}.")
    sentences += [
        _placement(event, before, after, voice)
        for event, before, after in account.moments
        if isinstance(event, ev.Placed)
    ]
    return " ".join(sentences)


def _purchase(purchase: ev.Bought, account: Account) -> str:
    value, drawn = purchase.tile.value, account.cards_bought
    price = say(
        "Turns the {value} into {cards}, which costs {points}.",
        value=value,
        cards=n_cards(drawn),
        points=n_points(value - drawn),
    )
    return f"{price} {_need_for_cards(account.before)}"


def _need_for_cards(position: Position) -> str:
    hand, places = len(position.player().cards), len({move.destination for move in position.moves()})
    if not hand:
        return say("The hand is empty.")
    if not places:
        return say("The hand of {cards} has no legal move.", cards=n_cards(hand))
    if places <= _FEW_PLACES:
        return say_n(
            "The hand of {cards} reaches only {n} place.",
            "The hand of {cards} reaches only {n} places.",
            places,
            cards=n_cards(hand),
        )
    return say_n(
        "The hand of {cards} reaches {n} place.", "The hand of {cards} reaches {n} places.", places, cards=n_cards(hand)
    )


def _deeds(account: Account, voice: Voice) -> Iterator[str]:
    for event, _, after in account.moments:
        match event:
            case ev.Passed():
                drawn = account.cards_drawn - account.cards_bought
                yield say_as("what a turn does", "passes for {cards}", cards=n_cards(drawn))
            case ev.Moved(cards=cards) if len(cards) > 1:
                yield say_n(
                    "jumps {n} space on {cards}",
                    "jumps {n} spaces on {cards}",
                    account.spaces,
                    cards=n_cards(len(cards)),
                )
            case ev.Crossed(way=way, toll=toll) if way.kind == FLY:
                yield say_as("what a turn does", "flies over a toll of {toll}", toll=toll)
            case ev.Paid():
                yield _payment(event, voice)
            case ev.Took(tile=tile) if tile.is_wing:
                yield say_as("what a turn does", "takes a wing")
            case ev.Took(tile=tile):
                yield say_as("what a turn does", "takes the {value}", value=tile.value)
            case ev.TookNothing():
                yield say_as("what a turn does", "takes no tile")
            case ev.GapChanged() if event.change != "repriced":
                yield from _gap_change(event, after, voice)
            case ev.Drew(on_wing=True):
                yield say_as("what a turn does", "lands on a wing for an extra card")
    if account.ends or account.comes_home:
        yield _homecoming(account, voice)


def _payment(event: ev.Paid, voice: Voice) -> str:
    points, owed = event.points, event.owed
    if event.payee == BANK:
        if points > owed:
            return say_as("what a turn does", "pays {points} for {owed} owed", points=points, owed=owed)
        return say_as("what a turn does", "pays {points}", points=points)
    payee = voice.name(event.payee)
    if points > owed:
        return say_as(
            "what a turn does", "pays {payee} {points} for {owed} owed", payee=payee, points=points, owed=owed
        )
    return say_as("what a turn does", "pays {payee} {points}", payee=payee, points=points)


def _homecoming(account: Account, voice: Voice) -> str:
    if account.ends:
        if owing := {colour: cost for colour, cost in home_costs(account.after).items() if cost}:
            return say_as(
                "what a turn does", "ends the game, with tolls that cost {amounts}", amounts=voice.amounts(owing)
            )
        return say_as("what a turn does", "ends the game")
    draws, home = account.before.rules.draws, account.after.player(account.before.turn).figures_home
    if draws[home] > draws[home - 1]:
        return say_as("what a turn does", "brings a figure home for {cards} a turn", cards=n_cards(draws[home]))
    return say_as("what a turn does", "brings a figure home")


def _gap_change(event: ev.GapChanged, position: Position, voice: Voice) -> Iterator[str]:
    """Only those who must still pay to cross it are named."""
    payers = [
        seat.colour
        for seat in position.seats
        if figures_behind(position, seat, event.gap) and ways_over(position, event.gap, seat.colour)[0].cost
    ]
    slots = {"players": voice.names(payers), "old": listed(event.old_tolls), "toll": event.toll}
    if event.change == "closed":
        yield say_as("what a turn does", "does away with the gap of {old}", **slots)
    elif payers and event.change == "opened":
        yield say_as("what a turn does", "leaves {players} a gap of {toll}", **slots)
    elif payers and event.change == "merged":
        yield say_as("what a turn does", "merges the gaps of {old} into one of {toll}", **slots)
    elif payers and (event.toll,) != event.old_tolls:
        yield say_as("what a turn does", "turns a gap of {old} into one of {toll} for {players}", **slots)


def _placement(event: ev.Placed, before: Position, after: Position, voice: Voice) -> str:
    slots: dict[str, object] = {"piece": piece_name(event.piece), "spaces": event.gap}
    if not (event.gap.before.items and event.gap.after.items):
        return say("The {piece} at {spaces} lies beside a tile that is still covered.", **slots)
    old, new = home_costs(before), home_costs(after)
    earns = before.rules.piece(event.piece).offers_rides
    savers = (event.player,) if earns else (event.player, *before.opponents(event.player))
    savings = {colour: old[colour] - new[colour] for colour in savers}
    fares = max(0, fares_due_to(after, event.player) - fares_due_to(before, event.player))
    slots |= {"amounts": voice.amounts(savings), "fares": fares}
    if any(savings.values()) and fares:
        return say("The {piece} at {spaces} saves {amounts} and may earn {fares} in fares.", **slots)
    if fares:
        return say("The {piece} at {spaces} may earn {fares} in fares.", **slots)
    if any(savings.values()):
        return say("The {piece} at {spaces} saves {amounts}.", **slots)
    return say("The {piece} at {spaces} saves nothing yet.", **slots)
