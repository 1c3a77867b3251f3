"""A puzzle from a topic, a difficulty and a seed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Final

from kit.lessons.practice.games import random_game
from kit.lessons.practice.tasks import TASKS, Posed, Site, Task
from kit.lessons.practice.tempting_strategies import Strategy
from kit.lessons.questions.question import NothingToAsk
from kit.lessons.steps import Exercise
from kit.rules.chance import MAX_SEED, random_below, shuffled
from kit.rules.errors import IllegalMove
from kit.rules.position import Position
from kit.rules.settings import EXPANSIONS, Names, Rules
from kit.words.arguments import one_named, whole_number
from kit.words.languages import words_cache
from kit.words.messages import mark, say
from kit.words.typed import EXPANSION_NAMES

# An expansion as a topic takes the five tasks in turn.
TOPICS: Final = {name: task.title for name, task in TASKS.items()} | EXPANSION_NAMES
DIFFICULTY_NAMES: Final = {
    "easy": mark("easy", "puzzles"),
    "medium": mark("medium", "puzzles"),
    "hard": mark("hard", "puzzles"),
}
DIFFICULTIES: Final = tuple(DIFFICULTY_NAMES)
LAST_SEED: Final = 999_999_999

# Streams of chance that the rules do not use.
_GAMES, _SITES = 102, 103
_MOST_GAMES = 3_000


@dataclass(frozen=True, kw_only=True)
class Puzzle(Exercise):
    """`site` is where it arose in a real game. A hard puzzle `defeats` a tempting strategy."""

    site: Site
    defeats: Strategy | None


def without_ships(board: Position) -> Position:
    """No ship on the water."""
    return board.replace(seats=tuple(s.with_berths("ship", []) if isinstance(s.ship, int) else s for s in board.seats))


def without_wings(board: Position) -> Position:
    """No wing to fly with."""
    seat = board.player()
    return board.with_player(seat.replace(tiles=tuple(tile for tile in seat.tiles if not tile.is_wing)))


WITHOUT: Final[dict[str, Callable[[Position], Position]]] = {"ships": without_ships, "icarus": without_wings}


def checked(topic: str, expansions: Names, seed: int) -> tuple[str, tuple[str, ...], int]:
    """The topic, the expansions with any that the topic names, and the seed; or a ValueError."""
    topic = one_named(topic, "a topic", TOPICS)
    named = Rules(expansions=expansions).expansions
    return (
        topic,
        tuple(name for name in EXPANSIONS if name in (*named, topic)),
        whole_number(seed, "The seed", 0, LAST_SEED),
    )


def difficulty_named(word: str) -> str:
    return one_named(word, "a difficulty", DIFFICULTY_NAMES)


def puzzle(topic: str, difficulty: str, seed: int, expansions: Names = ()) -> Puzzle:
    """The first site, in the games that this seed deals, that makes a puzzle of this kind."""
    return next(filter(None, puzzle_search(topic, difficulty, seed, expansions)))


def puzzle_search(topic: str, difficulty: str, seed: int, expansions: Names = ()) -> Iterator[Puzzle | None]:
    """None for each game searched in vain, and then the puzzle. A page can draw itself in between."""
    topic, expansions, seed = checked(topic, expansions, seed)
    difficulty = difficulty_named(difficulty)
    task = topic if topic in TASKS else list(TASKS)[seed % len(TASKS)]
    for attempt in range(_MOST_GAMES):
        yield (found := _in_game(task, difficulty, seed, expansions, attempt))
        if found:
            return
    raise ValueError(say("Number {seed} gives no puzzle of this kind. Try another.", seed=seed))


# So that a worksheet, its key and the page that searched for them do the work once.
@words_cache(1024)
def _in_game(name: str, difficulty: str, seed: int, expansions: tuple[str, ...], attempt: int) -> Puzzle | None:
    task, hard = TASKS[name], difficulty == "hard"
    gaps = task.gaps[DIFFICULTIES.index(difficulty)]
    if len(expansions) > 1:
        # A ship and a wing each need a gap of their own to matter in.
        gaps = range(gaps.start + 1, gaps.stop + 2)
    game_seed = random_below(MAX_SEED, seed, _GAMES, attempt)
    for position in shuffled(random_game(expansions, game_seed), game_seed, _SITES):
        for site in shuffled(task.sites(position), game_seed, _SITES):
            if site.fits and site.gaps in gaps and (posed := _worth_asking(task, site, expansions, hard=hard)):
                return Puzzle(
                    key=" ".join((name, difficulty, str(seed), *expansions)),
                    title=say(task.title),
                    text=posed.text,
                    ask=posed.ask,
                    pose=partial(attrgetter("question"), posed),
                    why=say(posed.naive.warning) if hard else "",
                    hide_tolls=hard,
                    site=site,
                    defeats=posed.naive if hard else None,
                )
    return None


def _worth_asking(task: Task, site: Site, expansions: tuple[str, ...], *, hard: bool) -> Posed | None:
    if "icarus" in expansions and not site.position.player(site.colour).wings:
        return None
    board = site.board()
    plainer = [WITHOUT[name](board) for name in expansions]
    if board in plainer or not (posed := _pose(task, board, site)) or not posed.turns_on_task:
        return None
    if hard and any(posed.question.judge(answer).right for answer in posed.naive.answers(posed.question)):
        return None
    others = (_pose(task, other, site) for other in plainer)
    return None if any(other and other.best & posed.best for other in others) else posed


def _pose(task: Task, board: Position, site: Site) -> Posed | None:
    """None where the board leaves nothing to ask, or a move that cannot be paid for."""
    try:
        return task.pose(board, site)
    except (IllegalMove, NothingToAsk):
        return None
