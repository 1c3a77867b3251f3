"""The rules that each of the lab's switches leads to.

`dropped` holds the options of expansions that are switched off, which come back with their expansion.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Final

from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.settings import HOUSE_RULES, Rules
from kit.words.messages import mark

Options = Mapping[str, Any]

# Those that are chosen as a number: the label, and the most.
NUMBERS: Final = {
    "width_toll": (mark("Each extra water adds"), 7),
    "bridges_each": (mark("Bridges each"), 2),
    "ships_each": (mark("Ships each"), 2),
    "wing_points": (mark("An unused wing scores"), 7),
}
# The options that mean nothing without their expansion.
OPTIONS_OF: Final = {
    "ships": ("fares", "fare_divisor", "ships_each", "without_ship"),
    "icarus": ("house_rules", "wing_points", "wing_pairs"),
}


def _options_of(expansions: Iterable[str], options: Options) -> dict[str, Any]:
    return {option: options[option] for name in expansions for option in OPTIONS_OF[name] if option in options}


def _needed_for(options: Iterable[str]) -> set[str]:
    return {name for name, own in OPTIONS_OF.items() if not {*own}.isdisjoint(options)}


def options_dropped(before: Rules, after: Rules, dropped: Options) -> dict[str, Any]:
    off = OPTIONS_OF.keys() - after.expansions
    return _options_of(off - {*before.expansions}, dropped) | _options_of(off & {*before.expansions}, before.settings())


def with_expansions(rules: Rules, names: Iterable[str], dropped: Options) -> Rules:
    added = {*names} - {*rules.expansions}
    rules = rules.replace(expansions=(*rules.expansions, *added))
    with suppress(ValueError):  # A table of fares may be too short for tolls that have risen since.
        rules = rules.replace(**_options_of(added, dropped))
    return rules


def with_options(rules: Rules, options: Options, dropped: Options) -> Rules:
    """Choosing an expansion's option switches the expansion on."""
    return with_expansions(rules, _needed_for(options), dropped).replace(**options)


def with_switched(rules: Rules, name: str, dropped: Options) -> Rules:
    """An expansion or a house rule, on or off."""
    if name in HOUSE_RULES:
        on = with_expansions(rules, _needed_for(["house_rules"]), dropped)
        houses = {*on.house_rules} - {name} if name in rules.house_rules else {*on.house_rules, name}
        return on.replace(house_rules=houses)
    if name not in rules.expansions:
        return with_expansions(rules, [name], dropped)
    usual = {option: getattr(Rules(), option) for option in OPTIONS_OF[name]}
    return rules.replace(expansions={*rules.expansions} - {name}, **usual)


def with_piece_in_play(rules: Rules, piece: str, dropped: Options) -> Rules:
    """A published piece brings its expansion, and each player has at least one."""
    if piece not in PUBLISHED_OPTIONS:
        return rules
    each = PUBLISHED_OPTIONS[piece][0]
    rules = with_expansions(rules, _needed_for([each]), dropped)
    return rules.replace(**{each: max(1, getattr(rules, each))})


def carried_over(published: Rules, changed: Rules, table: Rules) -> Rules:
    """Another table's rules, with the changes made so far. Where it has a variant of its own, that wins."""
    changes = {name: value for name, value in changed.settings().items() if name != "expansions"}
    added = {*changed.expansions} - {*published.expansions} | _needed_for(changes) & {*changed.expansions}
    removed = {*published.expansions} - {*changed.expansions} - _needed_for(table.settings())
    own = table.settings()
    if own.keys() & {"fares", "fare_divisor"}:
        own |= {"fares": table.fares, "fare_divisor": table.fare_divisor}
    pieces = [*table.pieces, *(piece for piece in changed.pieces if piece.name not in table.piece_names)]
    return table.replace(**changes | own | {"expansions": {*table.expansions} - removed | added, "pieces": pieces})
