"""Seeded random games that use every kind of action."""

import random
from functools import cache

import kit
from kit.analysis.drafts import drafts
from kit.notation.turn_text import write_actions
from kit.rules.dealing import under_rules
from kit.rules.path import Path
from kit.rules.pieces import ITEMS

VARIANTS = [
    {},
    {"expansions": "ships"},
    {"expansions": "icarus", "house_rules": "wing-gaps-cost"},
    {"expansions": "both"},
    {"expansions": "both", "house_rules": "no-final-flights", "fare_divisor": 3, "spaces": 30, "without_ship": "blue"},
]


def random_rules(rng, expansions=None):
    """Each variant about half the time. The tables are wild: tolls of 0, and fares above their tolls."""
    most = rng.choice([3, 9, 30])
    variants = {
        "house_rules": rng.sample(["wing-gaps-cost", "no-final-flights"], rng.randint(1, 2)),
        "tolls": rng.choice(["higher", "sum", lambda near, far: rng.randint(0, most)]),
        "width_toll": rng.choice([1, 2, 7]),
        "fares": rng.choice(["half-up", lambda toll: rng.randint(1, min(30, toll + 2))]),
        "bridges_each": rng.choice([0, 2, 2]),
        "ships_each": rng.choice([0, 2, 2, 2]),
        "wing_points": rng.randint(1, 7),
        "wing_pairs": [rng.sample(ITEMS, 2) for _ in range(7)],
    }
    chosen = {name: value for name, value in variants.items() if rng.random() < 0.55}
    return kit.Rules(expansions=expansions or rng.choice(["none", "ships", "icarus", "both", "both"]), **chosen)


def under_random_rules(position, rng):
    """The same table under random variants, with many of the pieces that they add already placed."""
    rules = random_rules(rng, position.rules.expansions or "none")
    position = under_rules(position, rules)
    water = [space for gap in position.path.gaps for space in gap.spaces]
    for seat in position.seats:
        for piece, odds in (("bridge", 0.05), ("ship", 0.2 if seat.colour == position.turn else 0.7)):
            berths = list(seat.berths(piece)[: rules.pieces_for(seat.colour, piece)])
            if water and berths[1:] == ["in hand"] and rng.random() < odds:
                berths[1] = rng.choice(water)
            position = position.with_player(position.player(seat.colour).with_berths(piece, berths))
    return position


def random_turn(position, rng):
    seat = position.player()
    sellable = [tile for tile in seat.tiles if tile.value > 1]
    if sellable and not position.bought and rng.random() < 0.15:
        return f"buy {rng.choice(sellable)}"
    if seat.pieces_in_hand and position.path.gaps and rng.random() < 0.08:
        return f"{rng.choice(seat.pieces_in_hand)} {rng.choice(rng.choice(position.path.gaps).spaces)}"
    moves = position.moves()
    if not moves:
        return "pass"
    move = rng.choice(moves)
    draft = next(each for each in drafts(position, move.figure)[move.destination] if each.route.cards == move.cards)
    for leg in draft.plan.gaps:
        if leg.others and rng.random() < 0.2:
            other = draft.with_way(leg.gap, rng.choice(leg.others)[0].key)
            draft = draft if other.refusal else other
    if rng.random() < 0.05 and draft.may_place_afterwards:
        after = draft.after_taking
        draft = draft.then_place(after.player().pieces_in_hand[0], rng.choice(after.path.gaps))
    return write_actions(draft.turn)


def random_game(seed):
    """A whole game, at its end; from seed 100 on, under random rules.

    It is shared between tests. They may step through it, but must copy it before changing it.
    """
    game, last_turn = _played(seed)
    game.go_to(last_turn)
    return game


@cache
def _played(seed):
    rng = random.Random(seed)
    rules = random_rules(rng).replace(spaces=30) if seed >= 100 else kit.Rules(**VARIANTS[seed % len(VARIANTS)])
    game = kit.new_game(2 + seed % 3, rules=rules, seed=seed)
    while not game.position.is_over:
        game.play(random_turn(game.position, rng))
    return game, game.history[-1]


def with_other_secrets(position, rng):
    """The mover's table with all that they cannot see shuffled. It uses no view, so it can test one."""
    others = [seat for seat in position.seats if seat.colour != position.turn]
    cards = [*position.deck, *(card for seat in others for card in seat.cards)]
    covered = [tile for stack in position.path.stacks for tile in stack[1:]]
    rng.shuffle(cards)
    rng.shuffle(covered)
    for seat in others:
        position = position.with_player(seat.replace(cards=tuple(sorted(cards.pop() for _ in seat.cards))))
    stacks = tuple((*stack[:1], *(covered.pop() for _ in stack[1:])) for stack in position.path.stacks)
    return position.replace(deck=tuple(sorted(cards)), path=Path(stacks))


def random_table(rng):
    """A short, wet path crowded with ships, where the choices are hardest."""
    items = ["flag", "olive", "ring"]
    tile = lambda: f"{rng.choice(items)}{rng.randint(1, 7)}"  # noqa: E731
    path = [tile()]
    for _ in range(rng.randint(2, 4)):
        path += ["~", "flag+olive" if rng.random() < 0.08 else tile(), *[tile()] * rng.randint(0, 1)]
    water = [space for space, word in enumerate(path, 1) if word == "~"]
    land = [space for space, word in enumerate(path, 1) if word != "~"]
    figures = rng.sample([*land[:3], "atlantis", "atlantis", "mainland"], 3)
    lines = [
        "expansions: both",
        "players: blue, white, black, red",
        f"path: {' '.join(path)}",
        f"blue figures: {' '.join(map(str, figures))}",
        f"blue cards: {' '.join(rng.choices(items, k=rng.randint(0, 3)))}",
        f"blue tiles: {' '.join(tile() for _ in range(rng.randint(0, 4)))} {'ring+crown ' * rng.choice([0, 0, 1, 2])}",
        *(f"{colour} ship: {rng.choice(water)}" for colour in ("white", "black", "red") if rng.random() < 0.7),
        *([f"red bridge: {rng.choice(water)}"] if rng.random() < 0.15 else []),
    ]
    return kit.parse("\n".join(lines)).position
