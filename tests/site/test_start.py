"""What a link imports before its page shows. Importing is most of a return visit's wait."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from kit.hosts.site.downloads import LATER_WHEELS

# As in the browser, a library that is loaded later may be imported, but here any use of it fails.
VISIT = """
import json, sys
from kit.hosts.site.browser.libraries import install_later

for name in sys.argv[2:]:
    install_later(name, lambda name=name: sys.exit(f"{name} was used"))

from kit.hosts.site.browser.tab import Tab

tab = Tab(lambda *message: None, "tab", True)
tab.receive({"action": "visit", "value": f"https://example.org/#{sys.argv[1]}"}, [])
print(json.dumps([tab.open().html, [name for name in sys.modules if name.startswith("kit.")]]))
"""
OTHER_PAGES = ("kit.views.explorer", "kit.views.lab", "kit.coach", "kit.bots", "kit.studies")


@pytest.mark.parametrize(
    ("fragment", "most"), [("page=start", 115), ("page=ships", 160), ("step=next-tile&page=base", 150)]
)
def test_a_link_imports_only_what_its_page_needs(fragment, most):
    command = [sys.executable, "-c", VISIT, fragment, *(pin.module for pin in LATER_WHEELS)]
    visit = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (visit.returncode, visit.stderr) == (0, "")
    page, modules = json.loads(visit.stdout)
    assert f'data-page="{fragment.rpartition("=")[2]}"' in page
    assert [name for name in modules if name.startswith(OTHER_PAGES)] == []
    assert len(modules) <= most, "Import it inside the function that needs it."
