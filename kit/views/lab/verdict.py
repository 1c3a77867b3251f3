"""What the games under both sets of rules showed, in a few plain sentences."""

from collections.abc import Collection, Iterator
from math import hypot
from typing import Final

from kit.rules.names import piece_name
from kit.studies.rule_changes import Change, Evenness, Findings, Worth
from kit.words.grammar import listed, sentences
from kit.words.messages import mark, say

# For each measure: what it is called, and the sentences for a fall and for a rise.
_MEASURES: Final = {
    "turns": (
        mark("the game's length"),
        mark("A game is shorter: {after:.1f} turns in place of {before:.1f}."),
        mark("A game is longer: {after:.1f} turns in place of {before:.1f}."),
    ),
    "spread": (
        mark("how close the scores are"),
        mark("It is closer: {after:.1f} points from first to last, in place of {before:.1f}."),
        mark("It is less close: {after:.1f} points from first to last, in place of {before:.1f}."),
    ),
    "tolls": (
        mark("the tolls"),
        mark("A player owes less in tolls: {after:.1f} points in place of {before:.1f}."),
        mark("A player owes more in tolls: {after:.1f} points in place of {before:.1f}."),
    ),
}


def verdict(findings: Findings, own_pieces: Collection[str]) -> list[str]:
    """A paragraph on each of the user's pieces, one on the clear differences, and one on those too small to tell."""
    yardsticks = [worth for worth in findings.worths if worth.piece not in own_pieces]
    pieces = [_on_piece(worth, yardsticks) for worth in findings.worths if worth.piece in own_pieces]
    found = list(_differences(findings))
    clear = sentences(*(sentence for _, sentence in found))
    unclear = [say(name) for name, sentence in found if not sentence]
    too_small = say("Too small to tell: any change in {things}.", things=listed(unclear, "or")) if unclear else ""
    return list(filter(None, (*pieces, clear, too_small)))


def _differences(findings: Findings) -> Iterator[tuple[str, str]]:
    """What each is called, and its sentence if it is clear."""
    changes = {change.measure: change for change in findings.changes}
    for measure, (name, fall, rise) in _MEASURES.items():
        if change := changes.get(measure):
            yield name, _on_change(change, fall, rise)
    if findings.evenness:
        yield mark("how fair it is"), _on_evenness(findings.evenness)


def _on_change(change: Change, fall: str, rise: str) -> str:
    if not change.is_clear:
        return ""
    return say(rise if change.difference > 0 else fall, before=change.before, after=change.after)


def _on_evenness(evenness: Evenness) -> str:
    gaps = {"before": 100 * evenness.before.mean, "after": 100 * evenness.after.mean}
    if evenness.verdict > 0:
        return say(
            "It is less fair: of 100 games the best seat wins {after:.0f} more than the worst, "
            "in place of {before:.0f}.",
            **gaps,
        )
    if evenness.verdict < 0:
        return say(
            "It is fairer: of 100 games the best seat wins {after:.0f} more than the worst, in place of {before:.0f}.",
            **gaps,
        )
    return ""


def _on_piece(worth: Worth, yardsticks: list[Worth]) -> str:
    piece = piece_name(worth.piece)
    if not worth.placed:
        return say("Players never place the {piece}.", piece=piece)
    use = say(
        "Players place the {piece} in {share:.0f}% of their games.", piece=piece, share=max(1, 100 * worth.placed)
    )
    beside = listed(_beside(worth, each) for each in yardsticks)
    if abs(worth.points) <= worth.margin:
        return sentences(use, say("Its worth is too small to tell: {beside}.", beside=beside))
    return sentences(use, say("It is worth {points:.1f} points: {beside}.", points=worth.points, beside=beside))


def _beside(worth: Worth, yardstick: Worth) -> str:
    slots = {"piece": piece_name(yardstick.piece), "points": yardstick.points}
    if abs(worth.points - yardstick.points) <= hypot(worth.margin, yardstick.margin):
        return say("not clearly different from a {piece} ({points:.1f})", **slots)
    if worth.points > yardstick.points:
        return say("more than a {piece} ({points:.1f})", **slots)
    return say("less than a {piece} ({points:.1f})", **slots)
