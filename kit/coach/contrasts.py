"""Why one turn is better than another.

Given a player's view of the position, it can tell nothing that is hidden from that player.
"""

from collections.abc import Iterator
from typing import Final

from kit.coach.estimates import Outlook, Shift
from kit.coach.turn_facts import Account, Voice, account_of
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.names import n_cards, n_points, n_turns, piece_name
from kit.rules.position import Position
from kit.words.grammar import listed
from kit.words.messages import mark, say, say_as, say_n

_MOST_POINTS = 2
_CAUSES: Final = {
    "tiles": mark("mostly tiles"),
    "tolls": mark("mostly tolls"),
    "fares": mark("mostly fares"),
    "cards": mark("mostly cards"),
}


def contrast(position: Position, better: Turn, worse: Turn, outlook: Outlook, *, named: bool = False) -> str:
    """What one turn has over another on the board, the weightiest first, and what came of that in the playouts.

    A hint calls it the first turn. A review, in which the player is `named`, calls it the better one.
    """
    first, second, voice = account_of(position, better), account_of(position, worse), Voice(position, named)
    subject = say("the better turn") if named else say_as("the first turn of a hint", "the first")
    if first.events(ev.Bought) or second.events(ev.Bought):
        merits = [_less_waste(second.waste - first.waste)] if second.waste > first.waste else []
        merits += _purchase_merits(first, second)
    else:
        weighed = sorted(_merits(first, second, voice), key=lambda merit: -merit[0])
        merits = [words for _, words in weighed[:_MOST_POINTS]]
    sentences = [say("{turn!c} {does}.", turn=subject, does=listed(merits))] if merits else []
    sentences += [
        say("The {piece} is worth more at {spaces}.", piece=piece_name(piece), spaces=gap)
        for piece, gap in first.placed.items()
        if second.placed.get(piece, gap).first != gap.first
    ]
    sentences = sentences or [say("{turn!c} gains only later.", turn=subject)]
    if changes := list(_changes(outlook, voice)):
        sentences.append(say("With {turn}, {changes}, on average.", turn=subject, changes=listed(changes)))
    return " ".join(sentences)


def _changes(outlook: Outlook, voice: Voice) -> Iterator[str]:
    turns = round(outlook.extra_turns)
    if turns >= len(voice.position.seats):
        yield say("the game is {turns} longer", turns=n_turns(turns))
    elif -turns >= len(voice.position.seats):
        yield say("the game is {turns} shorter", turns=n_turns(-turns))
    yield from (_score_change(shift, voice) for shift in outlook.shifts)


def _score_change(shift: Shift, voice: Voice) -> str:
    slots = {
        "score": voice.score(shift.player),
        "n": max(1, round(abs(shift.points))),
        "why": say(_CAUSES[shift.cause]),
    }
    if shift.points > 0:
        return say("{score} ends {n} higher ({why})", **slots)
    return say("{score} ends {n} lower ({why})", **slots)


def _less_waste(points: int) -> str:
    return say_as("what a turn does", "wastes {points} less in paying", points=points)


def _purchase_merits(better: Account, worse: Account) -> Iterator[str]:
    """A purchase is only half a turn, so there is no move to set against the other's."""
    cards, other_cards = n_cards(better.cards_bought), worse.cards_bought
    value, other_value = (sum(event.tile.value for event in each.events(ev.Bought)) for each in (better, worse))
    if not value:
        slots = {"value": other_value, "cards": n_cards(other_cards)}
        yield say_as("what a turn does", "keeps the {value}, which is worth more than {cards} here", **slots)
    elif other_value and better.cards_bought > other_cards:
        yield say_as("what a turn does", "buys {cards}, not {other}", cards=cards, other=other_cards)
    elif value == other_value:
        if not better.events(ev.Moved):
            yield say_as("what a turn does", "chooses its move after seeing the cards")
    elif other_value:
        slots = {"points": n_points(value - better.cards_bought), "other": other_value - other_cards}
        yield say_as("what a turn does", "spends {points} on cards, not {other}", **slots)
    elif worse.events(ev.Passed):
        yield say_as("what a turn does", "buys {cards} for the chance of a move", cards=cards)
    else:
        left = len(worse.before.player().cards) - worse.cards_used + worse.cards_drawn
        yield say_as(
            "what a turn does",
            "buys {cards} for a wider choice, where the other goes on with a hand of {left}",
            cards=cards,
            left=left,
        )


def _merits(better: Account, worse: Account, voice: Voice) -> Iterator[tuple[float, str]]:
    """Each with a rough weight in points, which only decides the order of telling."""
    yield from _holdings_merits(better, worse)
    yield from _journey_merits(better.journeys, worse.journeys, voice)
    if (fares := better.fares_to_come - worse.fares_to_come) > 0:
        yield fares, say_as("what a turn does", "may earn {points} more in fares", points=fares)
    for piece in worse.placed:
        if piece not in better.placed and not better.ends:
            yield 3, say_as("what a turn does", "keeps the {piece} for a better gap", piece=piece_name(piece))
    yield from _pace_merits(better, worse)
    if not (better.ends or worse.ends) and (value := better.next_tile) > worse.next_tile + 1:
        words = say_as("what a turn does", "keeps a {value} within reach for the next turn", value=value)
        yield (value - worse.next_tile) / 2, words
    for colour in voice.position.opponents(voice.position.turn):
        if (less := worse.after.player(colour).points - better.after.player(colour).points) > 0:
            yield less, say_as("what a turn does", "pays {payee} {points} less", payee=voice.name(colour), points=less)


def _holdings_merits(better: Account, worse: Account) -> Iterator[tuple[float, str]]:
    mover, value, other = better.before.turn, better.taken, worse.taken
    if value > other > 0:
        words = say_as("what a turn does", "takes the {value} rather than the {other}", value=value, other=other)
        yield value - other, words
    elif value > other:
        yield value, say_as("what a turn does", "takes the {value}", value=value)
    if len(better.after.player(mover).wings) > len(worse.after.player(mover).wings):
        if better.flights < worse.flights:
            yield 2.5, say_as("what a turn does", "keeps a wing for a dearer gap")
        else:
            yield 2.5, say_as("what a turn does", "takes a wing")
    if (saved := worse.waste - better.waste) > 0:
        yield saved, _less_waste(saved)
    elif _differ_in_payment_alone(better, worse):
        yield 0.5, say_as("what a turn does", "pays with {things}", things=better.payment)
    if (kept := better.cards_drawn - better.cards_used - worse.cards_drawn + worse.cards_used) > 0 and not better.ends:
        yield kept, say_n("leaves {n} more card in hand", "leaves {n} more cards in hand", kept)


def _pace_merits(better: Account, worse: Account) -> Iterator[tuple[float, str]]:
    if better.ends and not worse.ends:
        yield 9, say_as("what a turn does", "ends the game at once")
    elif worse.ends and not better.ends:
        yield 9, say_as("what a turn does", "plays on, with more to gain")
    elif better.comes_home and not worse.comes_home:
        yield 3, say_as("what a turn does", "brings a figure home")
    elif (further := better.spaces - worse.spaces) > 2:
        yield further / 5, say_n("goes {n} space further", "goes {n} spaces further", further)
    elif further < -5:
        words = say_n(
            "leaves {n} more space ahead to collect from", "leaves {n} more spaces ahead to collect from", -further
        )
        yield -further / 10, words


def _differ_in_payment_alone(first: Account, second: Account) -> bool:
    same_turn = (first.events(ev.Moved), first.placed, first.flights) == (
        second.events(ev.Moved),
        second.placed,
        second.flights,
    )
    return same_turn and first.payment != second.payment


def _journey_merits(better: dict[str, int], worse: dict[str, int], voice: Voice) -> Iterator[tuple[float, str]]:
    """A toll that falls on all alike favours nobody, so each change is weighed against the other side's."""
    mover = voice.position.turn
    saved = worse[mover] - better[mover]
    added = {colour: better[colour] - worse[colour] for colour in voice.position.opponents(mover)}
    on_average = sum(added.values()) / len(added)
    if saved + on_average <= 0:
        return
    if saved > 0:
        own, others = voice.amounts({mover: saved}), voice.amounts({each: -more for each, more in added.items()})
        if len(set(added.values())) == 1 and on_average < 0:
            words = say_as("what a turn does", "saves {own} in tolls home ({others})", own=own, others=others)
        else:
            words = say_as("what a turn does", "saves {own} in tolls home", own=own)
        yield saved + min(0, on_average), words
    if on_average > 0:
        dearer = voice.amounts({colour: max(0, points) for colour, points in added.items()})
        if saved < 0:
            slots = {"amounts": dearer, "player": voice.name(mover), "own": -saved}
            words = say_as("what a turn does", "costs {amounts} more in tolls ({player} only {own})", **slots)
        else:
            words = say_as("what a turn does", "costs {amounts} more in tolls", amounts=dearer)
        yield on_average + min(0, saved), words
