"""A gap as far as it has been described: two shores, whatever lies in the water, and the way over."""

from kit.analysis.disputes import WING_SHORE, DescribedGap
from kit.rules.events import Crossed
from kit.telling import artwork
from kit.telling.artwork import SAND, WATER, at, canvas, line
from kit.telling.badges import note_badge
from kit.telling.markup import Markup
from kit.telling.phrases import priced, way_name
from kit.words.messages import say

_WIDTH, _HEIGHT, _LEVEL = 224, 104, 66
_NEAR, _MIDDLE, _FAR = 38, 112, 186


def gap_picture(
    number: int, gap: DescribedGap, colour: str, event: Crossed | None, owned: list[tuple[str, str]]
) -> Markup:
    """`owned` are the pieces in the gap whose owners matter, each with its owner."""
    parts = [
        line(f"M0 {_LEVEL}H{_WIDTH}", SAND, 30, "butt"),
        line(f"M{_NEAR} {_LEVEL}H{_FAR}", WATER, 44, "butt"),
        artwork.arrow(f"M{_NEAR} 26H{_FAR}", (_FAR + 6, 26), 1) if event else Markup(),
        at(_MIDDLE, _LEVEL, artwork.WAVES),
        *(at(x, _LEVEL, _shore(value)) for x, value in zip((_NEAR, _FAR), gap.shores, strict=True)),
    ]
    # Whose bridge it is makes no difference, and is not asked.
    pieces = [artwork.UNOWNED_BRIDGE] if gap.bridge else []
    pieces += [artwork.piece(piece, owner) for piece, owner in owned]
    scale = min(1, 1.9 / max(len(pieces), 1))
    parts += [at(_MIDDLE + (i - (len(pieces) - 1) / 2) * 54 * scale, 44, each, scale) for i, each in enumerate(pieces)]
    if event:
        badge = note_badge(priced(way_name(event.way), event.way.cost), "plain" if event.way.cost else "good", 1.3)
        parts.append(at(_MIDDLE, _LEVEL + 11 * bool(pieces), badge))
    parts.append(at(_NEAR - 6, 25, artwork.figure(colour), 1.1))
    return canvas(_WIDTH, _HEIGHT, say("A picture of gap {number}", number=number), parts)


def _shore(value: int | None) -> Markup:
    return artwork.PLAIN_WING if value == WING_SHORE else artwork.plain_tile(value)
