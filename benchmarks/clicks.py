"""From a click to the picture in JupyterLab: the kit's widgets beside one that only changes a label."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from tools.browser import chromium, jupyter_lab

ROUNDS = 5
CLICKS = 12
# A trait is set by a button's callback, just as the bare widget's label is.
CELLS = (
    """import itertools, ipywidgets as w, kit
def with_button(name, widget, trait, values):
    button, values = w.Button(description=name), itertools.cycle(values)
    button.on_click(lambda _: setattr(widget, trait, next(values)))
    display(button.add_class(f"set-{name}"))
game = kit.example("game")
game.go_to(17)
label = w.Label("0").add_class("bare")
with_button("label", label, "value", "12")
label""",
    """board = kit.Board(game)
with_button("route", board, "route", [kit.cheapest_crossing(game, figure) for figure in "BC"])
board""",
    """explorer = kit.explore(game)
with_button("turn", explorer, "turn_number", [*range(18, 24), *range(22, 16, -1)])
with_button("figure", explorer, "figure", "BC")
explorer""",
)
FIGURES = [f'.ak-explorer .ak-board [data-act="figure black {letter}"]' for letter in "BC"]
# What is measured: the things clicked in turn, and the element that changes.
CASES = {
    "a widget that only changes a label": ([".set-label"], ".bare"),
    "setting board.route": ([".set-route"], ".ak-alone"),
    "setting explorer.figure": ([".set-figure"], ".ak-explorer"),
    "a click on a figure": (FIGURES, ".ak-explorer"),
    "setting explorer.turn_number": ([".set-turn"], ".ak-explorer"),
}

# Timed in the page, up to the end of the first frame after the watched element's content changes.
TIME_CLICK = """([target, watched]) => new Promise((done, fail) => {
  setTimeout(() => fail(new Error(`Nothing changed after a click on ${target}`)), 10000);
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["d", "transform"] };
  observer.observe(document.querySelector(watched), changes);
  const start = performance.now();
  document.querySelector(target).dispatchEvent(new MouseEvent("click", { bubbles: true }));
})"""


def timed(page: Page, targets: list[str], watched: str) -> Iterator[float]:
    page.locator(watched).scroll_into_view_if_needed()  # What is out of sight is not painted.
    page.wait_for_timeout(400)
    for target in targets * (CLICKS // len(targets)):
        page.wait_for_timeout(120)
        yield page.evaluate(TIME_CLICK, [target, watched])


def main() -> None:
    times: dict[str, list[float]] = {name: [] for name in CASES}
    with chromium() as browser, jupyter_lab(browser) as lab, lab.open(lab.write(*CELLS)) as page:
        # Taking turns spreads any drift of the machine over all the cases.
        for _ in range(ROUNDS):
            for name, case in CASES.items():
                times[name] += timed(page, *case)
    bare = median(next(iter(times.values())))
    for name, measured in times.items():
        print(f"{name}: {median(measured):.0f} ms, ratio {median(measured) / bare:.2f}")


if __name__ == "__main__":
    main()
