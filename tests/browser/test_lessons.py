"""The lessons as a learner meets them: the real notebooks, in JupyterLab, by mouse and keyboard."""

import re

import pytest

import kit
from kit.lessons.courses import load_lesson
from kit.lessons.steps import Exercise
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


def test_enter_goes_on_a_double_click_skips_once_and_starting_again_asks(lab, tmp_path):
    new_learner = f"import os, kit\nos.environ['ATLANTIS_HOME'] = {str(tmp_path)!r}"
    with lab.open(lab.write(new_learner, 'kit.lesson("icarus")')) as page:
        widget = first_widget(page)

        def title():
            settle(widget)
            return widget.locator("h3").inner_text()

        def double_click(action):
            widget.locator(f'[data-act="{action}"]').scroll_into_view_if_needed()
            box = widget.locator(f'[data-act="{action}"]').bounding_box()
            page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            # The page is redrawn between the two halves, as it is under a real finger.
            for count in 1, 2:
                page.mouse.down(click_count=count)
                page.mouse.up(click_count=count)
                settle(widget)

        click(widget, "go extra-card")
        for key in "Enter", "2":
            page.keyboard.press(key)
            settle(widget)
        assert "✓ Right." in widget.inner_text()
        page.keyboard.press("Enter")
        assert title().startswith("Collecting a wing")

        double_click("next wing-shore")
        assert title().startswith("A wing on the shore")

        for action in "go together", "next end":
            click(widget, action)
        double_click("restart")
        assert title().startswith("You solved 1 of") and "Forget every step" in widget.inner_text()
        click(widget, "keep_progress")
        assert title().startswith("You solved 1 of")
        for action in "restart", "forget_progress":
            click(widget, action)
        assert title().startswith("Five minutes") and "✓" not in widget.locator("nav").inner_text()


def test_a_slow_puzzle_is_searched_for_in_sight(lab):
    with lab.open(lab.write('import kit\nkit.practice("placing", expansions="both", seed=2)')) as page:
        widget = first_widget(page)
        widget.get_by_text("Games searched").wait_for()
        click(widget, "restart")
        assert widget.evaluate(_CUT_OFF) == []
        widget.get_by_label("Puzzle number").fill("1")
        page.keyboard.press("Tab")
        widget.locator('[data-act="next 2"]').wait_for()
        widget.locator(".ak-ask").wait_for()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_rule_card_prints_on_one_page_and_six_puzzles_on_two(chromium, language):
    kit.set_language(language)
    sheets = [*kit.worksheet("crossing"), *kit.worksheet("icarus", difficulty="easy")]
    page = chromium.new_page()
    for printed, count in [(kit.rule_card("ships"), 1), (kit.rule_card("icarus"), 1), *((each, 2) for each in sheets)]:
        page.set_content(str(printed))
        for paper in "A4", "Letter":
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == count, (printed.title, paper)
    page.close()
