"""The Russian rules page keeps in step with the English one."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
ENGLISH, RUSSIAN = ((DOCS / name).read_text(encoding="utf-8") for name in ("rules.md", "rules.ru.md"))


def outline(page):
    """For each section: its rulings, and the numbers of its tables and the options in them, row by row."""
    return [
        (
            re.findall(r"\*\*(?:Our ruling|Наше толкование) (\d+)\.\*\*", section),
            [re.findall(r"\d+|`[a-z_]+`", row) for row in section.splitlines() if row.startswith("|")],
            set(re.findall(r"`([a-z_-]+)`", section)),
            len(re.findall(r"^(?:- |\*\*\d\. )", section, re.MULTILINE)),
            re.findall(r"```.*?```", section, re.DOTALL),
        )
        for section in page.split("\n## ")
    ]


def test_both_have_the_same_sections_rulings_and_tables():
    assert outline(RUSSIAN) == outline(ENGLISH)
    assert sorted(int(ruling) for rulings, *_ in outline(RUSSIAN) for ruling in rulings) == list(range(1, 14))


def test_each_leads_to_the_other():
    assert "(rules.ru.md)" in ENGLISH and "(rules.md)" in RUSSIAN
