"""Your own table in real JupyterLab, and the exported page in a browser with no network."""

import re

import pytest
from playwright.sync_api import expect

import kit
from tools.browser import click, command, settle, wait_for_kernel

pytestmark = pytest.mark.browser


def test_a_table_is_entered_analysed_saved_and_recovered_after_a_restart(lab, tmp_path):
    with lab.open(lab.write("import kit; kit.explore(kit.new_game(seed=1))")) as page:
        widget = page.locator(".ak")
        height, text = widget.bounding_box()["height"], widget.locator("textarea")

        def do(*actions):
            for action in actions:
                click(widget, action)
                assert widget.bounding_box()["height"] == height

        do("tab edit", "new_table")
        widget.get_by_label("Spaces on the path").fill("12")
        page.keyboard.press("Enter")
        expect(text).to_have_value(re.compile(r"path: (~\s+){12}$"))
        do("mode path", "tile flag3")
        page.keyboard.type("w/r5/o2")
        settle(widget)
        do("mode figures", "drop 1", "mode hands", "add_card ring", "tile crown4")
        assert "path: flag3 ~ ring5/? olive2 ~" in text.input_value()

        typed = text.input_value() + "white figures: 2, atlantis, atlantis"
        text.fill(typed)
        expect(widget.locator(".ak-status")).to_contain_text("cannot stand on space 2, which is water")
        text.fill(typed := typed.replace(": 2,", ": 4,") + "\ntitle: Our table")
        expect(widget.locator(".ak-title")).to_have_text("Our table")
        assert text.input_value() == typed

        do("tab analysis", "question moves", "choose 0")
        expect(widget.locator(".ak-finding")).to_contain_text("pays 4 (a waste of 1, for want of change)")
        do("carry_out", "tab file")
        with page.expect_download() as download:
            do("download")
        download.value.save_as(tmp_path / "ours.atlantis")
        assert len(kit.load(tmp_path / "ours.atlantis").history) == 1

        page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        wait_for_kernel(page)
        command(page, "notebook:run-all-cells")
        expect(widget.locator(".ak-title")).to_contain_text("deal 1", timeout=60_000)
        expect(widget.locator(".ak-question")).to_contain_text("A game was interrupted here. Our table: 1 turn.")
        do("resume", "tab file")
        expect(widget.locator(".ak-title")).to_have_text("Our table")
        expect(widget.locator(".ak-count")).to_have_text("1/1")

        kit.example("ships").save(tmp_path / "sent.atlantis")
        widget.locator("input[type=file]").set_input_files(tmp_path / "sent.atlantis")
        expect(widget.locator(".ak-title")).to_have_text("The Ships example")


def test_the_exported_page_steps_through_a_game_offline(chromium, tmp_path):
    game = kit.example("ships")
    game.play("B olive")
    game.note = "</script><b>Safer</b>"
    kit.export(game, tmp_path / "game.html")
    with chromium.new_context(offline=True) as context:
        page, requests, errors = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((tmp_path / "game.html").as_uri())
        start = page.locator("#picture").inner_html()
        for _ in range(3):
            page.keyboard.press("ArrowRight")
        expect(page.locator("#sentence")).to_contain_text("rides White's ship over the gap at 9")
        assert page.locator("#picture").inner_html() != start
        page.get_by_role("button", name="or 1. Blue: B olive").click()
        expect(page.locator("#note")).to_have_text("</script><b>Safer</b>")
        page.locator("#first").click()
        assert page.locator("#picture").inner_html() == start
        assert requests == [page.url] and not errors
