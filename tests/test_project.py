"""The package, its environments and its docs stay in step."""

import inspect
import re
import tomllib
from pathlib import Path

import pytest

import kit

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_public_names_are_those_documented():
    documented = set(re.findall(r"`kit\.(\w+)", (ROOT / "docs/api.md").read_text(encoding="utf-8")))
    assert documented == {*kit.__all__, "__all__", "__version__"}
    assert all(inspect.getdoc(getattr(kit, name)) for name in kit.__all__)


def test_the_version_is_the_packages():
    assert kit.__version__ == tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


def test_conda_users_get_the_same_libraries():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = {*project["dependencies"], *project["optional-dependencies"]["dask"]}
    listed = re.findall(r"- (\S+>=\S+)", (ROOT / "environment.yml").read_text(encoding="utf-8"))
    assert wanted - {re.sub("-base|-core", "", entry) for entry in listed} == {"resvg-py>=0.2"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor and target.suffix == ".md":
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
