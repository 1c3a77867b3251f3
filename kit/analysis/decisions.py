"""Use a piece now, or keep it? The estimates as advice."""

from collections.abc import Sequence

from kit.analysis.answer import signed
from kit.analysis.worths import Spending, Use
from kit.graphs.options import WING
from kit.rules.names import piece_name
from kit.rules.position import Position
from kit.telling.phrases import pieces_name
from kit.telling.turn_words import turn_words
from kit.words.grammar import capital, listed, sentences
from kit.words.messages import say, say_as


def best_use(uses: Sequence[Use]) -> Use:
    """Keeping, unless some use is clearly better."""
    keeping, *others = uses
    return others[0] if others and others[0].worth.verdict > 0 else keeping


def decision(position: Position, held: Sequence[str], uses: Sequence[Use]) -> str:
    """What to do, and then by how much it wins."""
    keeping, *others = uses
    if best_use(uses) is not keeping:
        return sentences(f"{capital(_deed(position, others[0].spending))}.", worth_sentence(position, others[0]))
    keep = say("Keep your {pieces}.", pieces=pieces_name(held))
    if not others:
        return sentences(keep, say("No move can use that now."))
    if others[0].worth.verdict < 0:
        return sentences(keep, worth_sentence(position, others[0]))
    return sentences(keep, say("It is about as good to {deed}.", deed=_deed(position, others[0].spending)))


def worth_sentence(position: Position, use: Use) -> str:
    slots = {"spaces": where(position, use.spending), "points": signed(use.worth.points), "margin": use.worth.margin}
    if not use.spending.piece:
        return say("Each worth is measured against this.")
    if use.spending.piece == WING:
        return say("Flying over {spaces} is worth {points} ± {margin:.1f} against keeping the wing.", **slots)
    return say(
        "The {piece} at {spaces} is worth {points} ± {margin:.1f} against keeping it.",
        piece=piece_name(use.spending.piece),
        **slots,
    )


def turn_sentence(position: Position, use: Use) -> str:
    """The whole turn that the use was measured with, if the hand is known."""
    if len(use.turn) == bool(use.spending.piece) and use.spending.piece != WING:
        return ""
    return say("The turn: {deeds}.", deeds=turn_words(position, use.turn))


def where(position: Position, spending: Spending) -> str:
    return listed(position.path.gap_at(space) or space for space in spending.spaces) if spending.spaces else ""


def _deed(position: Position, spending: Spending) -> str:
    spaces = where(position, spending)
    if spending.piece == WING:
        return say_as("advice", "fly over {spaces}", spaces=spaces)
    slots = {"piece": piece_name(spending.piece), "spaces": spaces}
    if spending.after_the_move:
        return say_as("advice", "place your {piece} at {spaces}, after the move", **slots)
    return say_as("advice", "place your {piece} at {spaces}, before the move", **slots)
