"""The lab's top bar, its two sides and its foot. Their actions belong to the lab."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Final

from kit.games.examples import EXAMPLES
from kit.graphs.options import spendable_kinds
from kit.graphs.plans import Plan
from kit.rules.names import expansion_name
from kit.rules.path import place_name
from kit.rules.pieces import FIGURES
from kit.telling.markup import Markup, html
from kit.telling.phrases import pieces_name, spendable_name
from kit.views.controls import NOTHING, SPACER, box, button, group, quiet, row, select
from kit.views.lab import pictures
from kit.views.lab.aside import WING_STAND_IN
from kit.views.lab.experiment import ALL_FIGURES, Experiment
from kit.views.lab.piece_form import python_for
from kit.views.lab.tables import example_table, shown_title
from kit.views.rooms import fitted
from kit.words.grammar import capital, shortened
from kit.words.messages import mark, say, say_as

_BOARD_KEY: Final = mark("▲ dearer, ▼ cheaper, ≠ different. Choose a space on the changed board to alter it.")
_GRAPH_KEY: Final = mark("A way with a yellow ring differs from the other side.")
_NO_WINGS: Final = mark("Without Icarus, a wing on the path stands as a {value}.")


def top_bar(experiment: Experiment, own_tables: Iterable[str], *, as_graph: bool, can_undo: bool) -> Markup:
    crossing = experiment.crossing
    tables = {
        "": shortened(shown_title(experiment.published), 40) or say("Your own table"),
        **{name: say(name) for name in own_tables},
        "paste": say("Paste your own table…"),
    }
    tables |= {
        name: shown_title(example_table(name)) for name in EXAMPLES if example_table(name) != experiment.published
    }
    crossers: dict[str, str] = {}
    for seat in experiment.published.seats:
        crossers |= {
            f"{seat.colour} {figure}": capital(say("{player}'s {figure}", player=seat.label, figure=figure))
            for figure in FIGURES
        }
        crossers[f"{seat.colour} {ALL_FIGURES}"] = say("All {player}'s figures", player=seat.label)
    places = {str(place): say("to {place}", place=place_name(place)) for place in experiment.destinations}
    return box(
        "ak-lab-top",
        group(select("table", tables, "", say("The table"))),
        group(
            select("crosser", crossers, f"{crossing.colour} {crossing.figure}", say("Who crosses")),
            select("to", places, str(crossing.to), say("Destination")),
        ),
        group(
            quiet(say("Spend:")),
            *(
                button(spendable_name(each), f"spend {each}", pressed=each in crossing.spend)
                for each in spendable_kinds(experiment.rules)
            ),
        ),
        group(
            button(say_as("a button", "Board"), "picture board", pressed=not as_graph),
            button(say_as("a button", "Graph"), "picture graph", pressed=as_graph),
        ),
        group(
            button(say("Undo"), "undo", key="Backspace", title="Backspace", enabled=can_undo, repeat=True),
            button(say_as("a button", "Reset"), "reset", enabled=experiment.changed != experiment.published),
        ),
    )


def sides(experiment: Experiment, cursor: int, tools: Markup, *, as_graph: bool) -> Markup:
    published, changed = experiment.plans
    left = partial(pictures.graph if as_graph else pictures.published_board, published, changed)
    right = partial(pictures.graph if as_graph else partial(pictures.changed_board, cursor=cursor), changed, published)
    notes = [_GRAPH_KEY if as_graph else _BOARD_KEY]
    if experiment.aside.laid_wings:
        notes.append(_NO_WINGS)
    key = box("ak-lab-key ak-quiet", " ".join(say(note, value=WING_STAND_IN) for note in notes))
    return box(
        "ak-lab-sides",
        _side(say_as("a side of the lab", "Published"), published, left),
        box("ak-lab-editing", _side(say_as("a side of the lab", "Changed"), changed, right), key, tools),
    )


def _side(title: str, plan: Plan, draw: Callable[[], Markup]) -> Markup:
    return html(
        "<figure><figcaption><b>{}</b>{}{}<b>{}</b></figcaption>{}</figure>",
        *(title, quiet(_expansions_name(plan.position.rules.expansions)), SPACER),
        say("costs {cost}, spending {pieces}", cost=plan.cost, pieces=pieces_name(plan.spent))
        if plan.spent
        else say("costs {cost}", cost=plan.cost),
        fitted("lab", "ak-lab-board", draw),
    )


def _expansions_name(expansions: tuple[str, ...]) -> str:
    if len(expansions) == 1:
        return expansion_name(expansions[0])
    return say_as("the rules in play", "both expansions") if expansions else say_as("the rules in play", "base game")


def visit_banner() -> Markup:
    return box(
        "ak-row ak-lab-visit",
        html('<span class="ak-grow">{}</span>', say("This experiment came in a link. Your own lab is as you left it.")),
        button(say("Back to my lab"), "leave_visit"),
        button(say("Make it mine"), "keep_visit"),
    )


def paste_box(text: str) -> Markup:
    area = html(
        '<textarea data-change="pasted" data-live spellcheck="false" aria-label="{}" placeholder="{}">\n{}</textarea>',
        say("A position or game as text"),
        say("Paste a position or a game, or type one:\n\nplayers: blue, red\npath: flag3 ~ olive4 ring2 ~ ~ crown5"),
        text,
    )
    answers = row(
        button(say("Use this table"), "use_pasted", main=True), button(say_as("a button", "Cancel"), "shut_pasted")
    )
    return box("ak-lab-paste", area, answers)


def foot(experiment: Experiment) -> Markup:
    return box(
        "ak-row ak-lab-foot",
        html('<code tabindex="0">rules = {}</code>', python_for(experiment.rules)),
        button(say("Start a game under these rules"), "deal"),
        NOTHING if experiment.changed.is_over else button(say("Play on from this table"), "play_on"),
    )
