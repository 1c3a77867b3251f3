"""`kit.draw`: a plan, or a path of the user's own, on the board with marks."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, Final

from kit.graphs.options import Pieces, cost_of, options, spent_by
from kit.graphs.plans import Plan
from kit.rules.path import ATLANTIS, MAINLAND, Path, Place, place_name
from kit.rules.piles import removed
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.ways import ways_over
from kit.telling.drawings import Drawing, plan_drawing
from kit.telling.overlay import GapNote, Overlay, Tag
from kit.telling.phrases import who
from kit.telling.plans import option_label
from kit.words.arguments import one_of, whole_number
from kit.words.grammar import quoted
from kit.words.messages import say

LONGEST_MARK: Final = 24


def draw(
    position: Position | HasPosition,
    *,
    route: Plan | Iterable[Any] | None = None,
    marks: Mapping[Place, object] | Iterable[Place] | None = None,
    player: str | None = None,
) -> Drawing:
    """The board with a route and marks on it.

    Parameters
    ----------
    position : Position or Game
        A plan stands for its position and its route.
    route : Plan or list of nodes, optional
        A plan, or a path of `board_graph` or `crossing_graph` as networkx gives it. A path crosses each gap by the
        cheapest way, spending a piece only where its nodes say so.
    marks : dict or list, optional
        Places to ring, each with a text of up to 24 characters if it is a dict. Water may be marked too.
    player : str, optional
        Whose prices a path pays. By default, the player whose turn it is.

    Returns
    -------
    Drawing
        It shows itself in a notebook, and `kit.export` writes it to a file.

    Raises
    ------
    ValueError
        If the nodes are no path, the plan was made for another position, or a mark is too long or not on the board.
    TypeError
        If `route` or `marks` is none of the above.

    Examples
    --------
    >>> import kit
    >>> tolls = kit.example("tolls")
    >>> kit.draw(tolls, route=[1, 2, 3, 5], marks={5: "here"})
    <Drawing: This path from space 1 to space 5 costs Blue 1>
    >>> kit.draw(tolls, route=[1, 2, 5])
    Traceback (most recent call last):
    ValueError: No edge joins space 2 to space 5: space 3 lies between. A path names every tile on its way.
    """
    route = position if route is None and isinstance(position, Plan) else route
    position = position_of(position)
    colour = position.player(player).colour
    if isinstance(route, Plan):
        _check_fit(route, position, colour if player else route.player)
        drawing = replace(plan_drawing(route), position=position)
    else:
        drawing = Drawing(position) if route is None else _path_drawing(position, colour, _nodes(position.path, route))
    tags = {tag.place: tag for tag in drawing.overlay.tags}
    for place, words in _marks(position.path, () if marks is None else marks):
        tags[place] = (
            Tag(place, f"{words} {tags[place].text}".strip(), "chosen") if place in tags else Tag(place, words)
        )
    return replace(drawing, overlay=replace(drawing.overlay, tags=list(tags.values())))


def _check_fit(plan: Plan, position: Position, colour: str) -> None:
    if colour != plan.player:
        raise ValueError("That plan is another player's. Leave out `player`, or pass route=plan.path.")
    if not (
        plan.position.path.seen_from_above() == position.path.seen_from_above()
        and colour in position.players
        and position.player(colour).figures == plan.position.player(colour).figures
        and all(leg.standing == ways_over(position, leg.gap, colour) for leg in plan.gaps)
    ):
        raise ValueError("That plan was made for another position. Draw it on plan.position, or pass route=plan.path.")


def _place(path: Path, given: object) -> Place:
    if isinstance(given, str) and not given.strip().isdecimal():
        return one_of(given, "a space number or a place", (ATLANTIS, MAINLAND))
    return whole_number(int(given) if isinstance(given, str) else given, "A space", 1, len(path))


def _nodes(path: Path, route: Iterable[Any]) -> list[tuple[Place, Pieces | None]]:
    """Each place, with the pieces left if it is a node of `crossing_graph`."""
    if isinstance(route, str | Mapping | set) or not isinstance(route, Iterable):
        raise TypeError(f"A route is a plan or a list of nodes, as in route=[1, 2, 3, 5], not {quoted(route)}.")
    nodes: list[tuple[Place, Pieces | None]] = []
    for node in route:
        is_state = isinstance(node, tuple) and len(node) == 2 and isinstance(node[1], tuple)
        if isinstance(node, tuple | list) and not is_state:
            raise ValueError(f"{quoted(node)} is no node. Give one path, by its nodes, as in route=[1, 2, 3, 5].")
        place = _place(path, node[0] if is_state else node)
        if isinstance(place, int) and not path.top(place):
            raise ValueError(
                say("Space {space} is water, so it is no node. A path goes from shore to shore.", space=place)
            )
        if nodes:
            _check_edge(path, nodes[-1][0], place)
        nodes.append((place, node[1] if is_state else None))
    if not nodes:
        raise ValueError("A path needs at least one node. For the bare board, leave out `route`.")
    return nodes


def _check_edge(path: Path, near: Place, far: Place) -> None:
    slots = {"near": place_name(near), "far": place_name(far)}
    if path.number(far) <= path.number(near):
        raise ValueError(say("No edge joins {near} to {far}: every edge leads on towards the mainland.", **slots))
    if (following := path.places_after(near)[0]) != far:
        slots["between"] = place_name(following)
        raise ValueError(
            say("No edge joins {near} to {far}: {between} lies between. A path names every tile on its way.", **slots)
        )


def _path_drawing(position: Position, colour: str, nodes: list[tuple[Place, Pieces | None]]) -> Drawing:
    notes, cost = [], 0
    for (near, held), (far, left) in pairwise(nodes):
        gap = position.path.gap_at(position.path.number(near) + 1)
        offered = sorted(options(position, gap, colour, held or ()) if gap else (), key=cost_of)
        held, left = ((), ()) if held is None or left is None else (held, left)
        taken = next((option for option in offered if removed(held, spent_by(option)) == left), None)
        if gap and taken:
            cost += cost_of(taken)
            notes.append(GapNote(gap, option_label(taken), tone="good" if spent_by(taken) else "plain"))
        elif held != left:
            raise ValueError(f"No edge joins {(near, held)} to {(far, left)}: one piece is spent at a time, on a toll.")
    start, end = nodes[0][0], nodes[-1][0]
    overlay = Overlay(trails=[(start, end)], tags=[Tag(end, f"= {cost}", "chosen")], notes=notes)
    slots = {"origin": place_name(start), "end": place_name(end), "player": who(position, colour), "cost": cost}
    return Drawing(position, overlay, say("This path from {origin} to {end} costs {player} {cost}", **slots))


def _marks(path: Path, marks: Mapping[Place, object] | Iterable[Place]) -> list[tuple[Place, str]]:
    if isinstance(marks, str) or not isinstance(marks, Iterable):
        raise TypeError(f"Marks are a dict or a list of places, as in marks={{5: 'here'}}, not {quoted(marks)}.")
    given = marks.items() if hasattr(marks, "items") else ((place, "") for place in marks)
    found = [(_place(path, place), " ".join(str(words).split())) for place, words in given]
    for place, words in found:
        if len(words) > LONGEST_MARK:
            slots = {"place": place_name(place), "most": LONGEST_MARK}
            raise ValueError(say("The mark on {place} has more than {most} characters. Shorten it.", **slots))
    return found
