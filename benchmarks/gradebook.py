"""How long `kit.gradebook` takes to read, mark and draw 300 hand-ins of the Ships lesson."""

import random
import tempfile
import time
from pathlib import Path

import kit
from kit.lessons.answers import write_answer
from kit.lessons.courses import load_lesson
from kit.lessons.questions.numbers import Number
from kit.lessons.steps import Exercise
from kit.lessons.teaching.hand_ins import HandIn
from kit.storage.progress import HINT

LEARNERS = 300


def attempt(exercise: Exercise, rng: random.Random) -> tuple[str, ...]:
    """Up to three hints or random numbers, and then the right answer."""
    question = exercise.question
    acts = [HINT, *map(str, question.choices())] if isinstance(question, Number) else [HINT]
    return *rng.choices(acts, k=rng.randint(0, 3)), write_answer(question, question.solution)


def main() -> None:
    rng = random.Random(1)
    exercises = [step for step in load_lesson("ships").steps if isinstance(step, Exercise) and step.is_marked]
    with tempfile.TemporaryDirectory() as folder:
        for number in range(LEARNERS):
            answers = {exercise.key: attempt(exercise, rng) for exercise in exercises}
            made = HandIn("ships", f"Learner {number}", str(number), 1, answers)
            Path(folder, f"{number}.txt").write_text(made.code() if number % 2 else made.text(), "utf-8")
        wall, cpu = time.perf_counter(), time.process_time()
        book = kit.gradebook("ships", folder)
        book._repr_html_()
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    assert len(book) == LEARNERS and not book.problems
    print(f"{len(book)} hand-ins, {book['tries'].sum():,} answers: {wall:.2f} s ({cpu:.2f} s of CPU), imports included")


if __name__ == "__main__":
    main()
