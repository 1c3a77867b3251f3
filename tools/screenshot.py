"""Take the README's screenshot: python -m tools.screenshot"""

from pathlib import Path

from tools.browser import chromium, click, command, jupyter_lab

CELL = 'import kit; kit.explore(kit.example("both"))'


def main() -> None:
    with chromium() as browser, jupyter_lab(browser) as lab, lab.open(lab.write(CELL)) as page:
        explorer = page.locator(".ak")
        command(page, "application:toggle-left-area")
        click(explorer, "tab graph")
        page.wait_for_timeout(1_500)  # The pictures are laid out again for their new room.
        page.mouse.move(0, 0)
        explorer.screenshot(path=Path(__file__).parent.parent / "docs" / "explorer.png")


if __name__ == "__main__":
    main()
