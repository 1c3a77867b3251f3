"""The Analyse tab: the first four path-cost questions, each as a table linked to the board."""

from typing import Final

from kit.rules.path import MAINLAND, place_name
from kit.rules.pieces import FIGURES
from kit.telling.board import board_svg
from kit.telling.markup import Markup, html, joined
from kit.views.controls import NOTHING, box, button, paragraph, place_in, row, select
from kit.views.explorer.questions import Asked, Sheet, answer
from kit.views.explorer.session import Session
from kit.views.explorer.tab import Tab, hand_over_button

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

    def __init__(self, session: Session) -> None:
        super().__init__(session)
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
        self.session.stand_still()
        figure = self.session.state.figure
        self.colour = figure[0] if figure else self.colour

    def on_question(self, question: str) -> None:
        self.question, self.order, self.all_rows = question, None, False

    def on_asker(self, colour: str) -> None:
        self.colour, self.piece = self.session.position.player(colour).colour, None
        self.session.choose(None)

    def on_which_piece(self, piece: str) -> None:
        self.piece = None if piece == self.piece else piece

    def on_which_figure(self, letter: str, colour: str = "") -> None:
        self.colour = colour or self._asked().colour
        self.session.choose((self.colour, letter))

    def on_route_to(self, place: str) -> None:
        asked = self._asked()
        self.session.choose((asked.colour, asked.figure), place_in(place))

    def on_sort(self, column: str) -> None:
        self.order = int(column), self.order == (int(column), False)

    def on_all_rows(self) -> None:
        self.all_rows = True

    def on_choose(self, index: str) -> None:
        chosen = self._asked(), int(index)
        self.chosen = None if chosen == self.chosen else chosen

    def on_carry_out(self) -> None:
        if (index := self._chosen()) is not None and (sheet := self._sheet()):
            self.session.play(sheet.rows[index].turn)

    def _asked(self) -> Asked:
        state, position = self.session.state, self.session.position
        seat = position.player(self.colour)
        figure = min(FIGURES, key=lambda letter: position.path.number(seat.place_of(letter)))
        figure, to = state.figure[1] if state.figure and state.figure[0] == seat.colour else figure, state.target
        ahead = position.path.places_after(seat.place_of(figure))
        piece = self.piece if self.question == "pieces" else None
        return Asked(self.question, position, seat.colour, figure, to if to and to in ahead else MAINLAND, piece)

    def _sheet(self) -> Sheet | None:
        """None if the answer needs a hidden hand, or the board is part-way through a turn."""
        asked = self._asked()
        if self.session.mid_turn or (self.question in _NEED_CARDS and asked.colour in self.session.hidden):
            return None
        return answer(asked)

    def _chosen(self) -> int | None:
        return self.chosen[1] if self.chosen and self.chosen[0] == self._asked() else None

    def picture(self) -> Markup:
        sheet = self._sheet()
        return board_svg(*sheet.board(self._chosen())) if sheet else super().picture()

    def panel(self) -> Markup:
        asked, sheet = self._asked(), self._sheet()
        questions = [
            button(label, f"question {name}", pressed=name == self.question, title=question)
            for name, (label, question) in _QUESTIONS.items()
        ]
        players = {seat.colour: seat.label for seat in asked.position.seats}
        top = row(*questions) + row(select("asker", players, asked.colour, "For which player"), *self._options(asked))
        return box("ak-analysis", top, self._answer(sheet) if sheet else self._withheld(asked))

    def _options(self, asked: Asked) -> list[Markup]:
        seat = asked.position.player(asked.colour)
        if self.question == "pieces":
            pieces = (*dict.fromkeys(seat.pieces_in_hand), *["wing"] * bool(seat.wings))
            return [button(each, f"which_piece {each}", pressed=each == self.piece) for each in pieces if pieces[1:]]
        if self.question == "moves":
            return []
        figures = [button(each, f"which_figure {each}", pressed=each == asked.figure) for each in FIGURES]
        if self.question == "reach":
            return figures
        ahead = asked.position.path.places_after(seat.place_of(asked.figure)) or (MAINLAND,)
        targets = {str(place): f"to {place_name(place)}" for place in ahead}
        return [*figures, select("route_to", targets, str(asked.to), "Destination")]

    def _withheld(self, asked: Asked) -> Markup:
        if self.session.mid_turn:
            return paragraph("The board is part-way through a turn. Step on to its end to analyse it.")
        words = paragraph(f"This would show {asked.position.player(asked.colour).label}'s cards, which are hidden.")
        return words + (hand_over_button(self.session) if asked.colour == asked.position.turn else NOTHING)

    def _answer(self, sheet: Sheet) -> Markup:
        index, session = self._chosen(), self.session
        chosen = None if index is None else sheet.rows[index]
        to_play = self._asked().colour == session.position.turn and not session.bot_to_play
        may_play = chosen and chosen.turn and to_play and not session.awaits_hand_over
        play = button("Play", "carry_out", main=True, title=chosen.turn) if chosen and may_play else NOTHING
        return (
            box("ak-finding", paragraph(chosen.sentence if chosen else sheet.sentence), play)
            + html('<div class="ak-scroll" data-follow>{}</div>', self._table(sheet, index))
            + html("<details><summary>What this assumes</summary>{}</details>", paragraph(sheet.assumes, "quiet"))
        )

    def _table(self, sheet: Sheet, chosen: int | None) -> Markup:
        if not sheet.rows:
            return NOTHING
        indices = list(range(len(sheet.rows)))
        if self.order and self.order[0] < len(sheet.columns):
            column, against = self.order
            descending = sheet.columns[column].high_first != against
            indices.sort(key=lambda index: sheet.rows[index].cells[column].rank, reverse=descending)
        shown = [index for rank, index in enumerate(indices) if self.all_rows or rank < _FIRST_ROWS or index == chosen]
        heads = joined(self._head(sheet, number) for number in range(len(sheet.columns)))
        rows = joined(
            html(
                '<tr tabindex="0" data-act="choose {}" aria-pressed="{}">{}</tr>',
                *(index, str(index == chosen).lower()),
                joined(html("<td>{}</td>", cell.html) for cell in sheet.rows[index].cells),
            )
            for index in shown
        )
        more = button(f"Show all {len(indices):,}", "all_rows") if len(shown) < len(indices) else NOTHING
        return html("<table><thead><tr>{}</tr></thead><tbody>{}</tbody></table>{}", heads, rows, more)

    def _head(self, sheet: Sheet, number: int) -> Markup:
        column, sort = sheet.columns[number], NOTHING
        if self.order and self.order[0] == number:
            sort = html(' aria-sort="{}"', "descending" if column.high_first != self.order[1] else "ascending")
        return html(
            "<th{}>{}</th>", sort, button(column.html, f"sort {number}", title=f"{column.meaning}. Click to sort")
        )
