"""Questions to which a teacher gives the answer: a number, or one of some choices."""

from collections.abc import Sequence
from typing import Final

from kit.lessons.frames import Frame, Panel
from kit.lessons.questions.question import Question, Verdict
from kit.rules.position import Position
from kit.telling.markup import Markup, html, say_html
from kit.telling.overlay import Overlay
from kit.words.grammar import quoted
from kit.words.messages import say

MOST_CHOICES: Final = 9


class Own(Question[int]):
    """It need not have a position."""

    def __init__(self, position: Position | None, solution: int) -> None:
        self.solution, self._has_board = solution, position is not None
        if position:
            self.position = position

    def board(self, overlay: Overlay) -> Panel:
        return super().board(overlay) if self._has_board else Panel(html(""))

    def choices(self) -> range:
        raise NotImplementedError

    def words(self, answer: int) -> str:
        return str(answer)

    def hints(self) -> list[str]:
        return []

    def workings(self) -> list[Frame]:
        return []

    def _reason(self, answer: int) -> str:
        raise NotImplementedError

    def judge(self, answer: int) -> Verdict:
        if answer != self.solution:
            return Verdict(False, self._reason(answer))
        stated = say_html("The answer: {answer}", answer=self.words(answer))
        return Verdict(True, html("{}. {}", stated.rstrip(".?!"), self._reason(answer)), panel=self.board(Overlay()))


class OwnNumber(Own):
    def choices(self) -> range:
        """They come in whole tens, so that their ends give nothing away."""
        high = self.solution // 10 * 10 + 10
        return range(high - 20, high + 10) if self.solution < 0 else range(max(0, high - 30), high)

    def _reason(self, answer: int) -> str:
        if answer == self.solution:
            return ""
        return say("{number} is too high." if answer > self.solution else "{number} is too low.", number=answer)


class OwnChoice(Own):
    """An answer is a choice's number, from 1."""

    def __init__(self, position: Position | None, solution: int, options: Sequence[tuple[Markup, Markup]]) -> None:
        super().__init__(position, solution)
        self._options = options

    def choices(self) -> range:
        return range(1, len(self._options) + 1)

    def words(self, answer: int) -> str:
        return self._options[answer - 1][0]

    def _reason(self, answer: int) -> str:
        return self._options[answer - 1][1]


def own_question(position: Position | None, answer: Markup, choices: Sequence[tuple[Markup, Markup]]) -> Own:
    """Each choice comes with what to tell a learner who picks it."""
    wanted, *offered = (each.striptags().casefold().rstrip(".") for each in (answer, *(text for text, _ in choices)))
    if not choices:
        if not (digits := wanted.replace("−", "-").removeprefix("-")).isdecimal() or len(digits) > 6:
            raise ValueError(
                say(
                    "{answer} is no whole number of up to six digits. For any other answer, list choices.",
                    answer=quoted(wanted),
                )
            )
        return OwnNumber(position, int(wanted.replace("−", "-")))
    if not 2 <= len(set(offered)) == len(offered) <= MOST_CHOICES:
        raise ValueError(say("Give 2 to {most} choices, all different.", most=MOST_CHOICES))
    if wanted not in offered:
        raise ValueError(
            say("The answer, {answer}, must repeat one of the choices.", answer=quoted(answer.striptags()))
        )
    return OwnChoice(position, offered.index(wanted) + 1, choices)
