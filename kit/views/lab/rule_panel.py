"""The switches and menus for the rules."""

from collections.abc import Mapping
from typing import Final

from kit.notation.shown import shown_words
from kit.notation.vocabulary import read_number
from kit.rules.gap_pieces import MOST_KINDS
from kit.rules.names import colour_name, expansion_name
from kit.rules.position import Player
from kit.rules.settings import HOUSE_RULES, WING_PAIRS, Rules
from kit.telling.holdings import piece_chip
from kit.telling.markup import Markup, html
from kit.views.controls import box, button, field, select
from kit.views.lab.rule_options import NUMBERS, OPTIONS_OF
from kit.words.arguments import one_of
from kit.words.messages import mark, say

# A table or divisor that came with the user's own position.
_OWN: Final = "own"
_WINGS_OFFERED: Final = range(8)
_TOLLS: Final = {"lower": mark("the lower shore"), "higher": mark("the higher shore"), "sum": mark("both shores' sum")}
_FARES: Final = {
    "half-down 2": mark("half, rounded down"),
    "half-up 2": mark("half, rounded up"),
    "half-down 3": mark("a third"),
    "half-down 1": mark("the whole toll"),
}
_HOUSE_RULES: Final = {
    "wing-gaps-cost": mark("A gap beside a wing costs"),
    "no-final-flights": mark("No flights at the end"),
}


def options_chosen(option: str, value: str) -> dict[str, object]:
    """The options of Rules that a value of one of the menus stands for."""
    if value == _OWN:
        return {}
    if option == "fares":
        fares, divisor = one_of(value, "a fare", _FARES).split()
        return {"fares": fares, "fare_divisor": int(divisor)}
    if option == "wing_pairs":
        return {option: value.strip() or WING_PAIRS}
    return {option: read_number(value, say(NUMBERS[option][0])) if option in NUMBERS else value}


def labelled(label: str, control: Markup, *, is_changed: bool = False) -> Markup:
    return html('<label class="{}"><span>{}</span>{}</label>', "ak-lab-changed" if is_changed else "", label, control)


def _choice(option: str, label: str, choices: Mapping[str, str], chosen: str, published: str) -> Markup:
    if chosen not in choices:
        choices, chosen = {**choices, _OWN: mark("your own", "a rule")}, _OWN
    menu = select(f"option {option}", {value: say(words) for value, words in choices.items()}, chosen, label)
    return labelled(label, menu, is_changed=chosen != published)


def _number(rules: Rules, option: str) -> Markup:
    label, most = NUMBERS[option]
    choices = {str(number): str(number) for number in range(most + 1)}
    return _choice(option, say(label), choices, str(getattr(rules, option)), str(getattr(Rules(), option)))


def _switch(label: str, name: str, is_on: bool) -> Markup:
    return button(f"{'☑' if is_on else '☐'} {label}", f"switch {name}", pressed=is_on)


def rule_panel(rules: Rules, crosser: Player, typed_pairs: str | None) -> Markup:
    """`typed_pairs` is what was typed for the wings' pairs and refused."""
    pairs = shown_words(" ".join(map("+".join, rules.wing_pairs))) if typed_pairs is None else typed_pairs
    held, wings_held = len(crosser.wings), say("Wings that {player} holds", player=colour_name(crosser.colour))
    wings = select(
        "wings_held", {str(each): str(each) for each in sorted({*_WINGS_OFFERED, held})}, str(held), wings_held
    )
    base = [
        _choice("tolls", say("A toll is"), _TOLLS, str(rules.tolls), "lower"),
        _number(rules, "width_toll"),
        _number(rules, "bridges_each"),
    ]
    controls = {
        "fares": [_choice("fares", say("A fare is"), _FARES, f"{rules.fares} {rules.fare_divisor}", "half-down 2")],
        "house_rules": [_switch(say(_HOUSE_RULES[name]), name, name in rules.house_rules) for name in HOUSE_RULES],
        "wing_pairs": [
            labelled(
                say("Wing pairs"),
                field("option wing_pairs", pairs, say("The seven wings in your box")),
                is_changed=rules.wing_pairs != WING_PAIRS,
            ),
            labelled(wings_held, wings),
        ],
        **{option: [_number(rules, option)] for option in NUMBERS},
    }
    expansions = [
        [_switch(expansion_name(name), name, name in rules.expansions)]
        + [control for option in options for control in controls.get(option, [])]
        for name, options in OPTIONS_OF.items()
    ]
    own = [
        button(
            piece_chip(piece.name, crosser.colour) + html(" {}", piece.name),
            f"edit_piece {piece.name}",
            title=say("Change this piece"),
        )
        for piece in rules.pieces
    ]
    if len(own) < MOST_KINDS:
        own.insert(0, button(f"+ {say('Add a piece')}", "add_piece"))
    return box("ak-lab-rules", box("ak-lab-own", *own), *(box("", *group) for group in (base, *expansions)))
