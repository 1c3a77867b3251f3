"""Take the README's screenshot: python -m tools.screenshot"""

from pathlib import Path

from tools.browser import chromium, click, jupyter_lab

CELL = 'import kit; kit.explore(kit.example("ships"))'


def main() -> None:
    with chromium() as browser, jupyter_lab(browser) as lab, lab.open(lab.write(CELL)) as page:
        explorer = page.locator(".ak")
        click(explorer, "figure blue A")
        click(explorer, "place 17")
        page.mouse.move(0, 0)
        explorer.screenshot(path=Path(__file__).parent.parent / "docs" / "explorer.png")


if __name__ == "__main__":
    main()
