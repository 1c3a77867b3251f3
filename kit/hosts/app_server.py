"""Voila as the app needs it: a link that lets the user in, and no kernel left behind by a page that has gone."""

# mypy: allow-untyped-calls

import asyncio
import logging
import math
import os
import re
import secrets
import socket
import threading
import time
import webbrowser
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Final
from urllib.parse import urlencode

import voila.app
import zmq
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import IOLoop
from tornado.web import authenticated
from traitlets.config import Config
from voila.tornado.handler import TornadoVoilaHandler

from kit.views.links import in_chosen_language
from kit.words.arguments import near_miss, whole_number
from kit.words.grammar import quoted
from kit.words.messages import say

_HIGHEST_PORT: Final = 65_535
_THIS_MACHINE: Final = "127.0.0.1"
# How long a page may take to connect again after a hiccup, and to load on a slow machine.
_GRACE_SECONDS, _LOADING_SECONDS = 30, 120
# One browser may be loading a few tabs at once. Any more pages that never connected were reloaded too soon.
_MOST_LOADING: Final = 3
# Voila's page takes icons, which the app does not use, from another host. A browser shows nothing until they come.
_OTHER_HOSTS_STYLES: Final = re.compile(r'<link rel="stylesheet" href="https?://[^>]*>')


@dataclass
class _Request:
    """A browser's request for the page, and when the page must have connected to its kernel."""

    browser: str
    kernel_id: str = ""
    deadline: float = math.inf


_request: ContextVar[_Request] = ContextVar("request")


class PageKernels(AsyncMappingKernelManager):
    """A page stops its own kernel as it unloads. These rules are for one that crashed, or left before it had loaded."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # The pages that have not connected yet, the oldest first.
        self._loading: dict[str, _Request] = {}

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        kernel_id: str = await super().start_kernel(**options)
        if request := _request.get(None):
            request.kernel_id = kernel_id
            self._loading[kernel_id] = request
        return kernel_id

    async def page_sent(self, request: _Request, *, was_received: bool) -> None:
        request.deadline = time.monotonic() + _LOADING_SECONDS
        self._loading = {each: asked for each, asked in self._loading.items() if each in self}
        loading = [each for each, asked in self._loading.items() if asked.browser == request.browser]
        for each in loading[:-_MOST_LOADING] if was_received else [request.kernel_id]:
            if self._loading.pop(each, None):
                await self.shutdown_kernel(each, now=True)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        self._loading.pop(kernel_id, None)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        if kernel_id in self:
            # The culler counts from the last activity, which for a page left open may be hours ago.
            self.get_kernel(kernel_id).last_activity = datetime.now(UTC)  # type: ignore[attr-defined]

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        request = self._loading.get(kernel_id)
        # A kernel that is still starting has no last activity, and reading it would raise.
        has_started = kernel_id in self and self.get_kernel(kernel_id).trait_has_value("last_activity")
        if has_started and (request is None or time.monotonic() > request.deadline):
            self._loading.pop(kernel_id, None)
            await super().cull_kernel_if_idle(kernel_id)


class _PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    _queues: Final[dict[str, asyncio.Lock]] = defaultdict(asyncio.Lock)
    _has_left = False

    @authenticated
    async def get(self, path: str | None = None) -> None:
        # Reading this sets the _xsrf cookie, without which the page's request to stop its kernel is refused.
        _ = self.xsrf_token
        request = _Request(self.current_user.username)
        _request.set(request)
        # One at a time, so that a held F5 starts no kernel for most of its pages.
        async with self._queues[request.browser]:
            try:
                if not self._has_left:
                    await super().get(path)
            finally:
                await self.kernel_manager.page_sent(request, was_received=not self._has_left)

    def write(self, chunk: Any) -> None:
        super().write(_OTHER_HOSTS_STYLES.sub("", chunk) if isinstance(chunk, str) else chunk)

    def on_connection_close(self) -> None:
        self._has_left = True
        super().on_connection_close()


class Voila(voila.app.Voila):  # type: ignore[misc]
    """It keeps the name, by which options and configuration files address it."""

    @property
    def link(self) -> str:
        """Voila's own `display_url` has dots in place of a token that it was given."""
        return in_chosen_language(f"{self.display_url.partition('?')[0]}?{urlencode({'token': self.token})}")

    def init_handlers(self) -> list[tuple[Any, ...]]:
        return [
            (route, _PageHandler if handler is TornadoVoilaHandler else handler, *rest)
            for route, handler, *rest in super().init_handlers()
        ]

    def random_ports(self, port: int, n: int) -> Iterator[int]:
        if port == 0:
            with socket.create_server((_THIS_MACHINE, 0)) as probe:
                port = probe.getsockname()[1]
        return (each for each in super().random_ports(port, n) if each <= _HIGHEST_PORT)

    def listen(self) -> None:
        IOLoop.current().add_callback(self._announce, self.port)
        try:
            super().listen()
        except OSError as error:
            reason = say("{ip} is not an address of this machine. Leave out --ip.", ip=quoted(self.ip))
            raise OSError(reason) from error

    def _announce(self, wanted_port: int) -> None:
        if wanted_port not in (0, self.port):
            print(say("Port {wanted} is not free, so the app uses {port}.", wanted=wanted_port, port=self.port))
        lines = say("Atlantis kit is running. Open this link:"), f"    {self.link}", say("Press Ctrl-C to stop it.")
        print(*lines, sep="\n\n", flush=True)

    def launch_browser(self) -> None:
        """Voila would go by way of a file in the temporary folder, which a sandboxed browser cannot read."""
        with suppress(webbrowser.Error):  # There is no browser, but the link is printed.
            browser = webbrowser.get(self.browser or None)
            threading.Thread(target=browser.open, args=(self.link, self.webbrowser_open_new), daemon=True).start()


def serve(notebook: Path, options: Sequence[str]) -> None:
    """Until interrupted. The options are Voila's."""
    _check(options)
    defaults = {
        "Voila": {"log_level": logging.ERROR},
        "VoilaConfiguration": {"multi_kernel_manager_class": PageKernels},
        "MappingKernelManager": {"cull_idle_timeout": _GRACE_SECONDS, "cull_interval": 2, "cull_busy": True},
        # Without this, each kernel prints a warning under the link.
        "KernelManager": {"transport_encryption": "auto" if zmq.has("curve") else "disabled"},
    }
    server = Voila(config=Config(defaults), notebook_path=str(notebook))
    server.initialize(list(options))
    if server.extra_args:
        raise ValueError(_not_an_option(server.extra_args[0]))
    whole_number(server.port, say("The port"), 0, _HIGHEST_PORT)
    # A voila.json that was written for something else must not open the app to the network, or take its token off.
    given = server.cli_config.Voila
    if "ip" not in given:
        server.ip = _THIS_MACHINE
    if "token" not in given:
        server.token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    if not server.token:
        raise ValueError(
            say("The app reads and writes your files, so it needs a token. Leave the option out to get one.")
        )
    logging.getLogger("tornado").setLevel(server.log_level)
    server.start()


def _check(options: Sequence[str]) -> None:
    """Voila would only warn of an option that it does not know."""
    known = [f"--{name}" for name in (*Voila.flags, *Voila.aliases)]
    for name in (option.partition("=")[0] for option in options if option.startswith("-")):
        if name not in known and "." not in name:
            raise ValueError(_not_an_option(name, near_miss(name, known)))


def _not_an_option(word: str, meant: str | None = None) -> str:
    if meant:
        return say("{word} is not an option of the app. Did you mean {meant}?", word=quoted(word), meant=meant)
    return say("{word} is not an option of the app. See atlantis app --help.", word=quoted(word))
