"""One turn as a line of notation."""

import re
from collections.abc import Iterable
from typing import Final

from kit.notation.lines import NotationError, check_size, content_lines, on_line, plain
from kit.notation.vocabulary import (
    ITEM_WORDS,
    is_number,
    read_cards,
    read_number,
    read_tile,
    tile_words,
    words,
    write_list,
)
from kit.rules import events as ev
from kit.rules.actions import Action, Advance, Buy, Choice, Offer, Pass, Put, Turn
from kit.rules.pieces import BANK, BRIDGE, COLOURS, FIGURES, SHIP
from kit.rules.ways import FLY, RIDE, TOLL
from kit.words.arguments import near_miss, one_of
from kit.words.grammar import quoted

_FIGURE_WORDS: Final = tuple(figure.lower() for figure in FIGURES)
_KEYWORDS: Final = ("buy", BRIDGE, SHIP, "pass", TOLL, RIDE, FLY, "pay", "draw", *_FIGURE_WORDS)
_TAKE_A_LIST: Final = ("pay", "draw", *_FIGURE_WORDS)
# Far more than any legal turn has; it keeps hostile input from taking long.
_MOST_PARTS = 2_000


def read_turn(text: str) -> Turn:
    """The actions of one line. Whether they are legal is for the rules to say."""
    check_size(text)
    lines = content_lines(text)
    if any(line.indent <= lines[0].indent for line in lines[1:]):
        raise NotationError("Give one turn at a time: this has several lines.")
    actions: list[Action] = []
    with on_line(None):
        for keyword, rest in _parts(" ".join(plain(line.text) for line in lines)):
            if keyword in (TOLL, RIDE, FLY, "pay", "draw"):
                _add_detail(actions, keyword, rest)
            else:
                actions.append(_read_action(keyword, rest))
    if not actions:
        raise NotationError("The turn is empty. Write a figure and its cards, as in 'A ring'.")
    return tuple(actions)


def _parts(text: str) -> list[tuple[str, str]]:
    """Each part's keyword and the rest of it. A list may itself have commas: `draw ring, flag`."""
    pieces = [piece.strip() for piece in text.rstrip(". ").split(",") if piece.strip()]
    if len(pieces) > _MOST_PARTS:
        raise NotationError(f"A turn cannot have more than {_MOST_PARTS:,} parts.")
    parts: list[tuple[str, str]] = []
    for piece in pieces:
        first = re.split(r"[^a-z]", piece, maxsplit=1)[0]
        if first in _KEYWORDS:
            parts.append((first, piece[len(first) :].strip()))
        elif parts and parts[-1][0] in _TAKE_A_LIST and (first in ITEM_WORDS or not near_miss(first, _KEYWORDS)):
            parts[-1] = parts[-1][0], f"{parts[-1][1]}, {piece}"
        else:
            meant = near_miss(first, _KEYWORDS)
            advice = (
                f"Did you mean '{meant}'?"
                if meant
                else "Start with a figure (A, B or C) and its cards, as in 'A ring', or with buy, bridge, ship or pass."
            )
            raise NotationError(f"{quoted(piece)} is not part of a turn. {advice}")
    for keyword, rest in parts:
        if late := next((word for word in words(rest) if word in _KEYWORDS and len(word) > 1), None):
            raise NotationError(f"Put a comma between the {quoted(keyword)} part and '{late}'.")
    return parts


def _read_action(keyword: str, rest: str) -> Action:
    if keyword == "buy":
        tiles = tile_words(rest)
        if len(tiles) != 1:
            raise NotationError("'buy' takes the one tile that is sold, as in 'buy crown5'.")
        return Buy(read_tile(tiles[0]))
    if keyword in (BRIDGE, SHIP):
        return Put(keyword, read_number(rest, f"The space after '{keyword}'"))
    if keyword == "pass":
        if rest:
            raise NotationError(f"Nothing follows 'pass' but a comma, so {quoted(rest)} cannot be read.")
        return Pass()
    cards = read_cards(rest)
    if not cards:
        raise NotationError(f"Name the cards that move {keyword.upper()}, as in '{keyword.upper()} ring'.")
    return Advance(keyword.upper(), cards)


def _add_detail(actions: list[Action], keyword: str, rest: str) -> None:
    """Attach a crossing, payment or draw to the action that it belongs to."""
    index = max((n for n, action in enumerate(actions) if not isinstance(action, Put)), default=None)
    action = None if index is None else actions[index]
    if keyword == "draw":
        if index is None or not isinstance(action, Buy | Advance | Pass):
            raise NotationError("'draw' comes after the purchase, move or pass that draws the cards.")
        if action.draws is not None:
            raise NotationError("List all the cards drawn in one 'draw'.")
        actions[index] = action._replace(draws=read_cards(rest))
    elif index is None or not isinstance(action, Advance):
        raise NotationError(f"'{keyword}' comes after the move that it belongs to, as in 'A ring, {keyword} …'.")
    elif keyword == "pay":
        actions[index] = action._replace(offers=(*action.offers, _read_offer(rest)))
    else:
        actions[index] = action._replace(choices=(*action.choices, _read_choice(keyword, rest)))


def _read_choice(kind: str, rest: str) -> Choice:
    space, _, owner = rest.partition(" ")
    number = read_number(space, f"The space after '{kind}'")
    if owner and kind != RIDE:
        raise NotationError(f"'{kind}' takes only a space, as in '{kind} {number}'.")
    return Choice(kind, number, one_of(owner, "a player", COLOURS) if owner else "")


def _read_offer(rest: str) -> Offer:
    things, to, payee = f" {rest} ".partition(" to ")
    payee = one_of(payee.strip().removeprefix("the "), "a payee", (BANK, *COLOURS)) if to else BANK
    tiles, card_parts = [], []
    for part in things.split(","):
        found = words(re.sub(r" ?\+ ?", "+", part))
        card_words = []
        for word, following in zip(found, [*found[1:], ""], strict=False):
            _refuse_ambiguity(word, following)
            if "+" in word or (word[-1].isdigit() and not is_number(word)):
                tiles.append(read_tile(word))
            else:
                card_words.append(word)
        card_parts.append(" ".join(card_words))
    cards = read_cards(",".join(card_parts))
    if not tiles and not cards and words(things) == things.split():
        raise NotationError("Say what is paid, as in 'pay flag1 olive'.")
    return Offer(payee, tuple(tiles), cards)


def _refuse_ambiguity(word: str, following: str) -> None:
    if word in ITEM_WORDS and is_number(following):
        count = following[:20]
        raise NotationError(
            f"In a payment '{word} {count}' could mean two things. Write '{ITEM_WORDS[word]}{count}' for the tile, "
            f"or '{count} {ITEM_WORDS[word]}' for cards, with a comma before the count."
        )
    if word in COLOURS and word in ITEM_WORDS:
        raise NotationError(
            f"In a payment '{word}' could mean two things. "
            f"Write '{ITEM_WORDS[word]}' for the card, or 'to {word}' for the player."
        )
    if word in COLOURS:
        raise NotationError(f"To pay that player, write 'to {word}'.")


def write_turn(events: Iterable[ev.Event]) -> str:
    """The turn in full, so that reading it back depends on neither chance nor a default."""
    parts = []
    for event in events:
        match event:
            case ev.Bought(tile=tile):
                parts.append(f"buy {tile}")
            case ev.Placed(piece=piece, space=space):
                parts.append(f"{piece} {space}")
            case ev.Moved(figure=figure, cards=cards):
                parts.append(f"{figure} {write_list(cards)}")
            case ev.Passed():
                parts.append("pass")
            case ev.Crossed(gap=gap, way=way, ways=ways) if way.kind == FLY or len(ways) > 1:
                parts.append(_choice_text(Choice(way.kind, gap.first, way.owner)))
            case ev.Paid(payee=payee, tiles=tiles, cards=cards):
                parts.append(_offer_text(Offer(payee, tiles, cards)))
            case ev.Drew(cards=cards) if cards:
                parts.append(f"draw {write_list(cards)}")
            case ev.GameEnded():
                break
    return ", ".join(parts)


def write_actions(turn: Turn) -> str:
    """A turn as it was chosen, with nothing filled in."""
    parts = []
    for action in turn:
        if isinstance(action, Put):
            parts.append(f"{action.piece} {action.space}")
            continue
        if isinstance(action, Advance):
            parts.append(f"{action.figure} {write_list(action.cards)}")
            parts += [*map(_choice_text, action.choices), *map(_offer_text, action.offers)]
        else:
            parts.append(f"buy {action.tile}" if isinstance(action, Buy) else "pass")
        if action.draws:
            parts.append(f"draw {write_list(action.draws)}")
    return ", ".join(parts)


def _choice_text(choice: Choice) -> str:
    return f"{choice.kind} {choice.space} {choice.owner}".rstrip()


def _offer_text(offer: Offer) -> str:
    return f"pay {write_list([*offer.tiles, *offer.cards])}" + ("" if offer.payee == BANK else f" to {offer.payee}")
