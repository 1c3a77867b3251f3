"""The Analyse tab: five path-cost questions, each as a table linked to the board."""

from typing import Final

from kit.analysis.answer import estimate_label, exact_label
from kit.notation.shown import shown_turn
from kit.rules.names import piece_label
from kit.rules.path import MAINLAND, place_name
from kit.rules.pieces import FIGURES
from kit.telling.board import board_svg
from kit.telling.markup import Markup, html, joined
from kit.views.controls import NOTHING, box, button, paragraph, place_in, row, select, timer
from kit.views.explorer.estimating import Estimating
from kit.views.explorer.questions import Asked, answer, with_estimate
from kit.views.explorer.session import Session
from kit.views.explorer.sheets import Sheet
from kit.views.explorer.tab import Tab, hand_over_button
from kit.views.host import POLL_MILLISECONDS, waiting_words
from kit.words.messages import mark, say, say_as

_QUESTIONS: Final = {
    "pieces": (mark("Pieces", "a question"), mark("Should I use a piece or a wing now, and where?")),
    "moves": (mark("Moves", "a question"), mark("Which move?")),
    "reach": (mark("Reach", "a question"), mark("How far do my cards take me?")),
    "routes": (mark("Alternatives", "a question"), mark("What are the alternatives?")),
    "forecast": (mark("Forecast", "a question"), mark("What will it cost as the path sinks?")),
}
_NEED_CARDS: Final = ("moves", "reach")
_ESTIMATED: Final = ("pieces", "forecast")
_FIRST_ROWS: Final = 60


class AnalysisTab(Tab):
    name, title = "analysis", mark("Analyse", "a tab")

    def __init__(self, session: Session) -> None:
        self.question = "pieces"
        self.estimating = Estimating(session.host)
        # The column that the rows are sorted by, and whether against its usual order.
        self.order: tuple[int, bool] | None = None
        super().__init__(session)

    def reset(self) -> None:
        self.colour: str | None = None
        self.piece: str | None = None
        self.all_rows = False
        # A row is only chosen for the question that it was chosen in.
        self.chosen: tuple[Asked, int] | None = None
        self.estimating.stop()
        self.update()

    def update(self) -> None:
        """An estimate starts by itself."""
        if self.question in _ESTIMATED and self.session.state.tab == self.name and not self.session.mid_turn:
            asked = self._asked()
            if not self.estimating.job(asked) and answer(asked).can_be_estimated:
                self.estimating.start(asked)

    def opened(self) -> None:
        self.session.stand_still()
        figure = self.session.picks.figure
        self.colour = figure[0] if figure else self.colour
        self.update()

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

    def on_estimate(self) -> None:
        self.estimating.start(self._asked())

    def on_estimate_poll(self) -> None:
        self.estimating.poll()

    def timer(self) -> Markup:
        return timer("estimate_poll", POLL_MILLISECONDS) if self.estimating.is_busy else NOTHING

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
        picks, position = self.session.picks, self.session.position
        seat = position.player(self.colour if self.colour in position.players else None)
        figure = min(FIGURES, key=lambda letter: position.path.number(seat.place_of(letter)))
        figure, to = picks.figure[1] if picks.figure and picks.figure[0] == seat.colour else figure, picks.target
        ahead = position.path.places_after(seat.place_of(figure))
        piece = self.piece if self.question == "pieces" else None
        return Asked(self.question, position, seat.colour, figure, to if to and to in ahead else MAINLAND, piece)

    def _sheet(self) -> Sheet | None:
        """None if the answer needs a hidden hand, or the board is part-way through a turn."""
        asked = self._asked()
        if self.session.mid_turn or (self.question in _NEED_CARDS and asked.colour in self.session.hidden):
            return None
        job = self.estimating.job(asked)
        return with_estimate(asked, job.result) if job and job.done and job.result else answer(asked)

    def _chosen(self) -> int | None:
        return self.chosen[1] if self.chosen and self.chosen[0] == self._asked() else None

    def picture(self) -> Markup:
        sheet = self._sheet()
        return board_svg(*sheet.board(self._chosen())) if sheet else super().picture()

    def panel(self) -> Markup:
        asked, sheet = self._asked(), self._sheet()
        questions = [
            button(say(label), f"question {name}", pressed=name == self.question, title=say(question))
            for name, (label, question) in _QUESTIONS.items()
        ]
        players = {seat.colour: seat.label for seat in asked.position.seats}
        player = select("asker", players, asked.colour, say("For which player"))
        top = row(*questions) + row(player, *self._options(asked))
        return box("ak-analysis", top, self._answer(sheet) if sheet else self._withheld(asked))

    def _options(self, asked: Asked) -> list[Markup]:
        seat = asked.position.player(asked.colour)
        if self.question == "pieces":
            pieces = (*dict.fromkeys(seat.pieces_in_hand), *["wing"] * bool(seat.wings))
            switches = [button(piece_label(each), f"which_piece {each}", pressed=each == self.piece) for each in pieces]
            return switches if pieces[1:] else []
        if self.question in ("moves", "forecast"):
            return []
        figures = [button(each, f"which_figure {each}", pressed=each == asked.figure) for each in FIGURES]
        if self.question == "reach":
            return figures
        ahead = asked.position.path.places_after(seat.place_of(asked.figure)) or (MAINLAND,)
        targets = {str(place): say_as("a destination", "to {place}", place=place_name(place)) for place in ahead}
        return [*figures, select("route_to", targets, str(asked.to), say("Destination"))]

    def _withheld(self, asked: Asked) -> Markup:
        if self.session.mid_turn:
            return paragraph(say("The board is part-way through a turn. Step on to its end to analyse it."))
        words = paragraph(
            say("This would show {player}'s cards, which are hidden.", player=asked.position.player(asked.colour).label)
        )
        return words + (hand_over_button(self.session) if asked.colour == asked.position.turn else NOTHING)

    def _answer(self, sheet: Sheet) -> Markup:
        index, session = self._chosen(), self.session
        chosen = None if index is None else sheet.rows[index]
        to_play = self._asked().colour == session.position.turn and not session.bot_to_play
        may_play = chosen and chosen.turn and to_play and not session.awaits_hand_over
        play = NOTHING
        if chosen and may_play:
            play = button(say_as("a button", "Play"), "carry_out", main=True, title=shown_turn(chosen.turn))
        told = chosen or sheet
        exact = (
            _labelled(exact_label(), told.sentence) if sheet.is_exact and told.sentence else paragraph(told.sentence)
        )
        estimate = self._estimate(told.estimate, is_decision=sheet.leads_with_estimate and not chosen)
        findings = [box("ak-finding", exact, NOTHING if sheet.leads_with_estimate else play)]
        if sheet.leads_with_estimate and sheet.can_be_estimated:
            findings.insert(0, box("ak-finding ak-estimate", estimate, play))
        elif sheet.can_be_estimated:
            findings.append(box("ak-finding ak-estimate", estimate))
        key = sheet.key(index) if sheet.key else ""
        return joined(
            [
                *findings,
                html(
                    '<div class="ak-scroll" data-follow>{}{}</div>',
                    *(self._table(sheet, index), paragraph(key, "quiet") if key else NOTHING),
                ),
                html(
                    "<details><summary>{}</summary>{}</details>",
                    *(say("What this assumes"), paragraph(sheet.assumes, "quiet")),
                ),
            ]
        )

    def _estimate(self, words: str, *, is_decision: bool) -> Markup:
        """The estimate, or how far it has got."""
        job = self.estimating.job(self._asked())
        if job and job.done and job.result is None:
            return paragraph(job.error, "bad") + button(say("Try again"), "estimate")
        if job and job.done:
            if is_decision:
                return html("<p><b>{}</b></p>", words)
            return _labelled(estimate_label(), words) if words else paragraph("")
        share = html(' value="{:.2f}"', job.progress) if job and job.progress else NOTHING
        waiting = waiting_words(self.session.host, say("Playing the game out, many times…"))
        return html('<p>{}<br><progress{} aria-label="{}"></progress></p>', waiting, share, say("Progress"))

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
                '<tr tabindex="0" data-act="choose {}" aria-current="{}">{}</tr>',
                *(index, str(index == chosen).lower()),
                joined(html("<td>{}</td>", cell.html) for cell in sheet.rows[index].cells),
            )
            for index in shown
        )
        more = (
            button(say("Show all {count:,}", count=len(indices)), "all_rows") if len(shown) < len(indices) else NOTHING
        )
        return html("<table><thead><tr>{}</tr></thead><tbody>{}</tbody></table>{}", heads, rows, more)

    def _head(self, sheet: Sheet, number: int) -> Markup:
        column, sort = sheet.columns[number], NOTHING
        if self.order and self.order[0] == number:
            sort = html(' aria-sort="{}"', "descending" if column.high_first != self.order[1] else "ascending")
        title = say("{meaning}. Choose to sort", meaning=column.meaning)
        return html("<th{}>{}</th>", sort, button(column.html, f"sort {number}", title=title))


def _labelled(kind: str, words: str) -> Markup:
    return html("<p><b>{}:</b> {}</p>", kind, words)
