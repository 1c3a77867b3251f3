"""`atlantis site FOLDER`."""

import argparse
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kit.words.messages import say

if TYPE_CHECKING:
    from kit.hosts.site.serving import Server

_print = partial(print, flush=True)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="a new or empty folder, or one that holds an earlier build")
    parser.add_argument("--serve", action="store_true", help="then show the site, and print its link and QR code")
    parser.add_argument("--ip", metavar="ADDRESS", help="where to serve (default: 127.0.0.1, this machine only)")
    parser.add_argument("--port", type=int, metavar="N", help="default: 8867")


def run(arguments: argparse.Namespace) -> None:
    from kit.hosts.site.folder import check_folder
    from kit.hosts.site.serving import listen

    if not arguments.folder.strip():
        raise ValueError(say("Name a new or empty folder for the site."))
    folder = Path(arguments.folder).expanduser().resolve()
    check_folder(folder)
    if arguments.serve:
        with listen(folder, "127.0.0.1" if arguments.ip is None else arguments.ip, arguments.port) as server:
            build(folder)
            _serve(server)
    elif arguments.ip is not None or arguments.port is not None:
        raise ValueError(say("--ip and --port say where to serve the site. Add --serve, or leave them out."))
    else:
        build(folder)
        _print(say("Copy that folder to any web host, or add --serve to see it now."))


def build(folder: Path) -> None:
    from kit.hosts.site.building import site_files
    from kit.hosts.site.downloads import Downloads
    from kit.hosts.site.engine import EngineMissing, build_engine
    from kit.hosts.site.folder import install
    from kit.storage.folders import kept_folder

    downloads = Downloads(kept_folder() / "downloads", _print)
    try:
        engine, missing = build_engine(downloads), ""
    except EngineMissing as reason:
        engine, missing = None, str(reason)
    files = site_files(downloads, engine)
    install(files, folder)
    _print(say("Built the site in {folder} ({size:.1f} MB).", folder=folder, size=sum(map(len, files.values())) / 1e6))
    if not engine:
        _print(say("It has no engine, so bots, hints, reviews and forecasts do not work there."), missing)


def _serve(server: "Server") -> None:
    import segno

    from kit.views.links import in_chosen_language, is_local

    link = in_chosen_language(server.link)
    _print("", say("The site is at {link}", link=link), "", sep="\n")
    segno.make_qr(link).terminal(compact=True, border=2)
    _print()
    if is_local(link):
        _print(say("Only this computer can open it. For phones, add --ip with this computer's address in the room."))
    else:
        _print(say("Anyone on that network can open it. Phones keep it offline only from an https host."))
    _print(say("Press Ctrl-C to stop it."))
    with suppress(KeyboardInterrupt):
        server.serve_forever()
