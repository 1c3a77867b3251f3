"""The rule lab in the app: by mouse and keyboard on a laptop, and by tap on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tools.browser import WINDOW, app_page, click, settle

pytestmark = pytest.mark.browser

OUT_OF_VIEW = """lab => [...lab.querySelectorAll("button, select, input, code, figure, p")].filter(each => {
    const box = each.getBoundingClientRect();
    const column = each.closest(".ak-lab-rules")?.getBoundingClientRect();
    if (column) return box.left < column.left || box.right > column.right;
    return box.left < 0 || box.right > innerWidth || (innerWidth > 900 && box.bottom > innerHeight);
}).map(each => each.outerHTML.slice(0, 80))"""


def test_a_rule_and_the_board_are_changed_played_and_kept(chromium, tmp_path):
    with app_page(chromium, tmp_path, has_touch=True) as page:
        app, lab, why = page.locator(".ak"), page.locator(".ak-lab"), page.locator(".ak-lab-why")
        click(app, "view lab")
        lab.get_by_label("A toll is").select_option("higher")
        expect(why).to_contain_text("rises from 4 to 7")
        click(app, "play_both")
        click(app, "space 7")
        page.keyboard.press("ArrowLeft")
        settle(app)
        lab.get_by_role("button", name="Make it water").press("Enter")
        expect(why).to_contain_text("then water on space 6 (+7)")
        expect(lab).to_contain_text("A game is longer", timeout=300_000)
        assert page.viewport_size == WINDOW and lab.evaluate(OUT_OF_VIEW) == []

        page.set_viewport_size({"width": 360, "height": 740})
        page.reload()
        expect(lab).to_contain_text("A game is longer", timeout=90_000)
        published, changed = (figure.bounding_box() for figure in lab.locator("figure").all())
        assert published["y"] >= changed["y"] + changed["height"] and lab.evaluate(OUT_OF_VIEW) == []
        lab.locator('[data-act="piece blue bridge"]').tap()
        expect(why).to_contain_text("putting Blue's bridge at 6 (−7)")
        lab.get_by_role("button", name="Start a game under these rules").tap()
        settle(app)
        expect(app).to_contain_text("Blue to play")
        # A narrow board breaks its caption into lines.
        expect(app).to_contain_text(re.compile("the ?toll ?is ?the ?higher ?shore"))
