"""The four lessons. Each is a TOML file of steps, which hold positions and questions but never answers.

The files are in English. Their prose is looked up as they are loaded, so a position is stated once for all languages.
"""

import tomllib
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import Any, Final, NamedTuple

from kit.games.examples import example
from kit.games.game import as_turn, new_game
from kit.games.game_text import parse
from kit.lessons import HEADING
from kit.lessons.briefings import briefing_on
from kit.lessons.frames import Frame
from kit.lessons.questions.kinds import make_question
from kit.lessons.questions.numbers import Count
from kit.lessons.questions.question import Question
from kit.lessons.steps import Exercise, Show, Step
from kit.rules.citations import Rule
from kit.rules.names import n_cards, n_tiles
from kit.rules.path import ATLANTIS, MAINLAND
from kit.rules.pieces import BRIDGE, FIGURES, SHIP
from kit.rules.position import Position
from kit.words.arguments import one_named, one_of
from kit.words.messages import mark, say, say_as, say_n

LESSONS: Final = ("base", "ships", "icarus", "graph")

Entry = dict[str, Any]


class Lesson(NamedTuple):
    """`minutes` gives the time for each part, where a lesson has a timetable. `ending` says what to do next."""

    name: str
    title: str
    steps: tuple[Step, ...]
    ending: str
    minutes: dict[str, int]

    @property
    def parts(self) -> list[str]:
        return list(dict.fromkeys(step.part for step in self.steps))

    def only(self, part: str) -> "Lesson":
        """`part` is its name in the file, or as the page shows it."""
        part = one_named(part, "a part of this lesson", {each: mark(each, HEADING) for each in self.parts})
        return self._replace(steps=tuple(step for step in self.steps if step.part == part), ending="", minutes={})


def page_of(widget: object) -> Any:
    """The page that a widget shows, or None. A lesson's lies inside one that can also show a game."""
    page = getattr(widget, "page", None)
    return getattr(page, "inner", page)


def part_name(part: str) -> str:
    return say_as(HEADING, part)


def _ordinary_flags(position: Position) -> int:
    first_half = position.path.stacks[: len(position.path) // 2]
    return sum(tile.items == ("flag",) for stack in first_half for tile in stack)


# What a step may `count`, each with the sentence for its answer.
_COUNTS: Final[dict[str, tuple[Callable[[Position], int], Callable[[int], str]]]] = {
    "last hand": (
        lambda position: len(position.seats[-1].cards),
        lambda n: say("The last player starts with {cards}.", cards=n_cards(n)),
    ),
    "first stack": (
        lambda position: len(position.path.stack(1)),
        lambda n: say("Space 1 holds {tiles}.", tiles=n_tiles(n)),
    ),
    "discards": (
        lambda position: len(position.discards),
        lambda n: say("Cards on the discard pile: {count}.", count=n),
    ),
    "winners": (
        lambda position: len(position.winners()),
        lambda n: say_n("{n} player wins.", "{n} players share the win.", n),
    ),
    "wings": (lambda position: len(position.seats[0].wings), lambda n: say("Wings left: {count}.", count=n)),
    "flags": (
        _ordinary_flags,
        lambda n: say_n("{n} ordinary flag stays in set A.", "{n} ordinary flags stay in set A.", n),
    ),
}


def lesson_file(name: str) -> Entry:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def lesson_title(name: str) -> str:
    return say_as(HEADING, lesson_file(name)["title"])


def load_lesson(name: str) -> Lesson:
    name = one_of(name, "a lesson", LESSONS)
    file = lesson_file(name)
    steps, part = [], ""
    for entry in file["step"]:
        part = entry.get("part", part)
        steps.append(read_step(entry | {"part": part}, file))
    return Lesson(name, say_as(HEADING, file["title"]), tuple(steps), say(file["ending"]), file.get("minutes", {}))


def read_step(entry: Entry, file: Entry) -> Step:
    common: Entry = {name: entry[name] for name in ("key", "part") if name in entry}
    common |= {"title": say_as(HEADING, entry.get("title", "")), "text": say(entry.get("text", ""))}
    common["rules"] = tuple(Rule[name] for name in entry.get("rules", ()))
    if "show" in entry:
        points = [say(point) for point in entry.get("points", ())]
        if "briefing" in entry:
            points = getattr(briefing_on(file["expansions"]), entry["briefing"])
        return Show(**common, draw=partial(_frames, entry, file), points=points)
    options: Entry = {name: entry[name] for name in ("reveal", "hide_holdings", "hide_tolls") if name in entry}
    options |= {name: say(entry[name]) for name in ("ask", "why") if name in entry}
    hints = [say(hint) for hint in entry.get("hints", ())]
    return Exercise(**common, **options, pose=partial(_question, entry, file), own_hints=hints)


def _frames(entry: Entry, file: Entry) -> list[Frame]:
    from kit.lessons.courses.illustrations import PICTURES, PICTURES_OF_A_POSITION

    name = entry["show"]
    return PICTURES[name]() if name in PICTURES else PICTURES_OF_A_POSITION[name](_position(entry, file))


def _question(entry: Entry, file: Entry) -> Question[Any]:
    position, details = _position(entry, file), entry["question"]
    if "count" not in details:
        return make_question(position, **details)
    turn = as_turn(details["turn"]) if "turn" in details else ()
    return Count(position, *_COUNTS[details["count"]], say(details["method"]), turn)


def _position(entry: Entry, file: Entry) -> Position:
    """A step's position: a worked example, a fresh deal, or notation with the file's defaults filled in.

    To keep the picture to the point, figures left out are on Atlantis, and only pieces `in_hand` are shown unplaced.
    """
    if "example" in entry:
        return example(entry["example"]).start
    if "deal" in entry:
        return new_game(**entry["deal"]).position
    lines = {"players": "blue, white", "expansions": file["expansions"]}
    for line in entry["position"].strip().splitlines():
        key, value = line.split(": ")
        lines[key] = value + f", {ATLANTIS}" * (len(FIGURES) - len(value.split(","))) * key.endswith("figures")
    position = parse("\n".join(f"{key}: {value}" for key, value in lines.items())).position
    for seat in position.seats:
        shown = entry.get("in_hand", ()) if seat.colour == position.turn else ()
        unused = [piece for piece in (BRIDGE, SHIP) if piece in seat.pieces_in_hand and piece not in shown]
        for piece in unused:
            position = position.with_player(position.player(seat.colour).with_berths(piece, []))
    if "finished" in entry:
        # Notation cannot hold the moment before the settlement, as reading it would settle.
        position = position.with_player(position.player(entry["finished"]).replace(figures=(MAINLAND,) * len(FIGURES)))
    return position
