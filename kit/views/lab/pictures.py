"""One side of the lab, as a board or as a graph, with what differs from the other side picked out."""

from dataclasses import replace
from functools import lru_cache

from kit.graphs.building import board_graph
from kit.graphs.choices import choice_in
from kit.graphs.options import Ways, cost_of
from kit.graphs.plans import Plan
from kit.rules.path import Gap, Place
from kit.rules.ways import cheapest_way, ways_over
from kit.telling.board import board_svg
from kit.telling.graphs.choices import choice_diagram, ways_along
from kit.telling.graphs.svg import graph_svg
from kit.telling.markup import Markup
from kit.telling.overlay import GapNote, Overlay, Spot, Tag, Tone
from kit.telling.phrases import tile_name
from kit.telling.plans import option_label, plan_heading
from kit.telling.routes import plan_overlay
from kit.words.messages import say

# The ends of an edge, and its key.
EdgeName = tuple[Place, Place, str]


@lru_cache(maxsize=8)
def _weights(plan: Plan) -> dict[EdgeName, int]:
    """The edges of `board_graph`, and those by which the plan spends a piece."""
    graph = board_graph(plan.position, player=plan.player)
    weights = {(near, far, str(key)): edge["weight"] for near, far, key, edge in graph.edges(keys=True, data=True)}
    return weights | {(leg.gap.first - 1, leg.gap.last + 1, leg.way): leg.cost for leg in plan.gaps if leg.spends}


def changed_edges(plan: Plan, other: Plan) -> set[EdgeName]:
    """Those of this side that the other lacks, or has at another weight."""
    return {edge for edge, _ in _weights(plan).items() - _weights(other).items()}


def _crossings(plan: Plan) -> dict[range, Ways]:
    """How each gap is crossed: as the plan says, or off its route by the cheapest way."""
    position = plan.position
    ways = {gap.spaces: cheapest_way(ways_over(position, gap, plan.player)) for gap in position.path.gaps}
    options = {spaces: (way,) for spaces, way in ways.items()}
    return options | {leg.gap.spaces: leg.chosen for leg in plan.gaps}


def _changed_gaps(plan: Plan, other: Plan) -> list[Gap]:
    links = {edge[:2] for edge in changed_edges(plan, other) | changed_edges(other, plan)}
    return [gap for gap in plan.position.path.gaps if (gap.first - 1, gap.last + 1) in links]


def _overlay(plan: Plan, other: Plan, *, is_changed: bool) -> Overlay:
    overlay, path = plan_overlay(plan), plan.position.path
    tags = {tag.place: tag for tag in overlay.tags}
    rings = [Tag(space) for space in path.land if path.top(space) != other.position.path.top(space)]
    notes, heat = {note.gap: note for note in overlay.notes}, {}
    crossings, others = _crossings(plan), _crossings(other)
    for gap in _changed_gaps(plan, other):
        option = crossings[gap.spaces]
        was_land = all(map(other.position.path.top, gap.spaces))
        # A gap that has grown or split has no one price to be set beside.
        before = 0 if was_land else cost_of(others.get(gap.spaces, option))
        rise = cost_of(option) - before if is_changed else 0
        sign = f"▲{rise}" if rise > 0 else f"▼{-rise}" if rise else "≠"
        tone: Tone = "bad" if rise > 0 else "good" if rise else "chosen"
        notes[gap] = GapNote(gap, f"{option_label(option)} {sign}", tone)
        if rise:
            heat[gap] = -0.5 if rise > 0 else 0.5
    rings = [ring for ring in rings if ring.place not in tags]
    return replace(overlay, tags=[*rings, *tags.values()], notes=list(notes.values()), heat=heat)


def published_board(plan: Plan, other: Plan) -> Markup:
    return board_svg(plan.position, _overlay(plan, other, is_changed=False))


def changed_board(plan: Plan, other: Plan, cursor: int) -> Markup:
    overlay, path = _overlay(plan, other, is_changed=True), plan.position.path
    spots: dict[Place, Spot] = {}
    for space in range(1, len(path) + 1):
        top = path.top(space)
        label = (
            say("Space {space}, {tile}", space=space, tile=tile_name(top))
            if top
            else say("Space {space}, water", space=space)
        )
        spots[space] = Spot(f"space {space}", label, main=space == cursor)
    tags = {tag.place: tag for tag in overlay.tags}
    tags[cursor] = tags.get(cursor, Tag(cursor))._replace(tone="chosen")
    return board_svg(plan.position, replace(overlay, tags=list(tags.values()), place_spots=spots))


def graph(plan: Plan, other: Plan) -> Markup:
    theirs = {way: cost_of(ways) for way, ways in ways_along(other).items()}
    differing = {way for way, ways in ways_along(plan).items() if theirs.get(way) != cost_of(ways)}
    name = say("The graph. {heading}", heading=plan_heading(plan))
    return graph_svg(choice_diagram(choice_in(plan), differing=differing), name, may_scroll=True)
