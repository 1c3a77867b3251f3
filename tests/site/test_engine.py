"""Keeping the site's engine between builds, and refusing one that cannot run. The browser tests compile it."""

import pytest

from kit.hosts.site import engine
from kit.hosts.site.downloads import Downloads

MODULE = b"\0asm\x03env\x0f__linear_memory\x02\x03env\x0f__stack_pointer\x03"


@pytest.fixture
def compiles(tmp_path, monkeypatch):
    """Build the engine of a tiny kit, and say whether it had to be compiled."""
    (tmp_path / "bots" / "compiled").mkdir(parents=True)
    monkeypatch.setattr(engine, "_KIT", tmp_path)
    monkeypatch.setattr(engine, "_compiled", lambda: MODULE)

    def build():
        said = []
        assert engine.build_engine(Downloads(tmp_path / "kept", said.append)) == MODULE
        return "Compiling" in "".join(said)

    return build


def test_it_is_compiled_again_only_for_new_source_a_new_compiler_or_damage(compiles, tmp_path, monkeypatch):
    assert [compiles(), compiles()] == [True, False]
    (tmp_path / "bots" / "compiled" / "turns.py").write_text("changed")
    assert [compiles(), compiles()] == [True, False]
    monkeypatch.setattr(engine.metadata, "version", lambda package: "99")
    assert [compiles(), compiles()] == [True, False]
    (kept,) = (tmp_path / "kept").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1])
    assert [compiles(), compiles()] == [True, False]


def test_with_nowhere_to_keep_it_it_is_still_built(compiles, tmp_path):
    (tmp_path / "kept").write_text("a file")
    assert [compiles(), compiles()] == [True, True]


def test_a_module_that_calls_a_library_is_refused(compiles, monkeypatch):
    monkeypatch.setattr(engine, "_compiled", lambda: MODULE + b"\x03env\x03exp\x00\x03env\x04fmodA")
    with pytest.raises(engine.EngineMissing, match=r"browsers lack: exp, fmod\."):
        compiles()
