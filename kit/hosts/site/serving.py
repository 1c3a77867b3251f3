"""Showing a built site from this machine."""

import errno
import socket
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar, Final
from urllib.parse import unquote, urlsplit

from kit.words.messages import say

USUAL_PORT: Final = 8867
EVERY_ADDRESS: Final = ("0.0.0.0", "::")


class _Files(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where a script may be listed as plain text.
    extensions_map: ClassVar = {".js": "text/javascript", ".html": "text/html", ".wasm": "application/wasm"}  # type: ignore[misc]

    def send_head(self) -> Any:
        # The folder may be a repository that is published from.
        if "/." in "/" + unquote(urlsplit(self.path).path).replace("\\", "/"):
            return self.send_error(404)
        return super().send_head()

    def list_directory(self, path: object) -> None:
        self.send_error(404)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        """A room of phones would scroll the link and its code away."""


class Server(ThreadingHTTPServer):
    request_queue_size = 128
    # On Windows this would share a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, ip: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in ip else socket.AF_INET
        super().__init__((ip, port), partial(_Files, directory=str(folder)))

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            raise

    @property
    def link(self) -> str:
        ip = str(self.server_address[0])
        return f"http://{f'[{ip}]' if ':' in ip else ip}:{self.server_address[1]}/"


def listen(folder: Path, ip: str, port: int | None) -> Server:
    """A browser keeps games by address, so the port is always the same unless another is asked for."""
    if ip.strip() in ("", *EVERY_ADDRESS):
        raise ValueError(
            say("A link needs one address. Give --ip this computer's address in the room, as in 192.168.1.20.")
        )
    port = USUAL_PORT if port is None else port
    if not 0 <= port < 2**16:
        raise ValueError(say("The port must be a whole number from 0 to 65535."))
    try:
        return Server(folder, ip, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = say("Port {port} is in use. Stop what uses it, or choose another with --port.", port=port)
        else:
            reason = say(
                "The site cannot be served on {ip}, port {port} ({reason}). "
                "Give --ip one of this computer's own addresses, and --port a number above 1023.",
                ip=ip,
                port=port,
                reason=error.strerror,
            )
        raise OSError(reason) from None
