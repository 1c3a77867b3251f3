"""What the build fetches, from a registry that the test serves itself."""

import hashlib
import io
import os
import shutil
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from kit.hosts.site.downloads import Downloads, Pin


def wheel():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("pebble-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: pebble\nVersion: 1.0\n")
        archive.writestr("pebble-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    return buffer.getvalue()


WHEEL, TARBALL = wheel(), b"a tarball"
FROM_PYPI = Pin("pebble", "1.0", "pebble-1.0-py3-none-any.whl", hashlib.sha256(WHEEL).hexdigest())
FROM_NPM = Pin("shell", "2.0", "shell-2.0.tgz", hashlib.sha256(TARBALL).hexdigest())


class Answers(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        body = self.server.files.get(self.path)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *details):
        pass


@pytest.fixture
def registry(monkeypatch, tmp_path):
    """The only registry that this machine is set to. The machine has no Node."""
    for name in [name for name in os.environ if name.lower().startswith(("pip_", "npm_")) or "proxy" in name.lower()]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(shutil, "which", lambda program: None)
    monkeypatch.chdir(tmp_path)
    with HTTPServer(("127.0.0.1", 0), Answers) as server:
        server.asked, server.address = [], f"http://127.0.0.1:{server.server_port}"
        server.files = {
            "/simple/pebble/": f'<a href="/{FROM_PYPI.file}">{FROM_PYPI.file}</a>'.encode(),
            f"/{FROM_PYPI.file}": WHEEL,
            "/npm/shell/-/shell-2.0.tgz": TARBALL,
        }
        settings = {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": f"{server.address}/simple", "PIP_NO_CACHE_DIR": "1"}
        settings |= {"npm_config_registry": f"{server.address}/npm/"}
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(("pin", "data"), [(FROM_PYPI, WHEEL), (FROM_NPM, TARBALL)], ids=["PyPI", "npm"])
def test_a_file_is_fetched_once_from_the_users_registry(registry, tmp_path, pin, data):
    said = []
    assert Downloads(tmp_path / "kept", said.append).get(pin) == data
    assert said[0].startswith(f"Fetching {pin.name} {pin.version} from")
    registry.asked.clear()
    assert Downloads(tmp_path / "kept", said.append).get(pin) == data
    assert registry.asked == []


def test_a_kept_file_that_has_changed_is_fetched_again(registry, tmp_path):
    (tmp_path / FROM_NPM.file).write_bytes(b"half a tarb")
    assert Downloads(tmp_path, print).get(FROM_NPM) == TARBALL == (tmp_path / FROM_NPM.file).read_bytes()


def test_a_file_with_another_hash_is_neither_used_nor_kept(registry, tmp_path):
    registry.files["/npm/shell/-/shell-2.0.tgz"] = b"something else"
    with pytest.raises(OSError, match="wrong hash"):
        Downloads(tmp_path / "kept", print).get(FROM_NPM)
    assert not (tmp_path / "kept").exists()


@pytest.mark.parametrize("pin", [FROM_PYPI, FROM_NPM], ids=["PyPI", "npm"])
def test_what_is_missing_is_named_with_where_to_put_it(registry, tmp_path, pin):
    registry.files.clear()
    with pytest.raises(OSError, match=f"{pin.name} {pin.version} could not be fetched") as refusal:
        Downloads(tmp_path / "kept", print).get(pin)
    assert f"put {pin.file} in {tmp_path / 'kept'}" in str(refusal.value)
