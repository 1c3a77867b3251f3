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
    scope = {}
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


@pytest.mark.parametrize("name", CASES)
def test_the_folded_solution_passes_and_the_blank_does_not(name):
    solutions = re.findall(r"<details>.*?```python\n(.*?)```", "".join(cells("markdown")), flags=re.DOTALL)
    check = kit.lesson("graph").check
    blanks = [source for source in cells("code") if "lesson.check" in source]
    assert check(defined(name, blanks + solutions)).passed
    passed, sentence = check(defined(name, blanks))
    assert not passed and sentence.startswith(f"{name.replace('dijkstra', 'improve')} is not written yet.")


def marked(source):
    """The mark for one function written over the notebook's blanks. For `improve`, that is the search's mark."""
    name = re.match(r"def (\w+)", source)[1].replace("improve", "dijkstra")
    blanks = [cell for cell in cells("code") if "lesson.check" in cell]
    return kit.lesson("graph").check(defined(name, [*blanks, source]))


CHAIN = "def chain_cost(g):\n steps = [[e['weight'] for e in g[a][b].values()] for a, b in zip(g, list(g)[1:])]\n "
DEAREST = "def dearest_first(costs, pieces):\n "
IMPROVE = "def improve(labels, near, far, weight):\n offer = labels[near] + weight\n "
SEARCH = "def dijkstra(graph, s):\n import networkx as nx\n labels = nx.single_source_dijkstra(graph, s)[0]\n "
LEAST = "def least_payment(values, due):\n import itertools as it\n "


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (CHAIN + "return sum(step[0] for step in steps)", "two ships in one gap) returns 6; it should be 3."),
        (CHAIN + "return sum(min(step) for step in steps) or None", "no gap) returns None; it should be 0."),
        (CHAIN + "return max(map(min, steps))", "kit.example"),
        (DEAREST + "return sum(sorted(costs)[:-pieces])", "([2, 5, 1], 0) returns 0; it should be 8."),
        (DEAREST + "return sum(sorted(costs)[: len(costs) - pieces])", "([2, 5, 1], 4) returns 3; it should be 0."),
        (DEAREST + "return sum(sorted(set(costs), reverse=True)[pieces:])", "([3, 3, 1, 3], 1) returns 1"),
        (DEAREST + "return sum(sorted(costs)[::-1][pieces:]) + 0 * max(costs)", "([], 1) raised ValueError"),
        (DEAREST + "if pieces: return sum(sorted(costs)[:-pieces])", "([2, 5, 1], 0) returns None; it should be 8."),
        (DEAREST + "import numpy; return numpy.array(costs)", "returns array([2, 5, 1]); it should be 3."),
        (DEAREST + "return 0", "returns 0; it should be 3."),
        (IMPROVE + "labels.setdefault(far, offer)", "improve({'A': 2, 'B': 9}, 'A', 'B', 3) leaves the labels as"),
        (IMPROVE + "labels[far] = offer; return ...", "they should be {'A': 2, 'B': 6}."),
        (IMPROVE + "labels[far] = min(labels.get(far) or offer, offer)", "they should be {'A': 2, 'B': 0}."),
        (IMPROVE + "labels[far] = min(labels[far], offer)", "improve({'A': 2}, 'A', 'B', 3) raised KeyError"),
        (IMPROVE + "return min(labels.get(far, offer), offer)", "leaves the labels as {'A': 2};"),
        ("def dijkstra(graph, source): return {source: 1}", "gives the node A the label 1; it should be 0."),
        ("def dijkstra(graph, source): return {source: 0}", "no label"),
        (
            SEARCH + "return dict.fromkeys(graph) | labels",
            "gives the node C a label, but no path leads there.",
        ),
        (LEAST + "return next(t for t in it.accumulate(sorted(values)) if t >= due)", "9) returns 14; it should be 10"),
        (
            LEAST + "return min(s for n in range(1, 9) for s in map(sum, it.combinations(values, n)) if s >= due)",
            "([4, 6, 7, 4], 0) returns 4; it should be 0.",
        ),
        (
            LEAST + "return min(s for n in range(9) for s in map(sum, it.combinations({*values}, n)) if s >= due)",
            "([4, 6, 7, 4], 8) returns 10; it should be 8.",
        ),
    ],
)
def test_a_wrong_function_is_shown_its_case_and_never_called_unwritten(source, said):
    report = marked(source)
    assert not report and not report.passed
    assert said in report.sentence and "not written" not in report.sentence


@pytest.mark.parametrize("body", ["...", "pass", "return ...", "'To do.'", "raise NotImplementedError"])
def test_an_unfinished_function_is_told_apart(body):
    assert marked(DEAREST + body).sentence.startswith("dearest_first is not written yet.")
    assert marked(f"def improve(labels, near, far, weight): {body}").sentence.startswith("improve is not written yet.")


def test_a_right_function_passes_however_it_is_written():
    assert marked(IMPROVE + "labels[far] = min(labels.get(far, offer), offer); return ...")
    assert marked(DEAREST + "costs.sort(reverse=True); del costs[:pieces]; return float(sum(costs))")
    assert marked(SEARCH + "return labels")


def test_what_is_no_exercise_is_refused():
    check = kit.lesson("graph").check
    with pytest.raises(ValueError, match="not the name of a coding exercise"):
        check(len)
    with pytest.raises(TypeError, match="without calling it"):
        check(7)
