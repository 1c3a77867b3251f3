"""The parts of a turn as other languages word them. They are shown so, and read back."""

from typing import Final

from kit.words.messages import mark

# The English of each is the notation itself. Any further forms of a translation are other ways to type it.
TURN_PARTS: Final = {
    "buy": mark("buy {things}", "part of a turn"),
    "place": mark("{piece} {space}", "part of a turn"),
    "move": mark("{figure} {things}", "part of a turn"),
    "pass": mark("pass", "part of a turn"),
    "toll": mark("toll {space}", "part of a turn"),
    "ride with": mark("ride {space} {player}", "part of a turn"),
    "ride": mark("ride {space}", "part of a turn"),
    "fly": mark("fly {space}", "part of a turn"),
    "pay to": mark("pay {things} to {player}", "part of a turn"),
    "pay": mark("pay {things}", "part of a turn"),
    "reveal": mark("reveal {things}", "part of a turn"),
    "draw": mark("draw {things}", "part of a turn"),
}
