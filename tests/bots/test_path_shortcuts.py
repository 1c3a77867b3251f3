"""What a path carries over to the next, for speed, must be what that path would work out for itself."""

import random

from kit.rules.path import MAINLAND, Path
from kit.rules.pieces import ITEMS, SET_A, UNKNOWN_TILE, WINGS


def test_a_changed_path_is_like_a_fresh_one():
    rng = random.Random(1)

    def stack():
        return tuple(rng.choices([*SET_A[::4], *WINGS, UNKNOWN_TILE], k=rng.choice([0, 0, 1, 2, 3])))

    for length in range(1, 14):
        path = Path(tuple(stack() for _ in range(length)))
        for _ in range(40):
            path = path.with_stack(rng.randint(1, length), stack())
            for changed in (path, path.seen_from_above()):
                fresh = Path(changed.stacks)
                assert (changed.land, changed.gaps) == (fresh.land, fresh.gaps)
                for origin in range(length + 1):
                    assert changed.gap_at(origin) == next((gap for gap in fresh.gaps if gap.holds(origin)), None)
                    for item in ITEMS:
                        ahead = [space for space in fresh.land if space > origin and item in fresh.top(space).items]
                        assert changed.next_showing(item, origin) == (ahead[0] if ahead else MAINLAND)
