"""What sentences and pictures say about prices, and about rules that are not the published ones."""

import textwrap
from functools import lru_cache

from kit.rules.differences import differences
from kit.rules.path import Gap
from kit.rules.settings import Rules
from kit.telling.artwork import plate, words_at
from kit.telling.markup import Markup, joined

_SIZE = 14
_LINE = 19
_LETTER_WIDTH = 7.6
_TOLL_RULES = {
    "lower": "A gap's toll is the lower of the two top tiles on its shores.",
    "higher": "Here a gap's toll is the higher of the two top tiles on its shores.",
    "sum": "Here a gap's toll is the sum of the two top tiles on its shores.",
    "": "Here a gap's toll comes from a table, by the top tiles on its near and its far shore.",
}
_SHORES = {
    "lower": "The lower of {near} and {far} is {toll}.",
    "higher": "The higher of {near} and {far} is {toll}.",
    "sum": "The sum of {near} and {far} is {toll}.",
    "": "From a {near} to a {far}, the table of tolls gives {toll}.",
}


def rules_note(rules: Rules) -> str:
    """One sentence, or "" under the published rules."""
    return "" if rules.is_published else f"Not the published rules: {'; '.join(differences(rules))}."


@lru_cache(maxsize=32)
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
    width = f" Each water space after its first adds {rules.width_toll}." if rules.width_toll else ""
    return _TOLL_RULES[_toll_name(rules)] + width


def toll_workings(rules: Rules, gap: Gap) -> str:
    """How this gap's toll comes about, in a sentence for each step."""
    near, far = gap.before.value, gap.after.value
    shores, sentences = rules.toll(gap.before, gap.after), []
    if gap.before.is_wing or gap.after.is_wing:
        if "wing-gaps-cost" in rules.house_rules and near + far:
            near = far = near + far
            sentences.append("By the house rule, a wing counts as the other shore.")
        else:
            sentences.append("A wing counts as 0.")
    sentences.append(_SHORES[_toll_name(rules)].format(near=near, far=far, toll=shores))
    if extra := rules.width_toll * (gap.width - 1):
        sentences.append(f"A width of {gap.width} adds {extra}.")
    if shores + extra > (toll := rules.toll(gap.before, gap.after, gap.width)):
        sentences.append(f"No toll is above {toll}.")
    return " ".join(sentences)


def fare_workings(rules: Rules, toll: int) -> str:
    """How the fare for this toll comes about."""
    if not isinstance(rules.fares, str):
        return f"For a toll of {toll}, the table of fares gives {rules.fare(toll)}."
    if rules.fares == "half-up":
        return f"A fare is half the toll of {toll}, rounded up."
    if rules.fare_divisor == 2:
        return f"A fare is half the toll of {toll}, rounded down and at least 1."
    return f"A fare is the toll of {toll} divided by {rules.fare_divisor}, rounded down and at least 1."


def _toll_name(rules: Rules) -> str:
    return rules.tolls if isinstance(rules.tolls, str) else ""
