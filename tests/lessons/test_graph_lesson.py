import re
from pathlib import Path

import nbformat
import networkx as nx
import pytest

import kit
from kit.graphs.cheapest import route_graph
from kit.graphs.options import spendable
from kit.lessons.coding_cases import CASES
from kit.lessons.courses import load_lesson
from kit.lessons.dijkstra import search
from kit.lessons.practice.games import random_game

NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "05-the-board-as-a-graph.ipynb"


def cells(kind):
    return [cell.source for cell in nbformat.read(NOTEBOOK, as_version=4).cells if cell.cell_type == kind]


def defined(name, sources):
    """The function of that name, once all these pieces of code have been run."""
    scope = {"nx": nx}
    for source in sources:
        exec(source.replace("lesson.check", ""), scope)
    return scope[name]


@pytest.mark.parametrize("position", random_game(("ships", "icarus"), 5)[20::8])
def test_the_search_shown_is_dijkstras(position):
    colour = position.turn
    graph, source = route_graph(position, colour, "ABC", "mainland", spendable(position, "all"))
    moments = [labels for _, labels in search(graph, source, "mainland")]
    true, last = nx.single_source_dijkstra_path_length(graph, source), moments[-1]
    for labels in moments:
        assert all(labels.distances[state] == true[state] for state in labels.settled)
        waiting = [labels.distances[state] for state in labels.queue]
        assert waiting == sorted(waiting) and {*labels.queue, *labels.settled} == set(labels.distances)
    cost = kit.cheapest_evacuation(position, spend="all").cost
    assert last.distances[last.current] == cost == sum(graph.edges[edge]["weight"] for edge in last.edges)


def test_the_lesson_shows_a_label_being_improved():
    frames = next(step for step in load_lesson("graph").steps if step.key == "dijkstra").frames
    assert any("That beats 2, so the label is improved" in frame.sentence for frame in frames)
    assert all("Queue" in frame.panels[0].svg for frame in frames)


def test_dearest_first_fails_on_the_rulebooks_second_example():
    question = next(step for step in load_lesson("graph").steps if step.key == "three-figures").question
    dearest = max(question.unplaced.gaps, key=lambda leg: leg.toll).gap
    assert (question.plans[dearest].cost, question.plans[question.solution].cost) == (11, 10)


def test_the_timetable_fills_fifty_minutes_and_the_notebook_follows_it():
    lesson = load_lesson("graph")
    assert list(lesson.minutes) == lesson.parts and sum(lesson.minutes.values()) == 50
    rows = re.findall(r"^\| (\d+)–(\d+) \| (.*?) \|", cells("markdown")[0], flags=re.MULTILINE)
    assert {part: int(end) - int(start) for start, end, part in rows} == lesson.minutes
    assert re.findall(r'part="(.*?)"', "".join(cells("code"))) == [part.lower() for part in lesson.parts]


@pytest.mark.parametrize("name", sorted(CASES.keys() - {"improve"}))
def test_the_folded_solution_passes_and_the_blank_does_not(name):
    solutions = re.findall(r"<details>.*?```python\n(.*?)```", "".join(cells("markdown")), flags=re.DOTALL)
    check = kit.lesson("graph").check
    blanks = [source for source in cells("code") if source.startswith("def ") and "lesson.check" in source]
    assert check(defined(name, solutions)).passed
    passed, sentence = check(defined(name, blanks))
    assert not passed and ("it should cost" if name == "layered" else f"{name} is not written yet.") in sentence
