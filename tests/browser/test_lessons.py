"""The lessons as a learner meets them: the real notebooks, in JupyterLab, by mouse and keyboard."""

import re

import pytest

import kit
from kit.lessons.courses import load_lesson
from kit.lessons.exercises import Exercise
from tests.lessons.learner import clicks, wrong_answer
from tools.browser import WINDOW, click, command, settle, wait_for_kernel

pytestmark = pytest.mark.browser

# What JupyterLab's bars take of the window's height.
_BARS = 120
_CUT_OFF = """widget => [...widget.querySelectorAll('.ak-words, .ak-beneath, .ak-holders, .ak-tail')]
    .filter(part => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
    .map(part => part.className)"""


def first_widget(page):
    widget = page.locator(".ak").first
    widget.locator(".ak-lesson").wait_for()
    return widget


def answer(widget, question, given, verdict):
    for action in clicks(question, given):
        click(widget, action)
    assert widget.locator(".ak-said").inner_text().startswith(verdict)
    assert widget.evaluate(_CUT_OFF) == []


@pytest.mark.parametrize(("notebook", "name"), [("03-ships.ipynb", "ships"), ("04-icarus.ipynb", "icarus")])
def test_a_lesson_from_start_to_finish_with_wrong_answers(lab, notebook, name):
    steps = load_lesson(name).steps
    with lab.open(notebook, dark=name == "icarus") as page:
        widget, heights = first_widget(page), set()
        for step, following in zip(steps, [*(step.key for step in steps[1:]), "end"], strict=True):
            assert widget.locator("h3").inner_text().startswith(step.title)
            if not isinstance(step, Exercise):
                for frame in range(1, len(step.frames)):
                    click(widget, f"frame {frame}")
                    assert widget.evaluate(_CUT_OFF) == []
            elif step.reveal:
                click(widget, "reveal")
            else:
                answer(widget, step.question, wrong_answer(step.question), "✗ Not quite.")
                answer(widget, step.question, step.question.solution, "✓ Right.")
            assert widget.evaluate(_CUT_OFF) == []
            heights.add(widget.bounding_box()["height"])
            click(widget, f"next {following}")
        assert len(heights) == 1 and heights.pop() <= WINDOW["height"] - _BARS
        count = sum(isinstance(step, Exercise) and not step.reveal for step in steps)
        assert f"You solved {count} of {count}" in widget.inner_text()
        with page.expect_download() as download:
            click(widget, "rule_card")
        assert download.value.path().read_text("utf-8") == str(kit.rule_card(name))


def test_the_keyboard_answers_and_progress_survives_a_new_kernel(lab):
    with lab.open(lab.write('import kit\nkit.lesson("base")')) as page:
        widget = first_widget(page)

        def press(*keys):
            for key in keys:
                page.keyboard.press(key)
                settle(widget)

        click(widget, "go next-tile")
        press("h")
        assert "Hint 1." in widget.inner_text()
        press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
        assert "✓ Right." in widget.inner_text()
        press("Enter")
        assert "Only the top tile counts" in widget.locator("h3").inner_text()

        command(page, "notebook:clear-all-cell-outputs")
        page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        wait_for_kernel(page)
        command(page, "notebook:run-all-cells")
        widget = first_widget(page)
        assert "Only the top tile counts" in widget.locator("h3").inner_text()
        assert widget.locator('[data-act="go next-tile"]').first.get_attribute("title") == "Play a card (done)"


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_rule_card_prints_on_one_page(chromium, paper):
    page = chromium.new_page()
    for name in ("ships", "icarus"):
        page.set_content(str(kit.rule_card(name)))
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.close()
