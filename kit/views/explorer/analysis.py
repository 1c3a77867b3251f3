"""The Analyse tab: the first four path-cost questions, each as a table linked to the board."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kit.rules.path import MAINLAND, place_name
from kit.rules.pieces import FIGURES
from kit.telling.board import board_svg
from kit.telling.markup import text
from kit.views.explorer.session import Desk
from kit.views.explorer.tab import Tab
from kit.views.plain_controls import button, paragraph, row, select
from kit.words.arguments import one_of

if TYPE_CHECKING:
    from kit.views.explorer.questions import Asked, Sheet

_QUESTIONS: Final = {
    "pieces": ("Pieces", "Where should my bridge, ship or wing go?"),
    "moves": ("Moves", "Which move?"),
    "reach": ("Reach", "How far do my cards take me?"),
    "routes": ("Alternatives", "What are the alternatives?"),
}
_NEED_CARDS: Final = ("moves", "reach")
_FIRST_ROWS: Final = 60


class AnalysisTab(Tab):
    name, title = "analysis", "Analyse"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.question = "pieces"
        # The column that the rows are sorted by, and whether against its usual order.
        self.order: tuple[int, bool] | None = None

    def reset(self) -> None:
        self.colour: str | None = None
        self.piece: str | None = None
        self.all_rows = False
        # A row is only chosen for the question that it was chosen in.
        self.chosen: tuple[Asked, int] | None = None

    def opened(self) -> None:
        self.desk.step = None
        self.colour = self.desk.figure[0] if self.desk.figure else self.colour

    def on_question(self, question: str) -> None:
        self.question, self.order, self.all_rows = question, None, False

    def on_asker(self, colour: str) -> None:
        self.colour, self.piece = self.desk.position.player(colour).colour, None
        self.desk.figure, self.desk.target = None, None

    def on_which_piece(self, piece: str) -> None:
        self.piece = None if piece == self.piece else piece

    def on_which_figure(self, letter: str, colour: str = "") -> None:
        self.colour = colour or self._asked().colour
        self.desk.figure, self.desk.target = (self.colour, one_of(letter, "a figure", FIGURES)), None

    def on_route_to(self, place: str) -> None:
        asked = self._asked()
        self.desk.figure, self.desk.target = (asked.colour, asked.figure), int(place) if place.isdigit() else MAINLAND

    def on_sort(self, column: str) -> None:
        self.order = int(column), self.order == (int(column), False)

    def on_all_rows(self) -> None:
        self.all_rows = True

    def on_choose(self, index: str) -> None:
        chosen = self._asked(), int(index)
        self.chosen = None if chosen == self.chosen else chosen

    def on_look(self) -> None:
        self.desk.peeking = True

    def on_carry_out(self) -> None:
        if (index := self._chosen()) is not None and (sheet := self._sheet()):
            self.desk.game.play(sheet.rows[index].turn)

    def _asked(self) -> Asked:
        from kit.views.explorer.questions import Asked  # pandas takes a while to load

        desk, position = self.desk, self.desk.position
        seat = position.player(self.colour)
        figure = min(FIGURES, key=lambda letter: position.path.number(seat.place_of(letter)))
        figure, to = desk.figure[1] if desk.figure and desk.figure[0] == seat.colour else figure, desk.target
        ahead = position.path.places_after(seat.place_of(figure))
        # People who hide their hands are playing, so the covered tiles are hidden from them too (ruling 13).
        known = position.view(seat.colour).position if desk.hidden else position
        piece = self.piece if self.question == "pieces" else None
        return Asked(self.question, known, seat.colour, figure, to if to and to in ahead else MAINLAND, piece)

    def _sheet(self) -> Sheet | None:
        """None if the answer would give away a hidden hand, or the board is part-way through a turn."""
        from kit.views.explorer.questions import answer

        asked = self._asked()
        if self.desk.mid_turn or (self.question in _NEED_CARDS and asked.colour in self.desk.hidden):
            return None
        return answer(asked)

    def _chosen(self) -> int | None:
        return self.chosen[1] if self.chosen and self.chosen[0] == self._asked() else None

    def picture(self) -> str:
        sheet = self._sheet()
        return board_svg(*sheet.board(self._chosen())) if sheet else super().picture()

    def panel(self) -> str:
        asked, sheet = self._asked(), self._sheet()
        questions = [
            button(label, f"question {name}", pressed=name == self.question, title=question)
            for name, (label, question) in _QUESTIONS.items()
        ]
        players = {seat.colour: seat.label for seat in asked.position.seats}
        top = row(*questions) + row(select("asker", players, asked.colour, "For which player"), *self._options(asked))
        return f'<div class="ak-analysis">{top}{self._answer(sheet) if sheet else self._withheld(asked)}</div>'

    def _options(self, asked: Asked) -> list[str]:
        seat = asked.position.player(asked.colour)
        if self.question == "pieces":
            pieces = (*seat.pieces_in_hand, *["wing"] * bool(seat.wings))
            return [button(each, f"which_piece {each}", pressed=each == self.piece) for each in pieces if pieces[1:]]
        if self.question == "moves":
            return []
        figures = [button(each, f"which_figure {each}", pressed=each == asked.figure) for each in FIGURES]
        if self.question == "reach":
            return figures
        ahead = asked.position.path.places_after(seat.place_of(asked.figure)) or (MAINLAND,)
        targets = {str(place): f"to {place_name(place)}" for place in ahead}
        return [*figures, select("route_to", targets, str(asked.to), "Destination")]

    def _withheld(self, asked: Asked) -> str:
        desk = self.desk
        if desk.mid_turn:
            return paragraph("The board is part-way through a turn. Step on to its end to analyse it.")
        words = paragraph(f"This would show {desk.position.player(asked.colour).label}'s cards, which are hidden.")
        may_look = desk.hide_hands and asked.colour == desk.position.turn and not desk.bot_to_play
        return words + (row(button("Show my hand", "look")) if may_look else "")

    def _answer(self, sheet: Sheet) -> str:
        index = self._chosen()
        chosen = None if index is None else sheet.rows[index]
        to_play = self._asked().colour == self.desk.position.turn and not self.desk.bot_to_play
        play = button("Play", "carry_out", main=True, title=chosen.turn) if chosen and chosen.turn and to_play else ""
        return (
            f'<div class="ak-finding"><p>{text(chosen.sentence if chosen else sheet.sentence)}</p>{play}</div>'
            f'<div class="ak-scroll" data-follow>{self._table(sheet, index)}</div>'
            f"<details><summary>What this assumes</summary>{paragraph(sheet.assumes, 'quiet')}</details>"
        )

    def _table(self, sheet: Sheet, chosen: int | None) -> str:
        if not sheet.rows:
            return ""
        indices = list(range(len(sheet.rows)))
        if self.order and self.order[0] < len(sheet.columns):
            column, against = self.order
            descending = sheet.columns[column].high_first != against
            indices.sort(key=lambda index: sheet.rows[index].cells[column].rank, reverse=descending)
        shown = [index for rank, index in enumerate(indices) if self.all_rows or rank < _FIRST_ROWS or index == chosen]
        heads = "".join(self._head(sheet, number) for number in range(len(sheet.columns)))
        rows = "".join(
            f'<tr tabindex="0" data-act="choose {index}" aria-pressed="{str(index == chosen).lower()}">'
            f"{''.join(f'<td>{cell.html}</td>' for cell in sheet.rows[index].cells)}</tr>"
            for index in shown
        )
        more = button(f"Show all {len(indices):,}", "all_rows") if len(shown) < len(indices) else ""
        return f"<table><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table>{more}"

    def _head(self, sheet: Sheet, number: int) -> str:
        column, sort = sheet.columns[number], ""
        if self.order and self.order[0] == number:
            sort = f' aria-sort="{"descending" if column.high_first != self.order[1] else "ascending"}"'
        return f"<th{sort}>{button(column.html, f'sort {number}', title=f'{column.meaning}. Click to sort')}</th>"
