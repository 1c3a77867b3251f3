import json
import os

import pytest

import kit
from kit.hosts import servers
from kit.storage import folders
from kit.storage.progress import Progress
from kit.storage.stores import FolderStore
from tests.pages import words


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A checkout, a home and a working folder, with nothing set."""
    for name in "checkout/notebooks", "home", "work":
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "checkout" / "run.py").touch()
    monkeypatch.setattr(folders, "_ABOVE_PACKAGE", tmp_path / "checkout")
    monkeypatch.delenv("ATLANTIS_HOME")
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path


def left_by_release_1(folder, name, content, written=1000):
    file = folder / ".atlantis" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content if isinstance(content, str) else json.dumps({"version": 1} | content))
    os.utime(file, (written, written))
    return file


def in_a_new_kernel():
    folders._gather.cache_clear()
    return FolderStore(folders.kept_folder())


@pytest.mark.parametrize("start", ["work", "checkout", "checkout/notebooks"])
def test_there_is_one_folder_wherever_the_kit_starts(machine, monkeypatch, start):
    monkeypatch.chdir(machine / start)
    assert folders.kept_folder() == machine / "checkout" / ".atlantis"
    monkeypatch.setattr(folders, "_ABOVE_PACKAGE", machine / "site-packages")
    assert folders.kept_folder() == machine / "home" / ".atlantis"
    monkeypatch.setenv("ATLANTIS_HOME", "~/class")
    assert folders.kept_folder() == machine / "home" / "class"


def test_progress_from_the_app_and_the_notebooks_is_merged_once(machine):
    name = "progress/ships.json"
    left_by_release_1(machine / "checkout", name, {"at": "box", "done": {"box": "unaided", "fare": "shown"}})
    old = left_by_release_1(machine / "work", name, {"at": "several", "done": {"fare": "solved"}}, 2000)
    left_by_release_1(machine / "checkout/notebooks", name, {"at": "place", "done": {"box": "shown", "a": "solved"}})
    before = old.read_bytes()
    assert "Any number of ships" in words(kit.lesson("ships"))
    progress = Progress(in_a_new_kernel(), "ships")
    assert progress.record.done == {"box": "unaided", "fare": "solved", "a": "solved"}
    progress.forget()
    assert Progress(in_a_new_kernel(), "ships").record.done == {} and old.read_bytes() == before


def test_an_installed_kit_finds_what_was_left_where_it_starts(machine, monkeypatch):
    monkeypatch.setattr(folders, "_ABOVE_PACKAGE", machine / "site-packages")
    left_by_release_1(machine / "work", "progress/base.json", {"at": "toll", "done": {"race": "unaided"}})
    folders.kept_folder()
    monkeypatch.chdir(machine)
    assert Progress(in_a_new_kernel(), "base").record[:2] == ("toll", {"race": "unaided"})


def test_jupyterlab_takes_the_callers_folder_along(machine, monkeypatch):
    monkeypatch.setenv("ATLANTIS_NOTEBOOKS", str(machine / "checkout" / "notebooks"))
    monkeypatch.setattr("jupyterlab.labapp.main", lambda options: None)
    left_by_release_1(machine / "work", "progress/base.json", {"at": "toll", "done": {}})
    servers.lab([])
    assert Progress(in_a_new_kernel(), "base").record.at == "toll"
    monkeypatch.chdir(machine / "work")
    monkeypatch.setenv("ATLANTIS_HOME", "class")
    servers.lab([])
    assert folders.kept_folder() == machine / "work" / "class"


def test_recovery_copies_keep_their_dates_even_if_their_names_clash(machine):
    left_by_release_1(machine / "work", "recovery/a.atlantis", "from the app", 1000)
    left_by_release_1(machine / "checkout/notebooks", "recovery/a.atlantis", "from a notebook", 2000)
    in_a_new_kernel()
    store = in_a_new_kernel()
    kept = [(store.read(entry.name), entry.written.timestamp()) for entry in store.entries("recovery")]
    assert kept == [(b"from a notebook", 2000), (b"from the app", 1000)]


def test_a_damaged_file_harms_no_other(machine):
    left_by_release_1(machine / "work", "progress/base.json", "{")
    left_by_release_1(machine / "checkout/notebooks", "progress/base.json", {"at": "toll", "done": {}})
    assert Progress(in_a_new_kernel(), "base").record.at == "toll"
