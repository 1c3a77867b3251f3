"""Saving and loading when the disk, another program or a kill gets in the way."""

import errno
import os
import subprocess
import sys

import pytest

import kit
from kit.storage import files
from kit.storage.files import write_whole


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.atlantis").write_text("old")
    return tmp_path / "mine.atlantis"


def test_a_read_only_file_is_not_replaced(saved):
    saved.chmod(0o444)
    with pytest.raises(PermissionError, match=r"^mine.atlantis is read-only. Choose another name"):
        kit.example("ships").save("mine.atlantis")
    assert saved.read_text() == "old"


def test_a_save_keeps_permissions_and_links(saved):
    saved.chmod(0o600)
    os.symlink(saved, "link")
    write_whole("link", b"new")
    assert (saved.read_text(), saved.stat().st_mode & 0o777, os.path.islink("link")) == ("new", 0o600, True)


def kill_a_save(at):
    save = "from kit.storage.files import write_whole; write_whole('mine.atlantis', b'new')"
    killed = subprocess.run([sys.executable, "-c", f"import os; os.{at} = lambda *_: os._exit(9); {save}"])
    assert killed.returncode == 9


@pytest.mark.parametrize("at", ["fsync", "replace"])
def test_a_kill_leaves_the_old_file_and_a_later_save_clears_the_rest(saved, at):
    kill_a_save(at)
    saved.with_name("film.part").write_text("not the kit's")
    assert (len(os.listdir()), saved.read_text()) == (3, "old")
    for name in os.listdir():
        os.utime(name, (0, 0))
    write_whole("other", b"")
    assert sorted(os.listdir()) == ["film.part", "mine.atlantis", "other"]


def test_a_save_waits_while_windows_holds_the_file_for_a_moment(saved, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")] * 3, os.replace

    def held(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", held)
    write_whole(saved, b"new")
    assert (os.listdir(), saved.read_text()) == (["mine.atlantis"], "new")


def test_a_save_under_way_is_not_taken_for_a_leftover(saved, monkeypatch):
    def save_another(_):
        monkeypatch.setattr(os, "fsync", lambda _: None)
        write_whole("other", b"")

    monkeypatch.setattr(os, "fsync", save_another)
    write_whole(saved, b"new")
    assert (sorted(os.listdir()), saved.read_text()) == (["mine.atlantis", "other"], "new")


@pytest.mark.parametrize(
    ("call", "code", "says"),
    [
        ("fsync", errno.ENOSPC, "no room for it. Free some space"),
        ("fsync", errno.EIO, r"\(Input/output error\). Check that its disk"),
        ("fsync", errno.EROFS, "cannot be written to. Choose another folder"),
        ("replace", errno.EACCES, "another program may have it open. Close it"),
    ],
)
def test_a_failed_save_names_the_file_the_cause_and_the_fix(saved, monkeypatch, call, code, says):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code), ".0123456789ab.part")

    monkeypatch.setattr(os, call, fail)
    monkeypatch.setattr(files, "_WAITS", (0,))
    with pytest.raises(OSError, match=f"^mine.atlantis .*{says}") as caught:
        write_whole("mine.atlantis", b"new")
    assert caught.value.errno == code
    assert ".part" not in str(caught.value)
    assert (os.listdir(), saved.read_text()) == (["mine.atlantis"], "old")


@pytest.mark.parametrize(
    ("name", "loading", "saving"),
    [
        ("no/such.atlantis", "No such file in .*no. Check the name", "There is no folder .*no for no/such"),
        ("mine.atlantis/x", "No such file", "There is no folder"),
        (".", "is a folder", "is a folder"),
        ("x" * 300, "too long", "too long"),
        ("a\0b", "does not allow", "does not allow"),
        ("loop", "round in a circle", "round in a circle"),
    ],
)
def test_a_bad_name_gets_a_sentence(saved, name, loading, saving):
    os.symlink("loop", "loop")
    with pytest.raises(OSError, match=loading):
        kit.load(name)
    with pytest.raises(OSError, match=saving):
        kit.example("ships").save(name)


def test_a_missing_file_is_still_a_file_not_found_error(saved):
    with pytest.raises(FileNotFoundError):
        kit.load("other.atlantis")


def test_a_pipe_is_not_replaced_by_a_file(saved):
    os.mkfifo("pipe")
    with pytest.raises(OSError, match="device or a pipe"):
        write_whole("pipe", b"")


def test_an_empty_name_still_gets_a_whole_sentence(saved):
    with pytest.raises(IsADirectoryError, match=r"^\. is a folder. Give a file name"):
        kit.example("ships").save("")
