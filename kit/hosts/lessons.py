"""Lessons, practice and the teacher's own exercises, as widgets for a notebook."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from kit.games.examples import shown_prose
from kit.games.game_text import parse
from kit.graphs.options import Spend
from kit.hosts.tracing import trace
from kit.hosts.widget import PageWidget, WidgetLayout
from kit.lessons import code_checker
from kit.lessons.courses import load_lesson
from kit.lessons.questions.kinds import make_question
from kit.lessons.questions.own import own_question
from kit.lessons.questions.question import Question
from kit.lessons.steps import Exercise
from kit.lessons.teaching.blocks import EXERCISE, POSITION, fenced
from kit.lessons.teaching.prose import literal, phrase
from kit.rules.moves import Move
from kit.rules.path import Place
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.settings import Names
from kit.views.guided.with_games import WithGames
from kit.views.host import Host
from kit.views.lessons.lesson_page import ExercisePage, LessonPage
from kit.views.lessons.practice_page import Drill, PracticePage, last_drill


class LessonWidget(PageWidget[WithGames]):
    """A lesson, as `kit.lesson` gives it. Its `check` marks the coding exercises of the graph lesson."""

    def check(
        self,
        function: Callable[..., object],
        *,
        against: Callable[..., object] | str | None = None,
        on: Callable[[Position], object] | None = None,
    ) -> code_checker.Report:
        """Mark a function, on edge cases and on positions from real games.

        Parameters
        ----------
        function : callable
            The learner's function itself. Its name says which of the graph lesson's exercises it answers:
            `chain_cost`, `dearest_first`, `layered`, `dijkstra` (or an `improve` that it calls) or `least_payment`.
        against : callable or str, optional
            A reference function of your own, or an exercise's name. `function` may then have any name. A reference
            takes (graph), (graph, source) or (graph, source, target): the graph's first and last node.
        on : callable, optional
            With a reference: what makes each position into a graph, or into a tuple of the arguments. By default,
            `kit.board_graph` with `simple=True`.

        Returns
        -------
        Report
            A pair of `passed` and `sentence`, which is true only if the function passed. The sentence gives the
            smallest case that went wrong, and `.trace()` shows the function at work on that graph.

        Raises
        ------
        TypeError
            If `function` cannot be called, or the reference or `on` has another form.
        ValueError
            If no exercise has its name, or the reference itself fails.

        Examples
        --------
        >>> import kit, networkx as nx
        >>> def dearest_first(costs, pieces):
        ...     return sum(sorted(costs)[:-pieces])
        >>> report = kit.lesson("graph").check(dearest_first)
        >>> bool(report), report.sentence
        (False, 'dearest_first([2, 5, 1], 0) returns 0; it should be 8.')
        >>> assert kit.lesson("graph").check(nx.bellman_ford_path, against=nx.dijkstra_path)
        """
        return code_checker.check(function, against, on, trace)

    def __repr__(self) -> str:
        return "<LessonPage: run this cell to use it>"


class PracticeWidget(PageWidget[PracticePage]):
    """Puzzles, as `kit.practice` gives them. `kit.link` and `kit.course` take it for the puzzle that it shows."""


class ExerciseWidget(PageWidget[ExercisePage]):
    """One exercise, as `kit.exercise` gives it. `kit.course` and `kit.worksheet` take a list of these."""


def lesson(name: str, *, part: str | None = None, layout: WidgetLayout = None) -> LessonWidget:
    """A lesson, answered step by step on the board. It opens where it was left.

    Progress is kept in the folder that ATLANTIS_HOME names, or else in `.atlantis`: in the checkout or, for an
    installed kit, in your home folder.

    Parameters
    ----------
    name : {"base", "ships", "icarus", "graph"}
        The base game, an expansion, or a class on shortest paths.
    part : str, optional
        Show only this section, named as in the lesson's top row, such as "tour". Its English name works in any
        language.
    layout : ipywidgets.Layout or dict, optional

    Returns
    -------
    widget
        It shows as the last line of a cell. Its `check` marks the graph lesson's coding exercises.

    Raises
    ------
    ValueError
        If there is no such lesson or part. The message lists those that there are.

    Examples
    --------
    >>> import kit
    >>> kit.lesson("ships", part="tour")
    <LessonPage: run this cell to use it>
    """
    whole = load_lesson(name)
    shown = whole if part is None else whole.only(part)
    return LessonWidget(lambda host: WithGames(host, LessonPage(host, shown)), layout=layout)


def practice(
    topic: str | None = None,
    *,
    difficulty: str | None = None,
    expansions: Names | None = None,
    seed: int | None = None,
    layout: WidgetLayout = None,
) -> PracticeWidget:
    """Puzzles without end. The same topic, difficulty, expansions and seed give everyone the same puzzle.

    With no topic, whatever is left out is as it last was on the page.

    Parameters
    ----------
    topic : str, optional
        "price", "crossing", "placing", "paying" or "settling"; or "ships" or "icarus", for all five in turn with
        that expansion.
    difficulty : {"easy", "medium", "hard"}, optional
        By default "easy". A hard puzzle hides the tolls, and defeats a tempting strategy.
    expansions : str or iterable of str, optional
        "ships", "icarus", "both" or "none" (the default).
    seed : int, optional
        The first puzzle's number, from 0 to 999,999,999. By default 1.
    layout : ipywidgets.Layout or dict, optional

    Returns
    -------
    widget
        It shows as the last line of a cell. All four options can be changed on it.

    Raises
    ------
    ValueError
        If an option is none of these.

    Examples
    --------
    >>> import kit
    >>> kit.practice("paying", difficulty="hard", expansions="ships", seed=12)
    <PracticePage: run this cell to use it>
    """
    options: dict[str, Any] = {"difficulty": difficulty, "expansions": expansions, "seed": seed}
    given = {name: value for name, value in options.items() if value is not None}

    def page(host: Host) -> PracticePage:
        usual = last_drill(host.store) if topic is None else Drill(topic)
        return PracticePage(host, usual._replace(**given))

    return PracticeWidget(page, layout=layout)


def exercise(
    position: Position | HasPosition | str | None,
    question: str,
    *,
    kind: str | None = None,
    turn: str | Move | None = None,
    figure: str | None = None,
    to: Place | None = None,
    gap: int | None = None,
    player: str | None = None,
    piece: str | None = None,
    spend: Spend | None = None,
    answer: int | str | None = None,
    choices: Iterable[object] | Mapping[str, str] = (),
    hints: str | Iterable[str] = (),
    why: str = "",
    title: str | None = None,
    layout: WidgetLayout = None,
) -> ExerciseWidget:
    """An exercise of your own. You give the position and the words; the engine works out the answer, or you do.

    Parameters
    ----------
    position : Position, Game, str or None
        The position, or its notation. A question with your own `answer` needs none.
    question : str
        What the learner reads, in Markdown. The kit does not, so step through the solution to see that the two agree.
    kind : str, default "price"
        What is asked, and the details that it takes (in brackets, those that may be left out):

        - "price": the fewest points owed for a move, or for a journey. [turn, figure, to, player, spend]
        - "toll": a gap's toll, after the turn if there is one. gap [turn]
        - "draws": how many cards are drawn. turn
        - "score": a player's points after the turn or, with none, after settling. [turn, player]
        - "landing": where the move ends. turn
        - "taking": which tile the move takes. turn
        - "allowed": whether the turn is legal. turn
        - "reaching": any move that ends on a place. to
        - "crossing": the cheapest ways over the gaps. [figure, to, player, spend]
        - "placing": the gap where a piece saves most. [piece, spend]
        - "paying": a payment of the fewest points. turn [spend]
    turn : str or Move, optional
        A line of notation, such as "A ring".
    figure : {"A", "B", "C"}, optional
        By default "A".
    to : int or "mainland", optional
        By default the mainland.
    gap : int, optional
        Any water space of the gap.
    player : str, optional
        A colour. By default the player to play.
    piece : str, optional
        Any piece of the position's rules. By default the bridge.
    spend : str or iterable of str, optional
        What may be spent: names of pieces, "wings" or "all". "placing" and "paying" take only "wings".
    answer : int or str, optional
        Your own answer, in place of a kind and its details: a whole number, or one of the choices.
    choices : list of str, or dict, optional
        From 2 to 9. A dict gives what to tell a learner who picks each.
    hints : str or iterable of str, optional
        Given one at a time, before the kit's own.
    why : str, optional
        Shown after the answer.
    title : str, optional
        By default the position's title.
    layout : ipywidgets.Layout or dict, optional

    Returns
    -------
    widget
        It shows as the last line of a cell. `kit.course` and `kit.worksheet` take a list of these.

    Raises
    ------
    ValueError
        If the kind lacks a detail or does not take one, or the position leaves nothing to ask.
    NotationError
        If the position or the turn cannot be read.
    IllegalMove
        If the turn is illegal, unless the kind is "allowed".

    Examples
    --------
    >>> import kit
    >>> kit.exercise(kit.example("ships"), "Blue plays the ring. What is owed?", turn="A ring")
    <ExercisePage: run this cell to use it>
    """
    board = (
        parse(position).position if isinstance(position, str) else None if position is None else position_of(position)
    )
    spent = spend if spend is None or isinstance(spend, str) else " ".join(spend)
    details = {"turn": turn, "figure": figure, "to": to, "gap": gap, "player": player, "piece": piece, "spend": spent}
    own_hints = [hints] if isinstance(hints, str) else [str(hint) for hint in hints]
    entries: list[tuple[str, object]] = [("ask", question)]
    asked: Question[Any]
    if answer is None and not choices:
        if board is None:
            raise ValueError("Give a position, or an answer of your own.")
        asked = make_question(board, kind or "price", **details)
        entries += [("kind", kind or "price"), *details.items()]
    elif answer is None or any(each is not None for each in (kind, *details.values())):
        raise ValueError("Give either a kind and its details, or an answer of your own with any choices.")
    else:
        options = list(choices.items()) if isinstance(choices, Mapping) else [(choice, "") for choice in choices]
        asked = own_question(board, phrase(str(answer)), [(phrase(str(c)), phrase(str(b))) for c, b in options])
        entries += [entry for choice, because in options for entry in (("choice", choice), ("because", because))]
        entries.append(("answer", answer))
    heading = str(title) if title is not None else shown_prose(board.title) if board else ""
    step = Exercise(
        title=heading,
        ask=phrase(str(question)),
        pose=lambda: asked,
        why=phrase(str(why)),
        own_hints=[phrase(hint) for hint in own_hints],
    )
    parts = [
        f"## {literal(heading)}\n" if heading else "",
        fenced(POSITION, str(board)) if board else "",
        fenced(EXERCISE, [*entries, *(("hint", hint) for hint in own_hints), ("why", why)]),
    ]
    return ExerciseWidget(lambda host: ExercisePage(host, step, "\n".join(filter(None, parts))), layout=layout)
