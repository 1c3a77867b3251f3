"""How some rules differ from the published ones, in a few words each, for a picture or a heading."""

from collections.abc import Iterator

from kit.rules.settings import Rules
from kit.words.grammar import counted, listed

_TOLLS = {"higher": "the toll is the higher shore", "sum": "the toll is the sum of the shores"}
_HOUSE_RULES = {"wing-gaps-cost": "a wing counts as the other shore", "no-final-flights": "no flights at the end"}


def differences(rules: Rules) -> tuple[str, ...]:
    """Empty if `rules.is_published`. What changes a price comes first.

    >>> differences(Rules(expansions="ships", tolls=max, ships_each=2))
    ('the toll is the higher shore', 'two ships each')
    """
    return () if rules.is_published else tuple(_phrases(rules))


def _phrases(rules: Rules) -> Iterator[str]:
    changed = rules.settings()
    if "tolls" in changed:
        yield _TOLLS[rules.tolls] if isinstance(rules.tolls, str) else "tolls come from a table"
    if "width_toll" in changed:
        yield f"each extra water space adds {rules.width_toll}"
    if "fares" in changed:
        yield "fares are rounded up" if isinstance(rules.fares, str) else "fares come from a table"
    if "fare_divisor" in changed:
        yield (
            "the fare is the whole toll" if rules.fare_divisor == 1 else f"the fare is the toll ÷ {rules.fare_divisor}"
        )
    yield from (_HOUSE_RULES[name] for name in rules.house_rules)
    if "bridges_each" in changed:
        yield "two bridges each" if rules.bridges_each else "no bridges"
    if "ships_each" in changed:
        yield "two ships each" if rules.ships_each else "no ships"
    if "without_bridge" in changed:
        yield f"no bridge for {listed(map(str.capitalize, rules.without_bridge))}"
    if "without_ship" in changed:
        yield f"no ship for {listed(map(str.capitalize, rules.without_ship))}"
    if "wing_points" in changed:
        yield f"a wing scores {rules.wing_points}"
    if "wing_pairs" in changed:
        yield "other wing pairs"
    if "layout" in changed:
        yield f"another layout, of {len(rules.layout)} spaces"
    if "hands" in changed:
        yield f"starting hands of {listed(rules.hands)}"
    if "draws" in changed:
        yield f"draws of {listed(rules.draws)}"
    if "pass_draw" in changed:
        yield f"a pass draws {counted(rules.pass_draw, 'card')}"
