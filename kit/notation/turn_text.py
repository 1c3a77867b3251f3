"""One turn as a line of notation."""

import re
from collections.abc import Iterable
from itertools import starmap

from kit.notation.lines import on_line
from kit.notation.pasting import content_lines
from kit.notation.shown import quoted_words
from kit.notation.turn_lines import TURN, Entry, turn_entries
from kit.notation.turn_words import DETAILS, MOVES, parts, piece_words
from kit.notation.vocabulary import (
    ITEM_WORDS,
    is_number,
    read_cards,
    read_spaces,
    read_tile,
    refuse_colour_beside_item,
    tile_words,
    with_counts_apart,
    with_gaps_joined,
    words,
    write_list,
)
from kit.rules import events as ev
from kit.rules.actions import Action, Advance, Buy, Offer, Pass, Put, Turn
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove, NotationError
from kit.rules.names import colour_name
from kit.rules.pieces import BANK, COLOURS, UNKNOWN_CARD
from kit.rules.position import Position
from kit.rules.ways import FLY, RIDE, TOLL, Way
from kit.words.arguments import one_of
from kit.words.messages import mark, say
from kit.words.typed import spoken_word

_EMPTY = mark("The turn is empty. Write a figure and its cards, as in 'A ring'.")


def read_turn(text: str, position: Position | None = None) -> Turn:
    """The actions of one line. Whether they are legal is for the rules to say.

    With the position, the line may be labelled with a player's name, and a label or a gap's span must be true.
    """
    entries = turn_entries(content_lines(text), position)
    if not entries:
        raise NotationError(say(_EMPTY))
    if entries[1:] or entries[0].kind != TURN:
        raise NotationError(say("Give one turn at a time, with no notes or variations."))
    return read_entry(entries[0], position)


def read_entry(entry: Entry, position: Position | None, *, is_due: bool = True) -> Turn:
    """A turn that is not due in this position takes only the names of the pieces from it."""
    with on_line(None, f"{entry.first.text} {entry.last.text}"):
        return _read_entry(entry, position if is_due else None, piece_words(position))


def _read_entry(entry: Entry, position: Position | None, pieces: dict[str, str]) -> Turn:
    if position and entry.players and not position.is_over and position.turn not in entry.players:
        colour = entry.players[0]
        named = position.player(colour).label if colour in position.players else colour_name(colour)
        raise IllegalMove(
            say(
                "It is {player}'s turn, and this one is marked as {named}'s.",
                player=position.player().label,
                named=named,
            ),
            Rule.TURN,
        )
    actions: list[Action] = []
    has_moved = False
    for keyword, rest in parts(entry.text, pieces):
        if keyword in (*pieces, TOLL, RIDE, FLY):
            rest = _with_one_space(keyword, rest, position, has_moved and keyword in pieces)
        if keyword in DETAILS:
            _add_detail(actions, keyword, rest)
        elif keyword in pieces:
            actions.append(Put(pieces[keyword], _only_space(keyword, rest)))
        else:
            actions.append(_read_action(keyword, rest))
        has_moved = has_moved or keyword in MOVES
    if not actions:
        raise NotationError(say(_EMPTY))
    return tuple(actions)


def _with_one_space(keyword: str, rest: str, position: Position | None, after_taking: bool) -> str:
    """With the gap first, named by one space. Taking a tile may turn one more space of its span to water."""
    found = with_gaps_joined(rest).split() or [""]
    word = next((word for word in found if word[:1].isdigit()), found[0])
    spaces = read_spaces(
        word, "A space" if is_number(word) else say("The space after '{keyword}'", keyword=spoken_word(keyword))
    )
    if position and spaces[1:]:
        land = [space for space in position.path.land if space in spaces]
        if len(land) > after_taking or spaces[-1] > len(position.path):
            raise IllegalMove(
                say(
                    "Spaces {first} to {last} are not one gap. Name one of the gap's water spaces.",
                    first=spaces[0],
                    last=spaces[-1],
                ),
                Rule.TOLLS,
                space=land[0] if land else None,
            )
    found.remove(word)
    return " ".join([str(spaces[0]), *found])


def _read_action(keyword: str, rest: str) -> Action:
    if keyword == "buy":
        tiles = tile_words(rest)
        if len(tiles) != 1:
            raise NotationError(say("'buy' takes the one tile that is sold, as in 'buy crown5'."))
        return Buy(read_tile(tiles[0]))
    if keyword == "pass":
        if rest:
            raise NotationError(
                say("Nothing follows 'pass' but a comma, so {text} cannot be read.", text=quoted_words(rest))
            )
        return Pass()
    cards = read_cards(rest, unknown_allowed=True)
    if UNKNOWN_CARD in cards:
        raise NotationError(say("The cards of a move are played face up. Name each one, as in 'A ring'."))
    if not cards:
        raise NotationError(say("Name the cards that move {figure}, as in '{figure} ring'.", figure=keyword.upper()))
    return Advance(keyword.upper(), cards)


def _add_detail(actions: list[Action], keyword: str, rest: str) -> None:
    """Attach a crossing, payment or draw to the action that it belongs to."""
    index = max((n for n, action in enumerate(actions) if not isinstance(action, Put)), default=None)
    action = None if index is None else actions[index]
    if keyword == "draw":
        if index is None or not isinstance(action, Buy | Advance | Pass):
            raise NotationError(say("'draw' comes after the purchase, move or pass that draws the cards."))
        if action.draws is not None:
            raise NotationError(say("List all the cards drawn in one 'draw'."))
        actions[index] = action._replace(draws=read_cards(rest, unknown_allowed=True))
    elif index is None or not isinstance(action, Advance):
        raise NotationError(
            say(
                "'{keyword}' comes after the move that it belongs to, as in 'A ring, {keyword} …'.",
                keyword=spoken_word(keyword),
            )
        )
    elif keyword == "reveal":
        tiles = tile_words(rest)
        if action.reveals or len(tiles) != 1 or tiles == [UNKNOWN_CARD]:
            raise NotationError(say("'reveal' names the one tile that the move uncovered, as in 'reveal crown4'."))
        actions[index] = action._replace(reveals=read_tile(tiles[0]))
    elif keyword == "pay":
        actions[index] = action._replace(offers=(*action.offers, _read_offer(rest)))
    else:
        actions[index] = action._replace(choices=(*action.choices, _read_choice(keyword, rest)))


def _only_space(keyword: str, rest: str) -> int:
    space, _, more = rest.partition(" ")
    if more:
        raise NotationError(
            say("'{keyword}' takes only a space, as in '{keyword} {space}'.", keyword=spoken_word(keyword), space=space)
        )
    return int(space)


def _read_choice(kind: str, rest: str) -> tuple[int, Way]:
    space, _, owner = rest.partition(" ")
    if kind == RIDE and owner:
        return int(space), Way(kind, owner=one_of(owner, "a player", COLOURS))
    return _only_space(kind, rest), Way(kind)


def _read_offer(rest: str) -> Offer:
    things, to, payee = f" {rest} ".partition(" to ")
    payee = one_of(payee.strip(), "a payee", (BANK, *COLOURS)) if to else BANK
    tiles, card_parts = [], []
    for part in things.replace(" and ", ",").split(","):
        found = words(re.sub(r" ?\+ ?", "+", with_counts_apart(part)))
        card_words: list[str] = []
        for word, following in zip(found, [*found[1:], ""], strict=False):
            _refuse_ambiguity(word, following)
            if _is_tile(word):
                if re.fullmatch(r"x\d+", following) or (card_words and re.fullmatch(r"\d+x?", card_words[-1])):
                    raise NotationError(
                        say("In a payment only cards have counts. Name each tile, as in 'flag1 flag1'.")
                    )
                tiles.append(read_tile(word))
            else:
                card_words.append(word)
        card_parts.append(" ".join(card_words))
    cards = read_cards(",".join(card_parts), unknown_allowed=True)
    if not tiles and not cards and words(things) == things.split():
        raise NotationError(say("Say what is paid, as in 'pay flag1 olive'."))
    return Offer(payee, tuple(tiles), cards)


def _is_tile(word: str) -> bool:
    return "+" in word or (word[-1].isdigit() and not is_number(word.strip("x")))


def _refuse_ambiguity(word: str, following: str) -> None:
    refuse_colour_beside_item(word, following)
    if word in ITEM_WORDS and is_number(following):
        count = following[:20]
        raise NotationError(
            say(
                "In a payment '{word} {count}' could mean two things. Write '{item}{count}' for the tile, or "
                "'{count} {item}' for cards, with a comma before the count.",
                word=spoken_word(word),
                count=count,
                item=spoken_word(ITEM_WORDS[word]),
            )
        )
    if word in COLOURS and word in ITEM_WORDS:
        raise NotationError(
            say(
                "In a payment '{word}' could mean two things. Write '{item}' for the card, or 'to {word}' for"
                " the player.",
                word=spoken_word(word),
                item=spoken_word(ITEM_WORDS[word]),
            )
        )
    if word in COLOURS:
        raise NotationError(say("To pay that player, write 'to {word}'.", word=spoken_word(word)))


def write_turn(events: Iterable[ev.Event]) -> str:
    """The turn in full, so that reading it back depends on neither chance nor a default."""
    written = []
    for event in events:
        match event:
            case ev.Bought(tile=tile):
                written.append(f"buy {tile}")
            case ev.Placed(piece=piece, space=space):
                written.append(f"{piece} {space}")
            case ev.Moved(figure=figure, cards=cards):
                written.append(f"{figure} {write_list(cards)}")
            case ev.Passed():
                written.append("pass")
            case ev.Crossed(gap=gap, way=way, ways=ways) if way.kind == FLY or len(ways) > 1:
                written.append(_choice_text(gap.first, way))
            case ev.Paid(payee=payee, tiles=tiles, cards=cards):
                written.append(_offer_text(Offer(payee, tiles, cards)))
            case ev.Took(revealed=revealed) if revealed:
                written.append(f"reveal {revealed}")
            case ev.Drew(cards=cards) if cards:
                written.append(f"draw {write_list(cards)}")
            case ev.GameEnded():
                break
    return ", ".join(written)


def write_actions(turn: Turn) -> str:
    """A turn as it was chosen, with nothing filled in."""
    written = []
    for action in turn:
        if isinstance(action, Put):
            written.append(f"{action.piece} {action.space}")
            continue
        if isinstance(action, Advance):
            written.append(f"{action.figure} {write_list(action.cards)}")
            written += [*starmap(_choice_text, action.choices), *map(_offer_text, action.offers)]
            written += [f"reveal {action.reveals}"] if action.reveals else []
        else:
            written.append(f"buy {action.tile}" if isinstance(action, Buy) else "pass")
        if action.draws:
            written.append(f"draw {write_list(action.draws)}")
    return ", ".join(written)


def _choice_text(space: int, way: Way) -> str:
    return f"{way.kind} {space} {way.owner}".rstrip()


def _offer_text(offer: Offer) -> str:
    return f"pay {write_list([*offer.tiles, *offer.cards])}" + ("" if offer.payee == BANK else f" to {offer.payee}")
