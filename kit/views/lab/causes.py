"""Why the price moved. The changes are made one after another, and the crossing is priced again after each."""

from collections.abc import Iterator
from functools import reduce
from typing import Final, NamedTuple

from kit.rules.differences import differences
from kit.rules.names import expansion_name, piece_name
from kit.rules.piles import missing
from kit.rules.position import IN_HAND, Player, Position
from kit.rules.settings import EXPANSIONS, Rules
from kit.telling.phrases import the_tile
from kit.views.lab.aside import fitted
from kit.views.lab.experiment import Crossing, Experiment
from kit.words.grammar import listed
from kit.words.languages import words_cache
from kit.words.messages import say, say_n

_MOST_NAMED: Final = 3
# The options whose entries each make a step.
_LISTS: Final = ("expansions", "house_rules", "pieces")

# A change in words, and the table once it and all before it are made.
Step = tuple[str, Position]


class Cause(NamedTuple):
    words: str
    points: int

    def __str__(self) -> str:
        return f"{self.words} ({'−' if self.points < 0 else '+'}{abs(self.points)})"


def steps(published: Position, changed: Position, colour: str) -> Iterator[Step]:
    """From one table to the other, as far as that player's prices go: the rules, the path, and then the pieces."""
    table = published
    for words, rules in _rule_steps(published.rules, changed.rules):
        table = fitted(published, rules)
        yield words, table
    for space in range(1, len(changed.path) + 1):
        if (top := changed.path.top(space)) != table.path.top(space):
            table = table.replace(path=table.path.with_stack(space, changed.path.stack(space)))
            yield (
                say("{tile} on space {space}", tile=the_tile(top), space=space)
                if top
                else say("water on space {space}", space=space),
                table,
            )
    for seat in changed.seats:
        for piece in changed.rules.piece_names:
            if (before := table.player(seat.colour)).berths(piece) != seat.berths(piece):
                table = table.with_player(before.with_berths(piece, seat.berths(piece)))
                yield _piece_change(before, seat, piece), table
    before, seat = table.player(colour), changed.player(colour)
    if len(before.wings) != len(seat.wings):
        words = say(
            "{player}'s wings going from {before} to {after}",
            player=seat.label,
            before=len(before.wings),
            after=len(seat.wings),
        )
        yield words, table.with_player(before.replace(tiles=seat.tiles))


def _rule_steps(rules: Rules, target: Rules) -> Iterator[tuple[str, Rules]]:
    for name in EXPANSIONS:
        if (is_on := name in target.expansions) != (name in rules.expansions):
            rules = rules.replace(expansions={*rules.expansions} ^ {name})
            yield (
                say(
                    "playing with {expansion}" if is_on else "playing without {expansion}",
                    expansion=expansion_name(name),
                ),
                rules,
            )
    options = {name: value for name, value in target.settings().items() if name not in _LISTS}
    houses = [("house_rules", target.house_rules[: index + 1]) for index in range(len(target.house_rules))]
    # A table of fares must reach the highest toll, so it comes after all that sets tolls.
    for name, value in [*houses, *sorted(options.items(), key=lambda option: option[0] == "fares")]:
        before, rules = differences(rules), rules.replace(**{name: value})
        yield say("the rule “{rule}”", rule=listed(each for each in differences(rules) if each not in before)), rules
    for piece in target.pieces:
        rules = rules.replace(pieces=(*rules.pieces, piece))
        yield say("playing with the {piece}", piece=piece_name(piece.name)), rules


def _piece_change(before: Player, after: Player, piece: str) -> str:
    had, has = ([berth for berth in seat.berths(piece) if isinstance(berth, int)] for seat in (before, after))
    left, came = missing(has, had), missing(had, has)
    if left and came:
        return say(
            "moving {player}'s {piece} from {origin} to {space}",
            player=after.label,
            piece=piece_name(piece),
            origin=listed(left),
            space=listed(came),
        )
    if came:
        return say(
            "putting {player}'s {piece} at {space}", player=after.label, piece=piece_name(piece), space=listed(came)
        )
    if left:
        return say(
            "taking {player}'s {piece} from {origin}", player=after.label, piece=piece_name(piece), origin=listed(left)
        )
    more = after.berths(piece).count(IN_HAND) > before.berths(piece).count(IN_HAND)
    return (
        say("giving {player} a {piece}", player=after.label, piece=piece_name(piece))
        if more
        else say("taking a {piece} from {player}'s hand", piece=piece_name(piece), player=after.label)
    )


def causes(published: Position, changed: Position, crossing: Crossing) -> list[Cause]:
    """The changes that move the price, in the order made. Their points add up to the whole difference."""
    found, price = [], crossing.plan(published).cost
    for words, table in steps(published, changed, crossing.colour):
        before, price = price, crossing.plan(table).cost
        if price != before:
            found.append(Cause(words, price - before))
    return found


@words_cache(16)
def why(experiment: Experiment) -> str:
    """One sentence."""
    old, new = (plan.cost for plan in experiment.plans)
    if experiment.changed == experiment.published:
        return say("The price is {old} on both: change a rule, or choose a space on the changed board.", old=old)
    found = causes(experiment.published, experiment.changed, experiment.crossing)
    if not found:
        return _unmoved(experiment, old)
    if len(found) > _MOST_NAMED + 1:
        rest = found[_MOST_NAMED:]
        found[_MOST_NAMED:] = [
            Cause(say_n("{n} more change", "{n} more changes", len(rest)), sum(cause.points for cause in rest))
        ]
    reasons = reduce(lambda first, last: say("{first}, then {last}", first=first, last=last), map(str, found))
    if new == old:
        return say("The price stays at {old}, because the changes cancel out: {reasons}.", old=old, reasons=reasons)
    if new > old:
        return say("The price rises from {old} to {new} because of {reasons}.", old=old, new=new, reasons=reasons)
    return say("The price falls from {old} to {new} because of {reasons}.", old=old, new=new, reasons=reasons)


def _unmoved(experiment: Experiment, price: int) -> str:
    spending = experiment.crossing._replace(spend=("all",))
    old, new = (spending.plan(table).cost for table in (experiment.published, experiment.changed))
    if old != new:
        return say(
            "The price stays at {price}, but if every piece may be spent it goes from {old} to {new}.",
            price=price,
            old=old,
            new=new,
        )
    return say("The price stays at {price}: these changes do not move what this crossing costs.", price=price)
