"""Playing against the kit in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.coach.games import CHOICE
from tools.browser import click, settle

pytestmark = pytest.mark.browser

# Long enough for the playouts to be compiled, if no other test has done that.
PATIENCE = 90_000


def test_a_hint_a_game_against_a_bot_its_review_and_a_second_try(lab):
    with lab.open(lab.write(f"import kit\nkit.explore(kit.parse({CHOICE!r}))")) as page:
        widget = page.locator(".ak:has(.ak-explorer)").first
        widget.scroll_into_view_if_needed()
        height = widget.bounding_box()["height"]

        def clicks(*actions):
            for action in actions:
                click(widget, action)
                assert widget.bounding_box()["height"] == height

        clicks("tab coach")
        widget.get_by_label("Who plays White").select_option("medium")
        settle(widget)
        expect(widget.locator('[data-player="white"]')).to_contain_text("medium bot")
        clicks("coach_hint")
        expect(widget).to_contain_text("“Move A to 3 with a ring card” is best", timeout=PATIENCE)

        clicks("tab play", "figure blue A", "place 1", "play")
        expect(widget).to_contain_text("Turn 2, step", timeout=PATIENCE)
        expect(widget).to_contain_text("Blue to play", timeout=PATIENCE)
        expect(widget.locator('[data-player="white"] [aria-label$=" card"]')).to_have_attribute(
            "aria-label", "hidden card"
        )
        clicks("figure blue A", "place mainland", "play", "tools", "tab coach", "coach_review")
        expect(widget).to_contain_text("Move A to 1 with a flag card", timeout=PATIENCE)

        clicks("coach_retry 0", "figure blue A", "place 3", "play")
        expect(widget).to_contain_text("Solved", timeout=PATIENCE)
        clicks("coach_list", "coach_turn 3")
        expect(widget.locator(".ak-sentence")).to_contain_text("The game is over")
