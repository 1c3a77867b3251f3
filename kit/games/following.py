"""Following a real table: starting a game that invents nothing, and working out what was seen there."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from kit.games.game import Game
from kit.rules.dealing import usual_deck
from kit.rules.errors import NotationError
from kit.rules.events import Dealt
from kit.rules.moves import Route
from kit.rules.path import ATLANTIS, MAINLAND, Path, Place
from kit.rules.pieces import ITEMS, SET_A, SET_B, UNKNOWN_CARD, UNKNOWN_TILE, Tile
from kit.rules.piles import missing
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.real_table import as_followed, unseen_cards
from kit.words.grammar import sentences
from kit.words.messages import say


def follow(position: Position | HasPosition) -> Game:
    """Start a game that follows a real table from this position, and invents nothing.

    What nobody has seen stays ``?``, in play and in the file. A card that is played or paid uses up a ``?``, a draw
    that is not named is unknown, and a move that uncovers an unknown tile names it with ``reveal``.

    Parameters
    ----------
    position : Position or Game
        The table as you see it, with ``?`` for the covered tiles and the other hands. A game is left as it is.

    Returns
    -------
    Game
        Its notation says ``table: real``.

    Raises
    ------
    ValueError
        For a game whose unknown cards and tiles have already been dealt at random.
    TypeError
        If it is given no position.

    Examples
    --------
    >>> import kit
    >>> table = kit.parse('''
    ...     players: red, blue
    ...     path: flag3/? olive4/? ring2/?
    ...     red cards: 4 ?
    ...     blue cards: ring flag
    ... ''')
    >>> game = kit.follow(table)
    >>> events = game.play("A olive, reveal crown4")
    >>> game.history[-1].text
    'A olive, reveal crown4, draw ?'
    >>> game.position.player("red").cards
    ('?', '?', '?', '?')
    """
    if not isinstance(position, Game):
        return Game(as_followed(position_of(position)))
    if any(isinstance(turn.events[0], Dealt) for turn in position.history[:1]):
        raise ValueError(
            say(
                "This game's unknown cards and tiles were dealt at random at its first turn. Follow it from "
                "before that, with kit.follow(game.start)."
            )
        )
    # No bot plays at a real table, so the hand of one can stay hidden only as unknown cards.
    game = Game(as_followed(position.position if position.tree.hide_hands else position_of(position)))
    game.tree.hide_hands = position.tree.hide_hands
    game.seed = position.seed if game.tree.hidden == position.tree.hidden else 0
    return game


def is_without_hands(position: Position) -> bool:
    """Whether this is a table as an onlooker knows it."""
    return {card for seat in position.seats for card in seat.cards} == {UNKNOWN_CARD}


def is_before_first_turn(position: Position) -> bool:
    return all(set(seat.figures) == {ATLANTIS} and not seat.tiles for seat in position.seats)


def unlike_a_deal(position: Position) -> NotationError | None:
    """How the top of this path differs from that of a new deal, if it does."""
    layout, stacks = position.rules.layout, position.path.stacks
    if len(stacks) != len(layout):
        reason = say(
            "A new deal has {wanted} spaces, water included, and this path has {given}.",
            wanted=len(layout),
            given=len(stacks),
        )
        return NotationError(reason)
    for space, (stack, height) in enumerate(zip(stacks, layout, strict=True), 1):
        if height and not stack:
            return NotationError(say("A new deal has a tile on space {space}, not water.", space=space), space=space)
        if stack and not height:
            return NotationError(say("A new deal has water on space {space}, not a tile.", space=space), space=space)
    return None


def is_fresh_deal(position: Position) -> bool:
    """Whether this is a table before the first turn, of which only the top tiles and some hands have been entered."""
    return is_before_first_turn(position) and not unlike_a_deal(position) and as_dealt(position) != position


def why_not_followed(position: Position) -> NotationError | None:
    """What keeps this from being a real table as one player sees it, if anything does."""
    if position.is_over:
        return NotationError(say("This game is over, so there is nothing to follow."))
    if position.has_unknowns or is_fresh_deal(position):
        return None
    hands = say("To follow a game in progress, give each hand that you cannot see as unknown cards, under Hands.")
    if fault := is_before_first_turn(position) and unlike_a_deal(position):
        return NotationError(sentences(fault.reason, hands), space=fault.space)
    return NotationError(sentences(say("Every card and tile of this table is known."), hands))


def as_dealt(position: Position) -> Position:
    """A table of top tiles, with unknown ones beneath them as the layout has it, and unknown cards in empty hands."""
    layout = position.rules.layout
    if fault := unlike_a_deal(position):
        raise fault
    stacks = tuple(
        stack + (UNKNOWN_TILE,) * (height - len(stack)) if stack else stack
        for stack, height in zip(position.path.stacks, layout, strict=True)
    )
    sizes = dict(zip(position.players, position.rules.hands, strict=False))
    seats = tuple(
        seat if seat.cards else seat.replace(cards=(UNKNOWN_CARD,) * sizes.get(seat.colour, 0))
        for seat in position.seats
    )
    dealt = position.replace(path=Path(stacks), seats=seats)
    return dealt.replace(deck=usual_deck(dealt))


def possible_routes(position: Position, figure: str) -> dict[Place, list[Route]]:
    """For each place that the mover's figure may have landed on, the cards that can take it there, fewest first.

    An unknown card stands for any that is not accounted for. Whether the tolls can be paid is not asked.
    """
    player, path, occupied = position.player(), position.path, position.occupied
    unknown, unseen = player.cards.count(UNKNOWN_CARD), unseen_cards(position)

    def onward(place: Place, route: Route) -> Iterator[Route]:
        for item in ITEMS:
            stop = path.next_showing(item, place)
            longer = Route((*route.cards, item), (*route.stops, stop))
            new = missing(player.cards, longer.cards)
            if len(new) <= unknown and new.count(item) <= unseen.count(item):
                yield from onward(stop, longer) if stop in occupied else [longer]

    origin = player.place_of(figure)
    found = [] if origin == MAINLAND or position.is_over else onward(origin, Route((), ()))
    routes: dict[Place, list[Route]] = {}
    for route in sorted(found, key=lambda route: (path.number(route.stops[-1]), len(route.cards))):
        routes.setdefault(route.stops[-1], []).append(route)
    return routes


class Surplus(NamedTuple):
    """A tile that has been seen more often than the box holds it. `spaces` are those where it lies now."""

    tile: Tile
    seen: int
    in_box: int
    spaces: tuple[int, ...]


def surplus_tiles(position: Position) -> list[Surplus]:
    """Counting the path, the players' tiles and those seen to leave the game. Such a table is still accepted."""
    stacks = position.path.stacks
    box = Counter(SET_A + SET_B + position.rules.wings)
    seen = Counter(chain(*stacks, *(seat.tiles for seat in position.seats), position.spent_tiles))
    return [
        Surplus(tile, count, box[tile], tuple(space for space, stack in enumerate(stacks, 1) if tile in stack))
        for tile, count in seen.items()
        if count > box[tile] and tile != UNKNOWN_TILE
    ]
