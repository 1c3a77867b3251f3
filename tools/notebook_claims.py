"""The numbers in a notebook's prose, each tied to the code by a comment that readers do not see.

    costs 4<!-- plan.cost -->          the number is that expression's value, rounded as it is written
    wins 27%<!-- share -->             the same, for a share of 1
    `A ring`<!-- best.move -->         the words are that value
    <!-- holds: tolls.idxmax() < 5 --> a claim made in words: the expression must be true
    <!-- given: 17, 50 -->             numbers in this cell that no code produces, such as a rule or a space's name

An expression is evaluated where its cell stands, so `_` is the last result shown.
"""

import re

_NUMBER = r"(?<![\w.])[−+]?\d+(?:,\d{3})*(?:\.\d+)?%?"
_CLAIM = re.compile(rf"(?:({_NUMBER})|`([^`\n]+)`)<!--((?!\s*(?:given|holds):).*?)-->|<!--\s*holds:(.*?)-->", re.S)
_GIVEN = re.compile(r"<!--\s*given:(.*?)-->", re.S)
# Code, a link's address, and the number of an item or an exercise.
_NO_CLAIM = re.compile(r"```.*?```|`[^`\n]*`|\]\([^)]*\)|^[#\s]*\d+\. |Exercise \d+", re.S | re.M)


def expressions(prose: str) -> list[str]:
    return [(quoted or held).strip() for _, _, quoted, held in _CLAIM.findall(prose)]


def _rounds_to(value: object, written: str) -> bool:
    digits = written.replace("−", "-").replace(",", "").removesuffix("%")
    scale, places = 100 if written.endswith("%") else 1, len(digits.partition(".")[2])
    return isinstance(value, int | float) and abs(value * scale - float(digits)) <= 0.5 / 10**places + 1e-9


def faults(prose: str, values: dict[str, object]) -> list[str]:
    """What is wrong with a cell's prose, given the value of each of its expressions."""
    found = []
    for (number, words, _, _), expression in zip(_CLAIM.findall(prose), expressions(prose), strict=True):
        value = values.get(expression)
        if not (_rounds_to(value, number) if number else value == words if words else value is True):
            found.append(f"The text says {number or words or 'that it holds'}, but {expression} is {value!r}.")
    given = re.findall(_NUMBER, " ".join(_GIVEN.findall(prose)))
    rest = _NO_CLAIM.sub(" ", _GIVEN.sub(" ", _CLAIM.sub(" ", prose)))
    if "<!--" in rest:
        found.append(f"A comment follows no number: {rest[rest.index('<!--') :][:60]}")
    return found + [f"Nothing says where {each} comes from." for each in re.findall(_NUMBER, rest) if each not in given]
