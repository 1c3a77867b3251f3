import os
from collections import Counter

import pytest
from hypothesis import settings

import kit
from kit.words.languages import speak

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    """Tests and doctests never touch what the user's own lessons and games have kept."""
    monkeypatch.setenv("ATLANTIS_HOME", str(tmp_path_factory.mktemp("kept")))


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the user's own setting, and whichever language the test before chose."""
    monkeypatch.delenv("ATLANTIS_LANGUAGE", raising=False)
    kit.set_language("en")
    yield
    kit.set_language("en")


@pytest.fixture
def pseudo_language(in_english):
    from tests.words.pseudo import PSEUDO

    speak(PSEUDO)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The quick tests take the first few seeds of a random test and then every fifth, and one browser test."""
    seen = Counter()
    for item in items:
        test = item.nodeid.partition("[")[0]
        seen[test] += 1
        is_later_seed = "seed" in getattr(item, "fixturenames", ()) and seen[test] > 4 and seen[test] % 5
        if is_later_seed or (item.get_closest_marker("browser") and not item.get_closest_marker("quick")):
            item.add_marker("thorough")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that the tests need, so a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skip: {report.longrepr}"
    return report
