"""The diagram of a journey: its cheapest route, the ties and the next best, and a sentence that says why."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Final

from kit.graphs.building import LAND
from kit.graphs.choices import Choice, Force, Route, Step
from kit.graphs.options import Ways, cost_of, key_of, spendable
from kit.graphs.plans import Leg, Plan
from kit.rules.names import piece_name
from kit.rules.path import Place
from kit.telling.graphs.diagram import Diagram, Edge, Entry, Look, Tone
from kit.telling.phrases import pieces_name
from kit.telling.plans import option_name, plan_heading
from kit.words.grammar import listed, sentences
from kit.words.messages import say, say_n

# As many as a bridge, one other piece and two wings make.
MOST_LAYERS: Final = 12

# The shore before a gap, and the key of an edge over it.
WayAt = tuple[Place, str]


def ways_along(plan: Plan) -> dict[WayAt, Ways]:
    return {(leg.gap.first - 1, key_of(ways)): ways for leg in plan.gaps for ways in (leg.chosen, *leg.others)}


def bare_diagram(choice: Choice, tones: Mapping[Step, Tone]) -> Diagram:
    """The layered graph in a player's words, with an edge for each of `choice.steps`."""
    plan, ways = choice.plan, ways_along(choice.plan)
    edges = []
    for step in choice.steps:
        near, far, key = step
        if key == LAND:
            edges.append(Edge(near, far, "", "0", tones.get(step, "plain"), is_land=True))
        else:
            way = ways[near[0], key]
            edges.append(Edge(near, far, option_name(way), str(cost_of(way)), tones.get(step, "plain")))
    seat = plan.position.player(plan.player)
    figures = [(seat.place_of(letter), letter) for letter in plan.figures if len(plan.figures) > 1]
    return Diagram(list(choice.graph), edges, figures=figures)


def choice_diagram(choice: Choice, forces: Sequence[Force] | None = None, differing: Collection[WayAt] = ()) -> Diagram:
    """With `forces`, even none, its edges can be tapped. The `differing` ways are not in a picture beside this one."""
    rival = choice.forced(forces) if forces else choice.next_best
    tones: dict[Step, Tone] = dict.fromkeys(() if forces else choice.tied, "tie")
    tones |= dict.fromkeys(rival, "rival")
    tones |= dict.fromkeys(choice.best, "best")
    more = choice.cost_of(rival) - choice.plan.cost
    tagged = next((step for step in rival if step not in (choice.best if forces else choice.tied)), None)
    with_a_choice = {leg.gap.first - 1 for leg in choice.plan.gaps if leg.others}
    diagram, edges = bare_diagram(choice, tones), []
    for step, edge in zip(choice.steps, diagram.edges, strict=True):
        (shore, layer), _, key = step
        is_forced = any(force.shore == shore for force in forces or ()) and step in rival
        differs, tag = is_forced or (shore, key) in differing, f"+{more}" if step == tagged else ""
        edge = edge._replace(differs=differs, tag=tag)
        if forces is not None and shore in with_a_choice:
            edge = edge._replace(actions=(f"force {shore} {key}", " ".join([f"force {shore} {key} from", *layer])))
        edges.append(edge)
    looks: dict[Hashable, Look] = {state: "rival" for step in rival for state in step[:2]}
    looks |= dict.fromkeys((choice.source, *(step[1] for step in choice.best)), "best")
    labels: dict[Hashable, str] = {state: str(choice.cost_to(state)) for state in choice.graph}
    legend = _legend(choice, rival, is_forced=bool(forces))
    usual = [_legend(choice, choice.next_best, is_forced=False)]
    diagram = replace(diagram, edges=edges, looks=looks, labels=labels, legend=[legend], other_legends=[usual])
    return _thinned(diagram, choice, rival)


def _legend(choice: Choice, rival: Route, *, is_forced: bool) -> list[Entry]:
    cost, ties, other = choice.plan.cost, choice.cheapest_routes - 1, choice.cost_of(rival)
    entries = [Entry("edge", say("cheapest: {cost}", cost=cost), "best")]
    if is_forced:
        entries.append(Entry("edge", say("forced: {cost} (+{more})", cost=other, more=other - cost), "rival"))
    if ties and not is_forced:
        entries.append(Entry("edge", say_n("{n:,} tie", "{n:,} ties", ties), "tie"))
    if rival and not is_forced:
        entries.append(Entry("edge", say("next best: {cost} (+{more})", cost=other, more=other - cost), "rival"))
    if any(near[1] != far[1] for near, far, _ in choice.steps):
        entries.append(Entry("spending", say("spends a piece")))
    return [*entries, Entry("node", say("least cost so far"), label="0")]


def _thinned(diagram: Diagram, choice: Choice, rival: Route) -> Diagram:
    """Of too many layers, those stay that the cheapest route and its rival pass through, and then those of ties."""
    layers = {layer for _, layer in choice.graph}
    if len(layers) <= MOST_LAYERS:
        return diagram
    kept = {state[1] for step in (*choice.best, *rival) for state in step[:2]}
    for near, far, _ in filter(choice.tied.__contains__, choice.steps):
        if near[1] in kept and len(kept) < MOST_LAYERS:
            kept.add(far[1])
    nodes = {state for state in choice.graph if state[1] in kept}
    note = say("Of {layers:,} layers, the {shown} that matter most are shown.", layers=len(layers), shown=len(kept))
    return replace(
        diagram,
        nodes=[node for node in diagram.nodes if node in nodes],
        edges=[edge for edge in diagram.edges if edge.near in nodes and edge.far in nodes],
        unseen=[edge for edge in diagram.edges if edge.near not in nodes or edge.far not in nodes],
        legend=[*diagram.legend, [Entry("none", note)]],
    )


def heading(plan: Plan) -> tuple[str, str]:
    """What the route costs and, if pieces that it may not spend would make it cheaper, by how much."""
    freest = plan if plan.allowed == spendable(plan.position, "all", plan.player) else plan.spending("all")
    if freest.cost == plan.cost:
        return plan_heading(plan), ""
    return plan_heading(plan), say(
        "Spending {pieces}, it would cost {cost}.", pieces=pieces_name(freest.spent), cost=freest.cost
    )


def why(choice: Choice, forces: Sequence[Force] = ()) -> str:
    """Why the cheapest route beats the next best, or what the forced one costs."""
    plan = choice.plan
    if forces:
        forced = choice.plan_of(choice.forced(forces))
        ways = _taken([leg for leg in forced.gaps if any(force.shore == leg.gap.first - 1 for force in forces)])
        slots = {"ways": ways, "cost": forced.cost, "more": forced.cost - plan.cost}
        if forced.cost == plan.cost:
            return say("With {ways}, the route still costs {cost}.", **slots)
        return say("With {ways}, the route costs {cost}, which is {more} more.", **slots)
    if not plan.gaps:
        return say("There is no gap on the way.")
    if not choice.next_best:
        return (
            say("Every route costs the same.")
            if choice.cheapest_routes > 1
            else say("Each gap has only one way over it.")
        )
    other = choice.plan_of(choice.next_best)
    pairs = [pair for pair in zip(plan.gaps, other.gaps, strict=True) if pair[0].way != pair[1].way]
    return _difference(pairs, other.cost - plan.cost)


def _difference(pairs: Sequence[tuple[Leg, Leg]], more: int) -> str:
    """For the legs in which the cheapest route and the next best differ."""
    (ours, theirs), *others = sorted(pairs, key=lambda pair: pair[0].cost - pair[1].cost)
    slots: dict[str, object] = {"more": more, "here": ours.gap}
    if not others:
        slots |= {"ours": option_name(ours.chosen), "less": ours.cost}
        slots |= {"theirs": option_name(theirs.chosen), "cost": theirs.cost}
        return say(
            "This route wins by {more}: at gap {here}, “{ours}” costs {less} and “{theirs}” costs {cost}.", **slots
        )
    kept, moved = others[0]
    spent = list((Counter(ours.spends) - Counter(theirs.spends)).elements())
    is_moved = sorted(ours.spends + kept.spends) == sorted(theirs.spends + moved.spends)
    if len(others) == len(spent) == 1 and is_moved and len(ours.spends) > len(theirs.spends) and kept.cost > moved.cost:
        slots |= {"piece": piece_name(spent[0]), "there": kept.gap}
        slots |= {"saves": theirs.cost - ours.cost, "less": kept.cost - moved.cost}
        return say(
            "This route wins by {more}: the {piece} saves {saves} at gap {here}, and would save only {less} at gap "
            "{there}.",
            **slots,
        )
    slots |= {"ours": _taken([pair[0] for pair in pairs]), "theirs": _taken([pair[1] for pair in pairs])}
    return say("This route wins by {more}: it takes {ours}, where the next best takes {theirs}.", **slots)


def _taken(legs: Sequence[Leg]) -> str:
    return listed(
        say("“{way}” ({cost}) at gap {spaces}", way=option_name(leg.chosen), cost=leg.cost, spaces=leg.gap)
        for leg in legs
    )


def captioned(choice: Choice) -> Diagram:
    """With its heading and its sentence in the picture."""
    title, freer = heading(choice.plan)
    return replace(choice_diagram(choice), heading=title, captions=[sentences(why(choice), freer)])
