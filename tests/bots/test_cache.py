"""Compiled code that is kept on disk, tried on a tiny function."""

import runpy

import numba
import pytest
from numba.core.caching import IndexDataCacheFile, _CacheLocator

SOURCE = "from kit.bots.compiled.jit import entry_point\n@entry_point\ndef double(n):\n    return 2 * n\n"


@pytest.fixture
def is_loaded(tmp_path, monkeypatch):
    """Run the function afresh, as a new process would, and say whether it came from the disk."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    (tmp_path / "tiny.py").write_text(SOURCE)

    def run():
        double = runpy.run_path(str(tmp_path / "tiny.py"), run_name=__name__)["double"]
        assert double(21) == 42
        return bool(double.stats.cache_hits)

    return run


def zeroed(data):
    """The pickle stays whole, and the machine code in it does not."""
    return data[:500] + bytes(200) + data[700:]


@pytest.mark.parametrize(
    ("files", "damage"),
    [
        ("*.nbi", lambda data: b""),
        ("*.nbi", lambda data: b"not a pickle"),
        ("*.nbc", lambda data: data[: len(data) // 2]),
        ("*.nbc", zeroed),
    ],
)
def test_a_damaged_cache_is_made_again(is_loaded, tmp_path, files, damage):
    assert [is_loaded(), is_loaded()] == [False, True]
    (file,) = tmp_path.rglob(files)
    file.write_bytes(damage(file.read_bytes()))
    assert [is_loaded(), is_loaded()] == [False, True]


def refuse(*_):
    raise PermissionError


@pytest.mark.parametrize(("owner", "step"), [(_CacheLocator, "ensure_cache_path"), (IndexDataCacheFile, "save")])
def test_with_nowhere_to_write_it_does_without(is_loaded, monkeypatch, owner, step):
    monkeypatch.setattr(owner, step, refuse)
    assert [is_loaded(), is_loaded()] == [False, False]
