"""Learners for a guided game: every turn that one may play, and ways of choosing among them."""

from kit.analysis.drafts import drafts
from kit.games.node import Node
from kit.lessons.guided.scenes import LEARNER
from kit.rules.actions import Advance, Buy, Pass, Put
from kit.rules.pieces import FIGURES
from kit.rules.turns import play_turn


def after(node, turn, seed):
    outcome = play_turn(node.position, turn, seed, node.drawn)
    return Node(outcome.position, node, outcome.events, outcome.drawn)


def answered(guide, node, seed):
    while node.position.turn != LEARNER and not node.position.is_over:
        node = after(node, guide.opponents_turn(node), seed)
    return node


def purchases(position):
    tiles = () if position.bought else dict.fromkeys(position.player().tiles)
    return [(Buy(tile),) for tile in tiles if position.rules.cards_for(tile)]


def placements(position):
    return [(Put(piece, gap.first),) for piece in position.player().pieces_in_hand for gap in position.path.gaps]


def moves(position, flying):
    """Each with the place where it ends."""
    if not flying:
        found = [(move.destination, move) for move in position.moves()]
        return [(place, (Advance(move.figure, move.cards),)) for place, move in found] or [(0, (Pass(),))]
    figures = [figure for figure in FIGURES if position.player().place_of(figure) != "mainland"]
    found = [each for figure in figures for ways in drafts(position, figure, "wings").values() for each in ways]
    return [(draft.destination, draft.turn) for draft in found if not draft.refusal] or moves(position, False)


def random_turn(node, seed, rng, *, haste, spending):
    """With `haste` near 1 the learner mostly races, near -1 dawdles. `spending` is the chance of each side action."""
    for options in purchases, placements, placements:
        if rng.random() < spending and (found := options(node.position)):
            node = after(node, rng.choice(found), seed)
    position, seat = node.position, node.position.player()
    found = moves(position, bool(seat.wings) and rng.random() < spending)

    def stride(move):
        place, (action, *_) = move
        number = position.path.number
        return haste * (number(place) - number(seat.place_of(action.figure))) if place else 0

    turn = (max(found, key=stride) if rng.random() < abs(haste) else rng.choice(found))[1]
    return after(node, turn, seed)


def random_line(guide, game, rng, *, to_the_end=False):
    """The last turn of a game, or the first at which the coach has said everything."""
    style = {"haste": rng.choice([-1, -0.6, 0, 0.6, 0.9, 1]), "spending": rng.choice([0, 0.2, 0.5, 1])}
    node = game.tree.root
    while not node.position.is_over and (to_the_end or unsaid(guide, node)):
        node = answered(guide, random_turn(node, game.seed, rng, **style), game.seed)
    return node


def unsaid(guide, node):
    said = dict(guide.said(node))
    return [tip.__name__ for tip in guide.tips if tip not in said]


def every_turn(node, seed):
    """Whatever the learner can do in one turn before the move, and every move, paid for in the cheapest way."""
    position = node.position
    flights = moves(position, True) if position.player().wings else []
    for turn in dict.fromkeys(turn for _, turn in moves(position, False) + flights):
        yield after(node, turn, seed)
    for turn in purchases(position) + placements(position):
        yield from every_turn(after(node, turn, seed), seed)


def evasive_lines(guide, game, width):
    """Games that end with something unsaid. Each turn, it goes on from the lines that heard least and got furthest."""

    def promise(node):
        path, figures = node.position.path, node.position.player(LEARNER).figures
        return len(unsaid(guide, node)), sum(map(path.number, figures))

    lines = [game.tree.root]
    while lines:
        turns = {each.position: each for node in lines for each in every_turn(node, game.seed)}
        ranked = [(promise(node), node) for node in (answered(guide, each, game.seed) for each in turns.values())]
        open_lines = [node for (left, _), node in sorted(ranked, key=lambda pair: pair[0], reverse=True) if left]
        yield from (node for node in open_lines if node.position.is_over)
        lines = [node for node in open_lines if not node.position.is_over][:width]
