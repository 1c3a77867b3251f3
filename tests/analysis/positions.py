"""Seeded positions: small enough for brute force, and thick with gaps, ships, wings and awkward change."""

import random
from pathlib import Path

import kit
from kit.rules.pieces import COLOURS, ITEMS, WINGS
from tests.pieces import with_random_pieces
from tests.random_play import under_random_rules

# From this seed on, the rules are random too.
VARIED = 1_000
# And from this one on, the players have random pieces of their own.
WITH_PIECES = 2_000


def seeds(count):
    return [*range(count), *range(VARIED, VARIED + count * 2 // 3), *range(WITH_PIECES, WITH_PIECES + count // 2)]


def small(seed, *, spaces=12, cards=4, tiles=3):
    chance = random.Random(seed)
    expansions = chance.choice(["none", "ships", "icarus", "both", "both"])
    ships, icarus = expansions in ("ships", "both"), expansions in ("icarus", "both")
    items = ITEMS[:4]

    def tile():
        if icarus and chance.random() < 0.15:
            return str(chance.choice(WINGS[:3]))
        return f"{chance.choice(items)}{chance.randint(1, 7)}"

    def stack():
        return "/".join(tile() for _ in range(chance.randint(1, 2)))

    path = [stack(), *("~" if chance.random() < 0.35 else stack() for _ in range(spaces - 2)), stack()]
    water = [space for space, word in enumerate(path, 1) if word == "~"]
    free = [space for space, word in enumerate(path, 1) if word != "~"]
    chance.shuffle(free)
    players = COLOURS[: chance.randint(2, 4)]
    lines = [f"expansions: {expansions}", f"players: {', '.join(players)}", f"path: {' '.join(path)}"]
    if icarus and chance.random() < 0.3:
        lines.append("house rules: wing-gaps-cost")
    for colour in players:
        places = [free.pop() if free and chance.random() < 0.3 else "atlantis" for _ in range(3)]
        places[1:] = ["mainland" if chance.random() < 0.25 else place for place in places[1:]]
        lines.append(f"{colour} figures: {', '.join(map(str, places))}")
        lines.append(f"{colour} cards: {' '.join(chance.choices(items, k=cards if colour == 'blue' else 2))}")
        lines.append(f"{colour} tiles: {' '.join(tile() for _ in range(chance.randint(1, tiles)))}")
        if water and chance.random() < 0.12:
            lines.append(f"{colour} bridge: {chance.choice(water)}")
        if water and ships and chance.random() < 0.6:
            lines.append(f"{colour} ship: {chance.choice(water)}")
    position = kit.parse("\n".join(lines)).position
    if seed >= WITH_PIECES:
        return with_random_pieces(position, chance)
    return under_random_rules(position, chance) if seed >= VARIED else position


def recorded(name="4p-icarus-ships"):
    return kit.load(Path(__file__).parent.parent / "cases" / "games" / f"{name}.atlantis")
