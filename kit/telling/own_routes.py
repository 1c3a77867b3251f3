"""A plan, or a path of the user's own, on the board with marks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Final

from kit.graphs.options import Pieces, cost_of, options, spent_by
from kit.graphs.plans import Plan
from kit.rules.path import ATLANTIS, MAINLAND, Path, Place, place_name
from kit.rules.piles import removed
from kit.rules.position import Position
from kit.rules.ways import ways_over
from kit.telling.drawings import Drawing, plan_drawing
from kit.telling.graph_prices import along, changed_gaps, price_words
from kit.telling.overlay import GapNote, Overlay, Tag
from kit.telling.phrases import who
from kit.telling.plans import option_label
from kit.telling.routes import cost_tag
from kit.words.arguments import one_of, whole_number
from kit.words.grammar import quoted
from kit.words.messages import say

if TYPE_CHECKING:
    import networkx as nx

LONGEST_MARK: Final = 24


def route_drawing(
    position: Position,
    *,
    route: Plan | Iterable[Any] | None = None,
    marks: Mapping[Place, object] | Iterable[Place] | None = None,
    player: str | None = None,
    graph: nx.Graph[Any] | None = None,
) -> Drawing:
    """The options are those of `kit.draw`."""
    colour = position.player(player).colour
    if graph is not None:
        drawing = _graph_drawing(position, colour, route, graph)
    elif isinstance(route, Plan):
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


def _listed(route: Iterable[Any]) -> list[Any]:
    if isinstance(route, str | Mapping | set) or not isinstance(route, Iterable):
        raise TypeError(f"A route is a plan or a list of nodes, as in route=[1, 2, 3, 5], not {quoted(route)}.")
    if not (nodes := list(route)):
        raise ValueError("A path needs at least one node. For the bare board, leave out `route`.")
    return nodes


def _nodes(path: Path, route: Iterable[Any]) -> list[tuple[Place, Pieces | None]]:
    """Each place, with the pieces left if it is a node of `crossing_graph`."""
    nodes: list[tuple[Place, Pieces | None]] = []
    for node in _listed(route):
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
    return _journey(position, colour, nodes[0][0], nodes[-1][0], cost, Overlay(notes=notes))


def _graph_drawing(
    position: Position, colour: str, route: Plan | Iterable[Any] | None, graph: nx.Graph[Any]
) -> Drawing:
    if not hasattr(graph, "has_edge"):
        raise TypeError(f"graph is a networkx graph, as from kit.board_graph(position), not {quoted(graph)}.")
    if isinstance(route, Plan):
        raise ValueError("A plan has prices of its own. For those of your graph, pass route=plan.path.")
    changed = list(changed_gaps(position, colour, graph))
    if route is None:
        if not any(place in graph for place in position.path.land):
            raise ValueError("This graph's nodes are not the board's places. Pass a path of it as `route`.")
        return Drawing(position, Overlay(notes=changed))
    nodes = _listed(route)
    places = [_place(position.path, node[0] if isinstance(node, tuple) and node else node) for node in nodes]
    cost, notes, tags = along(position, colour, graph, nodes, places)
    return _journey(position, colour, places[0], places[-1], cost, Overlay(notes=changed + notes, tags=tags))


def _journey(position: Position, colour: str, start: Place, end: Place, cost: float, prices: Overlay) -> Drawing:
    total = price_words(cost)
    overlay = replace(
        prices, trails=[(start, end)], tags=[*prices.tags, Tag(end, cost_tag(total if cost else 0), "chosen")]
    )
    slots = {"origin": place_name(start), "end": place_name(end), "player": who(position, colour), "cost": total}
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
