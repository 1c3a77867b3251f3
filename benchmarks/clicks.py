"""From a click to the picture in JupyterLab: the explorer beside a bare label."""

from statistics import median

from tools.browser import chromium, jupyter_lab

ROUNDS = 6
CLICKS = 16
LABEL = """import ipywidgets as w
label, button = w.Label("0"), w.Button(description="Count")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
w.HBox([button, label]).add_class("bare")"""
EXPLORER = "import kit\ngame = kit.example('game')\ngame.go_to(12)\nkit.explore(game)"

# Timed in the page, up to the end of the first frame after the watched element changes.
TIME_CLICK = """([target, watched]) => new Promise((done, fail) => {
  setTimeout(() => fail(new Error(`Nothing changed after a click on ${target}`)), 10000);
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  observer.observe(document.querySelector(watched), { subtree: true, childList: true, characterData: true });
  const start = performance.now();
  document.querySelector(target).dispatchEvent(new MouseEvent("click", { bubbles: true }));
})"""


def main() -> None:
    with chromium() as browser, jupyter_lab(browser) as lab, lab.open(lab.write(LABEL, EXPLORER)) as page:
        times: dict[str, list[float]] = {"label": [], "step": [], "figure": []}

        def measure(name: str, targets: list[str], watched: str) -> None:
            page.locator(watched).scroll_into_view_if_needed()  # What is out of sight is not painted.
            for target in targets * (CLICKS // len(targets)):
                page.wait_for_timeout(120)
                times[name].append(page.evaluate(TIME_CLICK, [target, watched]))

        # Taking turns spreads any drift of the machine over all three.
        for _ in range(ROUNDS):
            measure("label", [".bare button"], ".bare")
            page.locator(".ak-stepper input").fill("17")
            measure("figure", [f'.ak-board [data-act="figure black {letter}"]' for letter in "BC"], ".ak-explorer")
            measure("step", ['[data-act="next_step"]'], ".ak-explorer")
    bare = median(times.pop("label"))
    print(f"a widget that only changes a label: {bare:.0f} ms")
    for name, measured in times.items():
        print(f"the explorer, {name}: {median(measured):.0f} ms, ratio {median(measured) / bare:.2f}")


if __name__ == "__main__":
    main()
