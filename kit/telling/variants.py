"""What sentences and pictures say about prices, and about rules that are not the published ones."""

import textwrap

from kit.rules.differences import differences
from kit.rules.path import Gap
from kit.rules.settings import Rules
from kit.telling.artwork import plate, words_at
from kit.telling.markup import Markup, joined
from kit.words.grammar import sentences
from kit.words.languages import words_cache
from kit.words.messages import mark, say

_SIZE = 14
_LINE = 19
_LETTER_WIDTH = 7.6
_TOLL_RULES = {
    "lower": mark("A gap's toll is the lower of the two top tiles on its shores."),
    "higher": mark("Here a gap's toll is the higher of the two top tiles on its shores."),
    "sum": mark("Here a gap's toll is the sum of the two top tiles on its shores."),
    "": mark("Here a gap's toll comes from a table, by the top tiles on its near and its far shore."),
}
_SHORES = {
    "lower": mark("The lower of {near} and {far} is {toll}."),
    "higher": mark("The higher of {near} and {far} is {toll}."),
    "sum": mark("The sum of {near} and {far} is {toll}."),
    "": mark("From a {near} to a {far}, the table of tolls gives {toll}."),
}


def rules_note(rules: Rules) -> str:
    """One sentence, or "" under the published rules."""
    return (
        "" if rules.is_published else say("Not the published rules: {changes}.", changes="; ".join(differences(rules)))
    )


@words_cache(32)
def rules_banner(rules: Rules, width: float) -> tuple[Markup, int]:
    """`rules_note` as a strip of SVG that wide, and its height, which is 0 if there is nothing to say."""
    lines = textwrap.wrap(rules_note(rules), int((width - 36) / _LETTER_WIDTH))
    if not lines:
        return joined([]), 0
    height = len(lines) * _LINE + 10
    words = (words_at(line, 18, 5 + (row + 0.5) * _LINE, _SIZE) for row, line in enumerate(lines))
    return joined([plate(width / 2, height / 2, width - 16, height, 8, "#fff3c4"), *words]), height + 8


def toll_rule(rules: Rules) -> str:
    """How a toll is found."""
    width = say("Each water space after its first adds {extra}.", extra=rules.width_toll) if rules.width_toll else ""
    return sentences(say(_TOLL_RULES[_toll_name(rules)]), width)


def toll_workings(rules: Rules, gap: Gap) -> str:
    """How this gap's toll comes about, in a sentence for each step."""
    near, far = gap.before.value, gap.after.value
    shores, told = rules.toll(gap.before, gap.after), []
    if gap.before.is_wing or gap.after.is_wing:
        if "wing-gaps-cost" in rules.house_rules and near + far:
            near = far = near + far
            told.append(say("By the house rule, a wing counts as the other shore."))
        else:
            told.append(say("A wing counts as 0."))
    told.append(say(_SHORES[_toll_name(rules)], near=near, far=far, toll=shores))
    if extra := rules.width_toll * (gap.width - 1):
        told.append(say("A width of {width} adds {extra}.", width=gap.width, extra=extra))
    if shores + extra > (toll := rules.toll(gap.before, gap.after, gap.width)):
        told.append(say("No toll is above {toll}.", toll=toll))
    return sentences(*told)


def fare_workings(rules: Rules, toll: int) -> str:
    """How the fare for this toll comes about."""
    if not isinstance(rules.fares, str):
        return say("For a toll of {toll}, the table of fares gives {fare}.", toll=toll, fare=rules.fare(toll))
    if rules.fares == "half-up":
        return say("A fare is half the toll of {toll}, rounded up.", toll=toll)
    if rules.fare_divisor == 2:
        return say("A fare is half the toll of {toll}, rounded down and at least 1.", toll=toll)
    slots = {"toll": toll, "divisor": rules.fare_divisor}
    return say("A fare is the toll of {toll} divided by {divisor}, rounded down and at least 1.", **slots)


def _toll_name(rules: Rules) -> str:
    return rules.tolls if isinstance(rules.tolls, str) else ""
