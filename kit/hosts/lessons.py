"""Lessons, practice and the teacher's own exercises, as widgets for a notebook."""

from collections.abc import Callable, Iterable

from kit.games.game_text import parse
from kit.graphs.building import Spend
from kit.hosts.widget import PageWidget
from kit.lessons import coding
from kit.lessons.courses import load_lesson
from kit.lessons.exercises import Exercise
from kit.lessons.questions.kinds import make_question
from kit.rules.moves import Move
from kit.rules.path import Place
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.settings import Names
from kit.views.lessons.course import ExercisePage, LessonPage
from kit.views.lessons.practice import Drill, PracticePage, last_drill


class LessonWidget(PageWidget[LessonPage]):
    def check(self, function: Callable[..., object]) -> coding.Report:
        """Mark one of the graph lesson's coding exercises. Which one goes by the function's name."""
        return coding.check(function)


def lesson(name: str, *, part: str | None = None) -> LessonWidget:
    """The lesson "base", "ships", "icarus" or "graph", open where it was left. `part` shows one section of it."""
    whole = load_lesson(name)
    return LessonWidget(lambda host: LessonPage(host, whole if part is None else whole.only(part)))


def practice(
    topic: str | None = None, *, difficulty: str | None = None, expansions: Names | None = None, seed: int | None = None
) -> PageWidget[PracticePage]:
    """Puzzles without end. With no topic, it goes on from the last one.

    The topics are "price", "crossing", "placing", "paying" and "settling", and "ships" and "icarus" for all five with
    that expansion. The difficulty is "easy", "medium" or "hard".
    """
    usual = last_drill() if topic is None else Drill(topic)
    return PageWidget(
        lambda host: PracticePage(
            host,
            Drill(
                usual.topic,
                usual.difficulty if difficulty is None else difficulty,
                usual.seed if seed is None else seed,
                usual.expansions if expansions is None else expansions,
            ),
        )
    )


def exercise(
    position: Position | HasPosition | str,
    question: str,
    *,
    kind: str = "price",
    turn: str | Move | None = None,
    figure: str | None = None,
    to: Place | None = None,
    gap: int | None = None,
    player: str | None = None,
    piece: str | None = None,
    spend: Spend | None = None,
    hints: str | Iterable[str] = (),
    why: str = "",
    title: str | None = None,
) -> PageWidget[ExercisePage]:
    """An exercise of your own. You give the position and the words; the engine works out the answer.

    `kind` says what is asked: "price", "toll", "draws", "score", "landing", "taking", "allowed", "reaching",
    "crossing", "placing" or "paying". The teaching guide lists the details that each takes.

    >>> import kit
    >>> page = kit.exercise(kit.example("ships"), "Blue plays the ring. What is owed?", turn="A ring")
    """
    position = parse(position).position if isinstance(position, str) else position_of(position)
    asked = make_question(
        position, kind, turn=turn, figure=figure, to=to, gap=gap, player=player, piece=piece, spend=spend
    )
    return PageWidget(
        lambda host: ExercisePage(
            host,
            Exercise(
                title=str(position.title if title is None else title),
                ask=str(question),
                question=asked,
                why=str(why),
                own_hints=[hints] if isinstance(hints, str) else [str(hint) for hint in hints],
            ),
        )
    )
