"""How long the parser takes over the worst inputs that fit in a file, beside an ordinary game of the same size."""

import time
from pathlib import Path

import kit

MEMORY_CAP = 300 * 2**20
_SIZE = 2**20 - 20_000
_START = "players: blue, red\npath: flag7 ~ olive7\n"
_STUCK = _START + "blue figures: 1 mainland mainland\n"


def _filled(start: str, piece: str, end: str = "") -> str:
    return start + piece * (_SIZE // len(piece)) + end


def nested_variations(depth: int) -> str:
    """Six figures walk in file. Each step is a variation, on a purchase alone, and holds all the later ones."""
    path = "/".join(["flag2"] * 7) + " "
    start = f"players: blue, red\ndraws: 0 0 0 0\ndeck: 2 flag\npath: {path * 900}\n"
    start += "blue figures: 6 4 2\nred figures: 5 3 1\nblue tiles: flag2\nred tiles: flag2\nturns:\n"
    steps = (f"buy flag2\n(\nbuy flag2, {'AABBCC'[step % 6]} flag\n" for step in range(depth))
    return start + "".join(steps) + ")\n" * depth


def _rich_settlement() -> str:
    tiles = " ".join(["ring7", "flag6", "olive4", "crown2"] * 21)
    return (
        "expansions: both\nplayers: blue white black red\npath: " + "ring7 ~ flag7 " * 333 + "\n"
        "blue figures: mainland mainland mainland\nblue ship: 2\nwhite ship: 5\nblack ship: 8\nred ship: 11\n"
        + "".join(f"{colour} tiles: {tiles}\n{colour} cards: 15 {item}\n" for colour, item in _HANDS)
    )


_HANDS = (("white", "ring"), ("black", "flag"), ("red", "olive"))
_LONG_PATH = "players: blue, red\ndeck: ring\nblue cards: flag\npath: " + "flag1 ~ " * 500 + "\n"

# Each with whether it can be read.
INPUTS = {
    "a path past the limit": (_filled("players: blue, red\npath: ", "~ "), False),
    "one tall stack": (_filled("players: blue, red\npath: ring1", "/?"), True),
    "one long word": (_filled("players: blue, red\npath: ", "a"), False),
    "one long number": (_filled(_START + "seed: ", "9"), False),
    "spaces": (_filled(_START + "blue cards: ", " ", "x"), False),
    "commas": (_filled(_START + "blue cards: ", ","), True),
    "counts of nothing": (_filled(_START + "blue cards: ", "0 ring "), True),
    "e-mail quoting": (_filled(_START, "> "), True),
    "soft line breaks": (_START + "title: a" + "\u2028a" * (_SIZE // 4), True),
    "talk above": (_filled("", "hello there\n", _START), True),
    "a turn wrapped at every word": (_filled(_START + "turns:\nA ring\n", " ring\n"), False),
    "blank lines": (_filled(_START, "\n"), True),
    "continuation lines": (_filled(_START + "title: a\n", " a\n"), True),
    "unknown keys": (_filled(_START, "a: b\n"), False),
    "tiles past the limit": (_filled(_START + "blue tiles: ", "ring1 "), False),
    "a turn of many parts": (_filled(_START + "turns:\nA ring", ", pay ring"), False),
    "a payment of many tiles": (_filled(_START + "blue cards: flag\nturns:\nA flag, pay ", "ring1 "), False),
    "turns past the limit": (_filled(_START + "turns:\n", "pass\n"), False),
    "notes": (_filled(_START + "turns:\n", "note: a\n"), True),
    "empty variations": (_filled(_STUCK + "turns:\npass\n", "(\n)\n"), True),
    "5,000 nested variations": (nested_variations(5000), True),
    "10,000 turns on 1,000 spaces": (_LONG_PATH + "turns:\nA flag\n" + "(\nA flag, bridge 4\n)\n" * 9_999, True),
    "a rich settlement": (_rich_settlement(), True),
}


def reads(text: str) -> bool:
    try:
        kit.parse(text)
    except (kit.NotationError, kit.IllegalMove):
        return False
    return True


def check_under_cap() -> dict[str, float]:
    """The CPU seconds for each input, with this process's memory capped where the system allows it."""
    import contextlib

    with contextlib.suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    seconds = {}
    for name, (text, readable) in INPUTS.items():
        start = time.process_time()
        assert reads(text) == readable, name
        seconds[name] = time.process_time() - start
    return seconds


def main() -> None:
    game = (Path(__file__).parent.parent / "tests/cases/games/4p-icarus-ships.atlantis").read_text(encoding="utf-8")
    start = time.process_time()
    for _ in range(2**20 // len(game)):
        kit.parse(game)
    ordinary = time.process_time() - start
    print(f"1 MB of ordinary games: {ordinary:.2f} s. Under a cap of {MEMORY_CAP // 2**20} MB:")
    for name, seconds in check_under_cap().items():
        print(f"  {name:32}{'read' if INPUTS[name][1] else 'refused':8}{seconds:6.2f} s {seconds / ordinary:6.2f}x")


if __name__ == "__main__":
    main()
