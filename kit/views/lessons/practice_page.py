"""Practice: one puzzle after another, and the pages to print."""

from collections.abc import Iterable, Iterator
from time import process_time
from typing import Final, NamedTuple

from kit.lessons.briefings import BRIEFINGS
from kit.lessons.practice.puzzles import (
    DIFFICULTIES,
    DIFFICULTY_NAMES,
    LAST_SEED,
    TOPICS,
    checked,
    difficulty_named,
    puzzle_search,
)
from kit.rules.names import expansion_name
from kit.rules.settings import EXPANSIONS, Names
from kit.storage.progress import SHOWN, SOLUTION, Progress
from kit.storage.stores import Store
from kit.telling.markup import Markup, html, joined
from kit.views.controls import NOTHING, box, button, field, quiet, select, timer
from kit.views.host import Host
from kit.views.lessons.layout import STYLES, Restart, framed, notice
from kit.views.lessons.step_stages import ExerciseStage
from kit.views.links import Fields
from kit.views.page import Page
from kit.words.grammar import capital
from kit.words.messages import mark, say, say_as

# How long a search runs before the page is drawn again.
_SLICE_SECONDS: Final = 0.3
_GAMES: Final = {
    "": mark("Base game"),
    "ships": mark("With Ships"),
    "icarus": mark("With Icarus"),
    " ".join(EXPANSIONS): mark("With both"),
}


class Drill(NamedTuple):
    """What is being practised. Its text is what progress keeps."""

    topic: str = "price"
    difficulty: str = "easy"
    seed: int = 1
    expansions: Names = ()

    def tidied(self) -> "Drill":
        topic, expansions, seed = checked(self.topic, self.expansions, self.seed)
        return Drill(topic, difficulty_named(self.difficulty), seed, expansions)

    def __str__(self) -> str:
        return " ".join((self.topic, self.difficulty, str(self.seed), *self.expansions))


def last_drill(store: Store) -> Drill:
    try:
        topic, difficulty, seed, *expansions = Progress(store, "practice").record.at.split()
        return Drill(topic, difficulty, int(seed), expansions).tidied()
    except ValueError:
        return Drill()


def _seed_in(text: str) -> int:
    if not (text.strip().isdecimal() and len(text.strip()) <= len(str(LAST_SEED))):
        raise ValueError(say("The puzzle number must be a whole number from 0 to {last:,}.", last=LAST_SEED))
    return int(text)


class PracticePage(Page):
    """A search for puzzles runs in slices, so that the page can say how it goes and still take clicks."""

    styles = STYLES

    def __init__(self, host: Host, drill: Drill) -> None:
        super().__init__(host)
        self._progress = Progress(host.store, "practice")
        self._open(drill.tidied())

    def _open(self, drill: Drill) -> None:
        self._drill, self._restart = drill, Restart(self._forget)
        self._stage: ExerciseStage | None = None
        self._is_visit = False
        self._start(self._finding())

    def _start(self, search: Iterator[str]) -> None:
        self._search = search
        self.on_search()

    def on_search(self) -> None:
        deadline, self._news = process_time() + _SLICE_SECONDS, ""
        self._news = next((news for news in self._search if process_time() > deadline), "")

    def _finding(self) -> Iterator[str]:
        for games, found in enumerate(puzzle_search(*self._drill), 1):
            if found:
                self._stage = ExerciseStage(found, self._progress)
            else:
                yield say("Looking for a puzzle of this kind. Games searched: {games}.", games=games)

    def _printing(self, what: str) -> Iterator[str]:
        from kit.exports.worksheets import puzzle_seeds, worksheet

        topic, difficulty, seed, expansions = self._drill
        for number, each in enumerate(seeds := puzzle_seeds(seed), 1):
            for _ in puzzle_search(topic, difficulty, each, expansions):
                yield say(
                    "Making the worksheet: looking for puzzle {number} of {count}.", number=number, count=len(seeds)
                )
        pages = worksheet(topic, seed=seed, difficulty=difficulty, expansions=expansions)
        name = "-".join(dict.fromkeys((topic, *expansions, difficulty, str(seed))))
        page, name = (pages.key, f"{name}-key") if what == "key" else (pages.sheet, name)
        self.host.download(f"{name}.html", str(page).encode())

    def _solved(self) -> int:
        record = self._progress.record
        return sum(how != SHOWN and SOLUTION not in record.answered.get(key, ()) for key, how in record.done.items())

    def _forget(self) -> None:
        self._progress.forget()
        self._change(self._drill._replace(seed=Drill().seed))

    def _change(self, drill: Drill) -> None:
        self._open(drill.tidied())
        self._progress.go_to(str(self._drill))

    def handlers(self) -> Iterable[object]:
        return self, self._restart, *(self._stage.handlers() if self._stage else ())

    def address(self) -> Fields:
        topic, difficulty, seed, expansions = self._drill
        fields = {"topic": topic, "difficulty": difficulty, "seed": str(seed), "expansions": " ".join(expansions)}
        return {name: value for name, value in fields.items() if value} | {"page": "practice"}

    def visit(self, fields: Fields) -> None:
        """It leaves the learner's place as it is. What a link leaves out is the same for everyone."""
        usual = Drill()
        drill = own = last_drill(self.host.store)
        if fields.keys() & set(Drill._fields):
            topic, difficulty = fields.get("topic", usual.topic), fields.get("difficulty", usual.difficulty)
            seed = _seed_in(fields.get("seed", str(usual.seed)))
            drill = Drill(topic, difficulty, seed, fields.get("expansions", "")).tidied()
        if drill != self._drill:
            self._open(drill)
        self._is_visit = drill != own and bool(self._progress.record.at)

    def on_own_puzzle(self) -> None:
        self.visit({})

    def on_topic(self, topic: str) -> None:
        # An expansion that came with the old topic goes with it.
        kept = [name for name in self._drill.expansions if name != self._drill.topic]
        self._change(self._drill._replace(topic=topic, expansions=kept))

    def on_expansions(self, names: str) -> None:
        topic = self._drill.topic
        dropped = topic in EXPANSIONS and topic not in names
        self._change(self._drill._replace(topic=Drill().topic if dropped else topic, expansions=names))

    def on_difficulty(self, difficulty: str) -> None:
        self._change(self._drill._replace(difficulty=difficulty))

    def on_seed(self, seed: str) -> None:
        self._change(self._drill._replace(seed=_seed_in(seed)))

    def on_next(self, seed: str) -> None:
        """A visit goes on as a visit."""
        if self._is_visit:
            self.visit(self.address() | {"seed": seed})
        else:
            self.on_seed(seed)

    def on_print(self, what: str) -> None:
        from kit.exports.rule_cards import rule_card

        if what in BRIEFINGS:
            self.host.download(f"{what}-rule-card.html", str(rule_card(what)).encode())
        else:
            self._start(self._printing(what))

    def _choices(self) -> list[Markup]:
        drill, idle = self._drill, not self._news
        printed = [
            button(
                say("Worksheet"),
                "print sheet",
                title=say("Six puzzles of this kind, from this puzzle number"),
                enabled=idle,
            ),
            button(say_as("to a worksheet", "Key"), "print key", title=say("The worksheet's answers"), enabled=idle),
        ]
        for name in BRIEFINGS:
            card = say_as("a rule card", "{expansion} card", expansion=expansion_name(name))
            printed.append(button(card, f"print {name}", title=say("The rules on one page")))
        difficulties = {name: capital(say(DIFFICULTY_NAMES[name])) for name in DIFFICULTIES}
        seed = say("Puzzle number")
        return [
            button(say("Back to my puzzle"), "own_puzzle") if self._is_visit else NOTHING,
            select("topic", {name: say(title) for name, title in TOPICS.items()}, drill.topic, say("Topic")),
            select(
                "expansions",
                {names: say(game) for names, game in _GAMES.items()},
                " ".join(drill.expansions),
                say("Expansions"),
            ),
            select("difficulty", difficulties, drill.difficulty, say("Difficulty")),
            html("<label>{} {}</label>", seed, field("seed", drill.seed, seed, size=4)),
            html('<span class="ak-print">{}{}</span>', quiet(say("To print:")), joined(printed)),
        ]

    def render(self) -> Markup:
        stage, over = self._stage, bool(self._stage and self._stage.over)
        foot = [
            *self._restart.controls(say("Forget the puzzles that you have solved?")),
            quiet(say("Solved: {count}", count=self._solved())),
            stage.buttons() if stage and not self._restart.is_asking else NOTHING,
            notice(self.complaint or self._progress.trouble, self._news if stage else ""),
            button(
                say("Next puzzle ›"),
                f"next {(self._drill.seed + 1) % (LAST_SEED + 1)}",
                main=over,
                key="Enter" if over else "",
            ),
            timer("search", 1) if self._news else NOTHING,
        ]
        body = stage.draw() if stage else box("ak-ending", html('<p role="status">{}</p>', self._news))
        return framed(self._choices(), body, foot)

    def markdown(self) -> str:
        """The puzzle on show, as a part of a course."""
        from kit.lessons.teaching.blocks import PUZZLE, fenced

        return fenced(PUZZLE, [(name, value) for name, value in self.address().items() if name != "page"])

    def still(self) -> Markup:
        from kit.views.lessons.stills import step_html

        shown = step_html(self._stage.step) if self._stage else ""
        return html("<div><p><i>{}</i></p>{}</div>", say("Run this cell for as many puzzles as you like."), shown)
