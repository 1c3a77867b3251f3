"""The File tab: open, upload, save, download, export and recover."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Final
from weakref import WeakKeyDictionary

from kit.exports.games import KINDS, export_bytes
from kit.games import recovery
from kit.games.files import decode, load
from kit.games.game import Game
from kit.games.game_text import parse
from kit.games.node import Node
from kit.notation.lines import check_size
from kit.telling.markup import text
from kit.views.explorer.session import Desk
from kit.views.explorer.start import game_title
from kit.views.explorer.tab import Tab
from kit.views.plain_controls import button, field, paragraph, row
from kit.words.grammar import counted, quoted, shortened

SUFFIX: Final = ".atlantis"
_MOST_LISTED: Final = 200
_EXPORT_TITLES: Final = {
    "svg": "The board as a drawing",
    "png": "The board as a picture",
    "html": "The whole game as a page that needs no Python and no network",
}


def _contents(game: Game) -> object:
    """Equal while nothing but the turn on show has changed."""
    return game.start, game.seed, [(node, node.note) for node in game.tree.root.walk()]


class FilesTab(Tab):
    name, title = "file", "File"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.file_name = "game"
        self.files: list[Path] = []
        self.copies: list[recovery.Copy] = []
        self.copy_fault = ""
        self._root, self._copied = desk.game.tree.root, _contents(desk.game)
        self._copy_paths: WeakKeyDictionary[Node, Path] = WeakKeyDictionary()

    def reset(self) -> None:
        self.news = ""
        # The file that a save would replace, while the user is being asked.
        self.in_the_way: Path | None = None

    def opened(self) -> None:
        self.reset()
        self.copies = recovery.copies()
        self.files = []
        with suppress(OSError):
            self.files = sorted(path for path in Path().iterdir() if path.suffix.lower() == SUFFIX)[:_MOST_LISTED]

    def changed(self) -> None:
        """Keep the recovery copy. Stepping needs none, nor do turns just opened, which came from somewhere."""
        game = self.desk.game
        contents, just_opened = _contents(game), game.tree.root is not self._root
        is_needed = contents != self._copied and not (just_opened and game.tree.size)
        self._root, self._copied = game.tree.root, contents
        if not is_needed:
            return
        try:
            path = self._copy_paths.setdefault(game.tree.root, recovery.new_copy_path())
            recovery.keep_copy(game, path, f"{shortened(game_title(game), 60)}: {counted(game.tree.size, 'turn')}")
            self.copy_fault = ""
        except (OSError, ValueError) as error:
            self.copy_fault = f"No recovery copy could be kept, so save or download the game. {error}"

    def on_file_name(self, name: str) -> None:
        self.file_name = name
        self.reset()

    def _target(self) -> Path:
        name = self.file_name.strip()
        if not name or name.endswith(("/", "\\")):
            raise ValueError("Type a name for the file first.")
        try:
            return Path(name if name.lower().endswith(SUFFIX) else name + SUFFIX).expanduser()
        except RuntimeError:
            raise ValueError(f"{quoted(name)} starts with '~' but names no home folder. Choose another name.") from None

    def on_save(self) -> None:
        self.reset()
        try:
            self._save(self._target(), overwrite=False)
        except FileExistsError:
            self.in_the_way = self._target()

    def on_overwrite(self) -> None:
        if self.in_the_way:
            self._save(self.in_the_way, overwrite=True)

    def on_keep_file(self) -> None:
        self.reset()

    def _save(self, target: Path, *, overwrite: bool) -> None:
        self.desk.game.save(target, overwrite=overwrite)
        self.opened()
        self.news = f"Saved as {target}."

    def _download(self, suffix: str, data: bytes) -> None:
        stem = re.split(r"[/\\]", self.file_name.strip())[-1]
        name = (stem[: -len(SUFFIX)] if stem.lower().endswith(SUFFIX) else stem) or "game"
        self.desk.host.download(name + suffix, data)
        self.reset()
        self.news = f"Sent {name}{suffix} to your browser's downloads."

    def on_download(self) -> None:
        notation = str(self.desk.game)
        check_size(notation)
        self._download(SUFFIX, notation.encode())

    def on_export(self, kind: str) -> None:
        desk = self.desk
        if kind == "html":
            # The page shows every turn, so one player's look at their own hand must not unhide it there.
            data = export_bytes(desk.game, kind, hidden=desk.game.start.players if desk.hidden else ())
        else:
            data = export_bytes(desk.position, kind, hidden=desk.hidden)
        self._download(f".{kind}", data)

    def on_open_named(self) -> None:
        self._open_file(self._target())

    def on_open_file(self, index: str) -> None:
        self._open_file(self.files[int(index)])

    def _open_file(self, path: Path) -> None:
        if not path.is_file():
            raise ValueError(f"There is no file {path}. Check its name, or upload it.")
        self._open(load(path), str(path))

    def on_upload(self, name: str, data: bytes = b"") -> None:
        self._open(parse(decode(data)), name)
        self.file_name = Path(name).stem

    def on_recover(self, index: str) -> None:
        copy = self.copies[int(index)]
        game = load(copy.path)
        self._copy_paths[game.tree.root] = copy.path
        self._open(game, self.file_name)
        self.news = f"Recovered {copy.label}."

    def _open(self, game: Game, name: str) -> None:
        self.desk.open(game)
        self.opened()
        self.file_name, self.news = name, f"Opened {name}."

    def panel(self) -> str:
        exports = [button(kind.upper(), f"export {kind}", title=_EXPORT_TITLES[kind]) for kind in KINDS]
        parts = [
            row("<span>Name</span>", field("file_name", self.file_name, "File name", live=True)),
            self._saving(),
            f'<div class="ak-news" role="status">{self._news()}</div>',
            row("<span>Export</span>", *exports),
            '<label class="ak-upload">Upload a game from your computer'
            f'<input type="file" data-change="upload" accept="{SUFFIX},.txt"></label>',
        ]
        return f'<div class="ak-files">{"".join(parts)}</div><div class="ak-scroll ak-list">{self._lists()}</div>'

    def _saving(self) -> str:
        if self.in_the_way:
            return row(button("Keep the old file", "keep_file", key="Escape"), button("Replace it", "overwrite"))
        return row(
            button("Save", "save", main=True, title="Save it beside the notebook"),
            button("Download", "download", title="Save it through your browser"),
            button("Open", "open_named", title="Open the file of this name"),
        )

    def _news(self) -> str:
        if self.in_the_way:
            return paragraph(f"{self.in_the_way.name} already exists. Replace it?", "bad")
        return paragraph(self.news, "good") if self.news else paragraph(self.copy_fault, "bad")

    def _lists(self) -> str:
        files = [button(text(path.name), f"open_file {index}") for index, path in enumerate(self.files)]
        current = self._copy_paths.get(self.desk.game.tree.root)
        copies = [
            button(f'{text(copy.label)} <span class="ak-quiet">{copy.written:%d %b %H:%M}</span>', f"recover {index}")
            for index, copy in enumerate(self.copies)
            if copy.path != current
        ]
        lists = {"In this folder": files, "Recover a game": copies}
        return "".join(f"<h4>{heading}</h4>{''.join(buttons)}" for heading, buttons in lists.items() if buttons)
