"""Practice: one puzzle after another, and the pages to print."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from kit.exports.rule_cards import rule_card
from kit.exports.worksheets import worksheet
from kit.lessons.briefings import BRIEFINGS
from kit.lessons.practice.puzzles import DIFFICULTIES, LAST_SEED, TOPICS, checked, puzzle
from kit.lessons.progress import SHOWN, Progress
from kit.rules.settings import EXPANSIONS, Names
from kit.views.host import Host
from kit.views.lessons.course import STYLES
from kit.views.lessons.stages import ExerciseStage, frame_page, notice
from kit.views.lessons.stills import step_html
from kit.views.page import Page
from kit.views.plain_controls import button, field, select
from kit.words.arguments import one_of

_GAMES: Final = {"": "Base game", "ships": "With Ships", "icarus": "With Icarus", " ".join(EXPANSIONS): "With both"}


class Drill(NamedTuple):
    """What is being practised. Its text is what progress keeps."""

    topic: str = "price"
    difficulty: str = "easy"
    seed: int = 1
    expansions: Names = ()

    def tidied(self) -> "Drill":
        topic, expansions, seed = checked(self.topic, self.expansions, self.seed)
        return Drill(topic, one_of(self.difficulty, "a difficulty", DIFFICULTIES), seed, expansions)

    def __str__(self) -> str:
        return " ".join((self.topic, self.difficulty, str(self.seed), *self.expansions))


def last_drill() -> Drill:
    try:
        topic, difficulty, seed, *expansions = Progress("practice").at.split()
        return Drill(topic, difficulty, int(seed), expansions).tidied()
    except ValueError:
        return Drill()


class PracticePage(Page):
    styles = STYLES

    def __init__(self, host: Host, drill: Drill) -> None:
        drill = drill.tidied()
        super().__init__(host)
        self._progress = Progress("practice")
        self._solved = 0
        self._open(drill)

    def _open(self, drill: Drill) -> None:
        self._stage = ExerciseStage(puzzle(*drill), self._finished)
        self._drill = drill

    def _finished(self, how: str) -> None:
        self._solved += how != SHOWN and not self._stage.solution_seen

    def _change(self, drill: Drill) -> None:
        self._open(drill.tidied())
        self._progress.go_to(str(self._drill))

    def handlers(self) -> Iterable[object]:
        return self, *self._stage.handlers()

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
        if not (seed.strip().isdecimal() and len(seed.strip()) <= len(str(LAST_SEED))):
            raise ValueError(f"The seed must be a whole number from 0 to {LAST_SEED:,}.")
        self._change(self._drill._replace(seed=int(seed)))

    def on_next(self, seed: str) -> None:
        self.on_seed(seed)

    def on_print(self, what: str) -> None:
        topic, difficulty, seed, expansions = self._drill
        if what in BRIEFINGS:
            self.host.download(f"{what}-rule-card.html", str(rule_card(what)).encode())
            return
        pages = worksheet(topic, seed=seed, difficulty=difficulty, expansions=expansions)
        name = "-".join(dict.fromkeys((topic, *expansions, difficulty, str(seed))))
        page, name = (pages.key, f"{name}-key") if what == "key" else (pages.sheet, name)
        self.host.download(f"{name}.html", str(page).encode())

    def render(self) -> str:
        drill, stage = self._drill, self._stage
        top = [
            select("topic", TOPICS, drill.topic, "Topic"),
            select("expansions", _GAMES, " ".join(drill.expansions), "Expansions"),
            select("difficulty", {name: name.capitalize() for name in DIFFICULTIES}, drill.difficulty, "Difficulty"),
            f"<label>Seed {field('seed', drill.seed, 'Seed', size=4)}</label>",
            '<span class="ak-print"><span class="ak-quiet">To print:</span>',
            button("Worksheet", "print sheet", title="Six puzzles of this topic and difficulty, from this seed"),
            button("Key", "print key", title="The worksheet's answers"),
            *(
                button(f"{name.capitalize()} card", f"print {name}", title="The rules on one page")
                for name in BRIEFINGS
            ),
            "</span>",
        ]
        following = f"next {(drill.seed + 1) % (LAST_SEED + 1)}"
        foot = [
            stage.buttons(),
            notice(self.complaint or self._progress.trouble),
            f'<span class="ak-quiet">Solved: {self._solved}</span>',
            button("Next puzzle ›", following, main=stage.over, key="Enter" * stage.over),
        ]
        return frame_page("".join(top), stage.draw(), "".join(foot))

    def still(self) -> str:
        return f"<div><p><i>Run this cell for as many puzzles as you like.</i></p>{step_html(self._stage.step)}</div>"
