"""A game, or what a result shows, as a file to send: SVG, PNG or one HTML page."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

import networkx as nx

from kit.exports.offline_page import check_size, offline_page
from kit.exports.printing import document
from kit.exports.secrets import watched_turns
from kit.exports.still_pictures import sheet_svg
from kit.games.game import Game
from kit.games.hiding import hidden_hands
from kit.graphs.plans import Plan
from kit.rules.position import HasPosition, Position
from kit.rules.view import as_watched
from kit.storage.files import write_whole
from kit.telling.drawings import Drawing, Shown, plan_drawing
from kit.telling.markup import Markup
from kit.telling.rasters import png
from kit.telling.stills import plan_html
from kit.words.arguments import one_of
from kit.words.grammar import listed, quoted, sentences
from kit.words.messages import say, say_as

KINDS: Final = ("svg", "png", "html")
_STYLE = """
body { font: 15px/1.35 system-ui, sans-serif; margin: 0 auto; max-width: 1200px; padding: 10px; }
table { border-collapse: collapse; margin: 8px 0; }
th, td { border-bottom: 1px solid #ccc; padding: 3px 8px; }
"""

Exportable = Position | HasPosition | Shown


def export(
    game: Exportable | nx.Graph[Any],
    path: str | os.PathLike[str],
    *,
    hide_hands: bool | None = None,
    overwrite: bool = True,
) -> None:
    """Write a game, or what a result shows, as a picture or as a page that needs no Python or network.

    Parameters
    ----------
    game : Game, Position, networkx graph or a result
        A result is a plan, a drawing, the answer to a path-cost question, a hint, a review or one of its mistakes,
        a study's summary, or the chart of `draw_graph`.
    path : str or path
        `.svg` and `.png` keep the board with what the result puts on it, or its chart. `.html` keeps a whole game to
        step through, or all that a result shows in a notebook. A graph is written as `.graphml`, or as `.json` for
        `networkx.node_link_graph`.
    hide_hands : bool, optional
        True leaves out the cards in every hand, also at the end of the game, and False shows them all. By default,
        the hands that the game hides are left out: every hand if it hides hands, and a bot's until the game is over.
    overwrite : bool
        Whether a file of that name may be replaced.

    Raises
    ------
    ValueError
        If the name has another ending, the result cannot be kept in that kind of file, or it would give away the
        hands that are to be hidden. Nothing is written then.
    TypeError
        If `game` is none of the above. A table that was sorted or sliced is an ordinary DataFrame.
    OSError
        If the file cannot be written, or exists and `overwrite` is false.

    Examples
    --------
    >>> import kit, pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     file = pathlib.Path(folder, "heat.svg")
    ...     kit.export(kit.placements(kit.example("tolls")), file)
    ...     "bridge +1.5" in file.read_text(encoding="utf-8")
    True
    """
    kind = Path(path).suffix.lower().lstrip(".")
    kinds = ("graphml", "json") if isinstance(game, nx.Graph) else KINDS
    if kind not in kinds:
        endings = listed((f".{each}" for each in kinds), "or")
        advice = say("To save the game itself, use game.save(path).") if kind == "atlantis" else ""
        fault = say(
            "The name must end in {endings}, and {name} does not.", endings=endings, name=quoted(Path(path).name)
        )
        raise ValueError(sentences(fault, advice))
    if isinstance(game, nx.Graph):
        from kit.exports.graphs import graph_bytes

        write_whole(path, graph_bytes(game, kind), overwrite=overwrite)
    else:
        write_whole(path, export_bytes(game, kind, hidden=hidden_hands(game, hide_hands)), overwrite=overwrite)


def export_bytes(game: Exportable, kind: str, *, hidden: Collection[str] = ()) -> bytes:
    """The file of one of the `KINDS`. It holds nothing about the cards of `hidden` players but how many they are."""
    kind = one_of(kind, "a kind of export", KINDS)
    if isinstance(game, Plan):
        plan = replace(game, position=as_watched(game.position, hidden))
        return _page(plan_html(plan)) if kind == "html" else _picture([plan_drawing(plan)], kind, hidden)
    if isinstance(game, Shown):
        return _result(game, kind, hidden)
    position = game if isinstance(game, Position) else getattr(game, "position", None)
    if not isinstance(position, Position):
        raise TypeError(
            f"A {type(game).__name__} cannot be exported. Pass a game, a position, a plan, a drawing, a hint, a review "
            "or an analysis as the kit returned it: a table that was sorted or sliced has no picture."
        )
    if kind != "html":
        return _picture([Drawing(position)], kind, hidden)
    whole = game if isinstance(game, Game) else Game(position)
    check_size(whole.tree.size, len(position.path))
    return offline_page(watched_turns(whole, hidden)).encode()


def _result(result: Shown, kind: str, hidden: Collection[str]) -> bytes:
    if hidden and result.reads_hand:
        raise ValueError(say("This result is worked out from a hand, and would give it away. Leave out hide_hands."))
    if kind == "html":
        return _page(result.markup())
    pictures = result.pictures()
    return _picture(pictures, kind, hidden) if isinstance(pictures, Sequence) else pictures.file(kind, dpi=200)


def _picture(drawings: Sequence[Drawing], kind: str, hidden: Collection[str]) -> bytes:
    svg = sheet_svg([replace(each, position=as_watched(each.position, hidden)) for each in drawings])
    return svg.encode() if kind == "svg" else png(svg)


def _page(body: Markup) -> bytes:
    return document(say_as("the game", "Atlantis"), _STYLE, body).encode()
