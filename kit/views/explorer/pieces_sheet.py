"""The Analyse tab's sheet for "Where should my pieces go?": the decision, and every use that was weighed."""

from dataclasses import replace
from math import inf

from kit.analysis.answer import estimate_label, exact_label, signed
from kit.analysis.decisions import best_use, turn_sentence, where, worth_sentence
from kit.analysis.placements import Placement, Placements
from kit.analysis.worths import Use
from kit.graphs.options import WING
from kit.notation.turn_text import write_actions
from kit.rules.names import gap_name, piece_label
from kit.rules.position import Position
from kit.telling.markup import html
from kit.telling.overlay import GapNote, Overlay, Spot, Tag
from kit.views.explorer.sheets import PENDING, Cell, Row, Sheet, change, column, plain, whole
from kit.words.grammar import capital, sentences
from kit.words.messages import number, say, say_as

# A use that was estimated, with its exact row. Until the estimate is in, there are only exact rows.
_Entry = tuple[Use | None, Placement | None]


def pieces_sheet(table: Placements) -> Sheet:
    position = table.position
    uses = sorted(table.uses, key=lambda use: (use is not best_use(table.uses), -use.worth.points))
    entries: list[_Entry] = [(use, table.row_of(use)) for use in uses]
    entries += [(None, row) for row in table.rows if not row.worth]
    columns = [
        column(say_as("a column", "Choice"), say("The piece and its gap")),
        column(say_as("a column", "When"), say("Before or after the move")),
        column(
            say_as("a column", "Worth"),
            say("What using it now gains on keeping it, with a 95% margin"),
            high_first=True,
            kind=estimate_label(),
        ),
        column(
            say_as("a column", "Saves"),
            say("What it saves your figures on their way home"),
            high_first=True,
            kind=exact_label(),
        ),
        column(say_as("a column", "Net"), say("Your gain, less the average opponent's"), high_first=True),
    ]

    def board(chosen: int | None) -> tuple[Position, Overlay]:
        use, row = (None, None) if chosen is None else entries[chosen]
        # A gap chooses its first row.
        firsts = {each.gap: index for index, (_, each) in reversed(list(enumerate(entries))) if each}
        spots = {gap: Spot(f"choose {index}", capital(gap_name(gap))) for gap, index in firsts.items()}
        overlay = table.overlay(estimated=True) if table.uses else Overlay()
        if use and not row:
            overlay = replace(overlay, tags=[Tag(space, "", "chosen") for space in use.spending.spaces])
        elif row:
            worth = f" ≈{signed(use.worth.points)}" if use else ""
            others = [note for note in overlay.notes if note.gap != row.gap]
            overlay = replace(overlay, notes=[*others, GapNote(row.gap, piece_label(row.piece) + worth, "chosen")])
        return position, replace(overlay, gap_spots=spots)

    rows = [_row(table, *entry) for entry in entries]
    # The saving waits for the decision that it explains.
    sentence = "" if table.can_be_estimated and not table.uses else table.sentence
    return Sheet(
        *(sentence, table.assumes, columns, rows, board, table.estimate),
        can_be_estimated=table.can_be_estimated,
        leads_with_estimate=True,
    )


def _row(table: Placements, use: Use | None, exact: Placement | None) -> Row:
    position, blank = table.position, plain("", -inf)
    saving = [whole(exact.saves), change(exact.net)] if exact else [blank, blank]
    sentence = table.row_sentence(exact) if exact else ""
    if use is None:
        assert exact
        choice = plain(f"{piece_label(exact.piece)} {exact.gap}", exact.gap.first)
        turn = "" if exact.piece == WING else f"{exact.piece} {exact.gap.first}"
        worth = PENDING if table.can_be_estimated and not table.uses else blank
        return Row([choice, plain("", ""), worth, *saving], sentence, turn)
    piece, spaces, is_after = use.spending
    choice = (
        plain(f"{piece_label(piece)} {where(position, use.spending)}", spaces[0])
        if piece
        else plain(say_as("a choice", "keep"), 0)
    )
    when = ""
    if piece and piece != WING:
        when = say_as("the move", "after") if is_after else say_as("the move", "before")
    margin = f" ±{number(use.worth.margin, '.1f')}" if piece else ""
    worth = Cell(html("<b>{}</b>{}", signed(use.worth.points), margin), use.worth.points)
    estimate = sentences(worth_sentence(position, use), turn_sentence(position.replace(turn=table.player), use))
    return Row([choice, plain(when, when), worth, *saving], sentence, write_actions(use.turn), estimate)
