"""The widgets among other ipywidgets in JupyterLab, and inside a shadow root."""

import pytest

import kit
from kit.hosts.widget import page_script
from tools.browser import click, settle

pytestmark = pytest.mark.browser

CELLS = (
    """import ipywidgets as w, kit
game = kit.example("game")
explorer, board, label = kit.explore(game, layout={"width": "50%"}), kit.Board(game), w.Label().add_class("heard")
w.dlink((explorer, "position"), (board, "position"))
board.on_click(lambda place: setattr(label, "value", f"{place} at turn {explorer.turn_number}"))
w.VBox([label, w.HBox([explorer, board])])""",
    "w.HBox([kit.what_if(), w.Output()])",
    'w.GridBox([kit.lesson("ships"), kit.settle_crossing()], layout={"grid_template_columns": "1fr 1fr"})',
    "w.Tab([kit.practice()])",
)

# A host of our own, which shows the page in a shadow root and keeps what it sends.
HOST = """async ([script, css, markup]) => {
  const { default: page } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const shadow = document.body.attachShadow({ mode: "open" }), listeners = {};
  shadow.innerHTML = `<style>${css}</style><div></div>`;
  const state = { _bulk: "", _around_bulk: [markup], _alarms: {} };
  const on = (name, listener) => (listeners[name] = listener);
  page.render({ el: shadow.lastChild, model: { get: (name) => state[name], on, send() {} } });
  window.answer = (markup) => ((state._around_bulk = [markup]), listeners["change:_handled"]());
}"""


def test_widgets_share_their_boxes_and_reach_the_users_code(lab):
    with lab.open(lab.write(*CELLS)) as page:
        widgets = page.locator(".ak")
        widgets.nth(5).wait_for()
        whole = page.locator(".widget-hbox").first.bounding_box()["width"]
        shares = [each.bounding_box()["width"] / whole for each in widgets.all()]
        assert shares == pytest.approx([0.5, 0.5, 1, 0.5, 0.5, 1], abs=0.05)
        explorer, board = widgets.nth(0), widgets.nth(1)
        click(explorer, "next_turn")
        settle(board)
        click(board, "place 27")
        page.locator(".heard", has_text="27 at turn 1").wait_for()


def test_typing_in_a_shadow_root_outlasts_a_late_answer(chromium):
    field = '<input type="text" data-change="note" data-live value="{}">'
    with chromium.new_page() as page:
        page.evaluate(HOST, [page_script(), "", field.format("")])
        page.locator("input").press_sequentially("ring")
        page.evaluate("answer", field.format("r"))
        assert page.locator("input").input_value() == "ring"


def test_a_patched_board_is_the_board_that_python_drew(chromium):
    explorer = kit.explore(kit.example("game"))
    same = """(markup) => {
      answer(markup);
      const fresh = document.createElement("div");
      fresh.innerHTML = markup.replace(/<!--\\/?steady-->/g, "");
      return document.body.shadowRoot.querySelector(".ak-board").isEqualNode(fresh.querySelector(".ak-board"));
    }"""
    with chromium.new_page(reduced_motion="reduce") as page:
        page.evaluate(HOST, [page_script(), explorer._css, explorer.screen.html])
        for turn in (1, 2, 8, 7, 20, 21, 0):
            for name, value in (("turn_number", turn), ("figure", "B"), ("figure", "C"), ("destination", "mainland")):
                setattr(explorer, name, value)
                assert page.evaluate(same, explorer.screen.html), (turn, name)
