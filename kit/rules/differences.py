"""How some rules differ from the published ones, in a few words each, for a picture or a heading."""

from collections.abc import Iterator

from kit.rules.names import colour_name, n_cards, n_pieces
from kit.rules.settings import Rules
from kit.words.grammar import listed
from kit.words.messages import mark, say

_TOLLS = {"higher": mark("the toll is the higher shore"), "sum": mark("the toll is the sum of the shores")}
_HOUSE_RULES = {
    "wing-gaps-cost": mark("a wing counts as the other shore"),
    "no-final-flights": mark("no flights at the end"),
}


def differences(rules: Rules) -> tuple[str, ...]:
    """Empty if `rules.is_published`. What changes a price comes first.

    >>> differences(Rules(expansions="ships", tolls=max, ships_each=2))
    ('the toll is the higher shore', 'two ships each')
    """
    return () if rules.is_published else tuple(_phrases(rules))


def _phrases(rules: Rules) -> Iterator[str]:
    changed = rules.settings()
    if "tolls" in changed:
        yield say(_TOLLS[rules.tolls]) if isinstance(rules.tolls, str) else say("tolls come from a table")
    if "width_toll" in changed:
        yield say("each extra water space adds {n}", n=rules.width_toll)
    if "fares" in changed:
        yield say("fares are rounded up") if isinstance(rules.fares, str) else say("fares come from a table")
    if "fare_divisor" in changed:
        yield (
            say("the fare is the whole toll")
            if rules.fare_divisor == 1
            else say("the fare is the toll ÷ {n}", n=rules.fare_divisor)
        )
    for piece in rules.pieces:
        yield say("{pieces} each", pieces=n_pieces(piece.each, piece.name))
    yield from (say(_HOUSE_RULES[name]) for name in rules.house_rules)
    if "bridges_each" in changed:
        yield say("two bridges each") if rules.bridges_each else say("no bridges")
    if "ships_each" in changed:
        yield say("two ships each") if rules.ships_each else say("no ships")
    if "without_bridge" in changed:
        yield say("no bridge for {players}", players=listed(map(colour_name, rules.without_bridge)))
    if "without_ship" in changed:
        yield say("no ship for {players}", players=listed(map(colour_name, rules.without_ship)))
    if "wing_points" in changed:
        yield say("a wing scores {n}", n=rules.wing_points)
    if "wing_pairs" in changed:
        yield say("other wing pairs")
    if "layout" in changed:
        yield say("another layout, of {n} spaces", n=len(rules.layout))
    if "hands" in changed:
        yield say("starting hands of {counts}", counts=listed(rules.hands))
    if "draws" in changed:
        yield say("draws of {counts}", counts=listed(rules.draws))
    if "pass_draw" in changed:
        yield say("a pass draws {cards}", cards=n_cards(rules.pass_draw))
