"""The explorer in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

import kit
from tests.browser.hasty import hasty_turn
from tools.browser import click, command, settle, wait_for_kernel

pytestmark = pytest.mark.browser


def explorer_on(page):
    widget = page.locator(".ak:has(.ak-explorer)").first
    widget.scroll_into_view_if_needed()
    return widget


def press(widget, *keys):
    for key in keys:
        widget.page.keyboard.press(key)
        settle(widget)


def focused(page):
    return page.evaluate("document.activeElement.dataset.act")


def points(widget):
    return [int(number) for number in widget.locator("[data-points]").all_inner_texts()]


def run_last_cell(page):
    cell = page.locator(".jp-CodeCell").last
    cell.locator(".cm-content").click()
    command(page, "notebook:run-cell")
    return cell.locator(".jp-OutputArea")


def test_the_ships_example_by_clicks_then_by_keys(lab):
    notebook = lab.write("import kit\ngame = kit.example('ships')\nkit.explore(game)", "game.position.scores()")
    with lab.open(notebook) as page:
        widget = explorer_on(page)
        frame = widget.bounding_box()
        assert frame["height"] <= page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
        click(widget, "figure blue A")
        widget.locator('[data-hover="point mainland"]').hover()
        expect(widget).to_contain_text("to the mainland costs 4")
        click(widget, "place 17")
        for line in ("1 to the bank", "2 to White", "1 to Red"):
            expect(widget).to_contain_text(line)
        click(widget, "play")
        assert points(widget) == [4, 2, 0, 1]
        assert widget.bounding_box()["height"] == frame["height"]
        expect(run_last_cell(page)).to_contain_text("{'blue': 4, 'white': 2, 'black': 0, 'red': 1}")

        click(widget, "take_back")
        press(widget, "a", "ArrowDown")
        assert focused(page) == "place 17"
        press(widget, "Enter", "Tab", "Shift+Tab", "Enter")
        assert points(widget) == [4, 2, 0, 1]
        press(widget, "Home", "ArrowRight", "ArrowRight", "ArrowRight")
        expect(widget.locator(".ak-sentence")).to_contain_text("rides White's ship")

        command(page, "docmanager:save")
        page.reload()
        wait_for_kernel(page)
        widget = explorer_on(page)
        click(widget, "autoplay")
        expect(widget.locator(".ak-sentence")).to_contain_text("rides Red's ship", timeout=20_000)

        page.evaluate("async () => { await window.jupyterapp.shell.currentWidget.sessionContext.restartKernel() }")
        wait_for_kernel(page)
        widget.locator('[data-act="first"]').click()
        expect(page.locator(".ak-alarm")).to_contain_text("The kernel was restarted")


def test_a_whole_game_by_keys_alone(lab):
    """The focus leads from choice to choice, so Enter always presses the button that is due."""
    twin = kit.new_game(2, expansions="both", seed=5)
    with lab.open(lab.write("import kit\nkit.explore()")) as page:
        widget = explorer_on(page)
        for action in ("tab start", "rule ships", "rule icarus"):
            click(widget, action)
        widget.get_by_label("Deal number").fill("5")
        widget.locator('[data-act="deal open"]').focus()
        press(widget, "Enter")
        while not twin.position.is_over:
            position, turn = twin.position, hasty_turn(twin.position)
            if isinstance(turn, str):
                press(widget, *(["Enter"] if turn == "pass" else ["t", "Enter", "Enter"]))
            else:
                assert focused(page).startswith(f"figure {position.turn}")
                kinds = list(dict.fromkeys(position.player().cards))
                press(widget, turn.figure.lower(), *(str(kinds.index(card) + 1) for card in turn.cards))
                assert focused(page) == "play"
                press(widget, "Enter")
            twin.play(turn)
        expect(widget).to_contain_text("Final scores")
        assert points(widget) == list(twin.position.scores().values())
