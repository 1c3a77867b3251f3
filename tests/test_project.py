"""The package, its environments and its docs stay in step."""

import inspect
import re
import tomllib
from pathlib import Path

import pytest

import kit

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
MADE_BY_USERS = ("Game", "Rules")


def test_the_public_names_are_those_documented():
    documented = set(re.findall(r"`kit\.(\w+)", (ROOT / "docs/api.md").read_text(encoding="utf-8")))
    assert documented == {*kit.__all__, "__all__", "__version__"}


def public_things():
    """Each name in `kit.__all__`, and each method of those classes that the API's page gives."""
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    for name in kit.__all__:
        yield name, (thing := getattr(kit, name))
        for method, value in vars(thing).items() if inspect.isclass(thing) else ():
            if inspect.isfunction(value) and re.search(rf"`({name.lower()})?\.{method}\(", page):
                yield f"{name}.{method}", value


def lacks_in_help(name, thing):
    _, *parts = re.split(r"^(\w+)\n-+\n", inspect.getdoc(thing) or "", flags=re.MULTILINE)
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    # pytest runs every example, as a doctest.
    if ">>> " not in sections.get("Examples", "") or "+SKIP" in sections["Examples"]:
        yield "an example that runs"
    if inspect.isclass(thing) and name not in MADE_BY_USERS:
        return
    signature = inspect.signature(thing)
    parameters = set(signature.parameters) - {"self"}
    headings = re.findall(r"^\S[^:\n]*", sections.get("Parameters", ""), re.MULTILINE)
    yield from sorted(parameters ^ set(re.findall(r"\w+", " ".join(headings))))
    if not inspect.isclass(thing) and signature.return_annotation not in (None, "None") and "Returns" not in sections:
        yield "its result"
    if parameters and "Raises" not in sections:
        yield "its errors"


def test_help_is_enough_for_everything_public():
    things = dict(public_things())
    assert {"Game.play", "Position.with_piece", "Rules.fare"} <= things.keys()
    assert {name: lacks for name, thing in things.items() if (lacks := list(lacks_in_help(name, thing)))} == {}


def test_the_files_that_the_docs_name_are_there():
    files = [path.as_posix() for top in ("kit", "tests", "tools", "benchmarks") for path in (ROOT / top).rglob("*.py")]
    named = {name for page in PAGES for name in re.findall(r"`([\w/]+\.py)`", page.read_text(encoding="utf-8"))}
    assert {name for name in named - {"run.py"} if not any(file.endswith(f"/{name}") for file in files)} == set()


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
