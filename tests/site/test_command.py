"""`atlantis site`: the folder that it fills, and serving it. A few small files stand in for the site."""

import os
import re
import threading
from http.client import HTTPConnection
from pathlib import Path

import pytest

from kit.cli import main
from kit.hosts.site import building, engine, serving
from kit.hosts.site.folder import RECEIPT, install

OLD = {"index.html": b"old", "app-1/main.js": b"1", "python-1/python.bin": b"p"}
NEW = {"index.html": b"new", "app-2/main.js": b"2", "python-1/python.bin": b"p"}


def files_in(folder):
    found = (file for file in folder.rglob("*") if file.is_file() and file.name != RECEIPT)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


@pytest.fixture
def site(monkeypatch, tmp_path, capsys):
    """Runs the command in an empty folder, and gives its exit code and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(engine, "build_engine", lambda downloads: b"engine")
    monkeypatch.setattr(building, "site_files", lambda downloads, engine: NEW)
    return lambda *words: (main(["site", *words]), "".join(capsys.readouterr()))


@pytest.fixture
def listening(monkeypatch):
    """The addresses that were asked for. Nothing is bound."""
    asked = []
    monkeypatch.setattr(serving.Server, "server_bind", lambda server: asked.append(server.server_address))
    monkeypatch.setattr(serving.Server, "server_activate", lambda server: None)
    monkeypatch.setattr(serving.Server, "serve_forever", lambda server: None)
    return asked


def test_a_rebuild_replaces_the_old_site_and_nothing_else(site, tmp_path):
    install(OLD, tmp_path / "out")
    own = {"CNAME": b"example.org", ".nojekyll": b""}
    for name, data in own.items():
        (tmp_path / "out" / name).write_bytes(data)
    assert site("out")[0] == 0
    assert files_in(tmp_path / "out") == NEW | own
    assert os.listdir(tmp_path) == ["out"]


@pytest.mark.parametrize("earlier", [None, OLD], ids=["new", "rebuilt"])
def test_a_full_disk_leaves_the_folder_as_it_was(site, tmp_path, monkeypatch, earlier):
    def write_bytes(file, data):
        raise OSError(28, "No space left on device", str(file))

    if earlier:
        install(earlier, tmp_path / "out")
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    code, said = site("out")
    assert (code, "No space left" in said) == (2, True)
    assert files_in(tmp_path) == {f"out/{name}": data for name, data in (earlier or {}).items()}


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["."], "holds other files"),
        (["index.html"], "is a file"),
        (["no/such"], "There is no folder"),
        ([" "], "Name a new or empty folder"),
        (["out", "--port", "9000"], "Add --serve"),
        (["out", "--serve", "--ip", "0.0.0.0"], "A link needs one address"),
        (["out", "--serve", "--port", "70000"], "from 0 to 65535"),
    ],
)
def test_a_bad_request_is_refused_before_anything_is_written(site, listening, tmp_path, words, reason):
    (tmp_path / "index.html").write_text("mine")
    code, said = site(*words)
    assert (code, reason in said) == (2, True), said
    assert (files_in(tmp_path), listening) == ({"index.html": b"mine"}, [])


def test_without_an_engine_the_rest_is_built_and_the_command_says_so(site, tmp_path, monkeypatch):
    def build_engine(downloads):
        raise engine.EngineMissing("Compiling failed.")

    monkeypatch.setattr(engine, "build_engine", build_engine)
    code, said = site("out")
    assert (code, files_in(tmp_path / "out")) == (0, NEW)
    assert re.search("no engine, so bots.*Compiling failed.", said)


@pytest.mark.parametrize(
    ("options", "address", "note"),
    [
        ([], ("127.0.0.1", 8867), "Only this computer can open it"),
        (["--ip", "192.0.2.7", "--port", "9000"], ("192.0.2.7", 9000), "Anyone on that network"),
    ],
)
def test_serving_prints_the_link_and_its_code(site, listening, options, address, note):
    code, said = site("out", "--serve", *options)
    assert (code, listening) == (0, [address])
    assert "http://{}:{}/".format(*address) in said
    assert said.count("█") > 100
    assert note in said


def test_the_server_shows_the_site_but_no_listing_or_hidden_file(site, tmp_path):
    install(NEW | {".git/config": b"private"}, tmp_path / "out")
    with serving.listen(tmp_path / "out", "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def get(path):
            connection = HTTPConnection("127.0.0.1", server.server_port)
            connection.request("GET", path)
            with connection.getresponse() as response:
                return response.read() if response.status == 200 else response.status

        answers = [get(path) for path in ("/", "/app-2/main.js", "/app-2/", "/.git/config", "/%2egit/config")]
        code, said = site("out2", "--serve", "--port", str(server.server_port))
        server.shutdown()
    assert answers == [b"new", b"2", 404, 404, 404]
    assert (code, "is in use" in said) == (2, True)


def test_the_link_names_a_language_that_was_asked_for(site, listening, monkeypatch):
    assert "lang=" not in site("out", "--serve")[1]
    monkeypatch.setenv("ATLANTIS_LANGUAGE", "en")
    assert "Адрес сайта: http://127.0.0.1:8867/#lang=ru\n" in site("out", "--serve", "--language", "ru")[1]
