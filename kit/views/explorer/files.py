"""The File tab: open, upload, save, download, export and recover."""

import re
from typing import Final

from kit.exports.games import KINDS, export_bytes
from kit.games import recovery
from kit.games.files import decode
from kit.notation.lines import check_size
from kit.telling.markup import Markup, html
from kit.views.controls import NOTHING, box, button, field, group, heading, paragraph, quiet, row
from kit.views.explorer.session import Session
from kit.views.explorer.sitting import Sitting
from kit.views.explorer.tab import Tab
from kit.words.messages import mark, say, say_as

SUFFIX: Final = ".atlantis"
_MOST_LISTED: Final = 200
_EXPORT_TITLES: Final = {
    "svg": mark("The board as a drawing"),
    "png": mark("The board as a picture"),
    "html": mark("The whole game as a page that needs no Python and no network"),
}


def _default_name() -> str:
    return say_as("a file's name", "game")


def _stem(name: str) -> str:
    return re.sub(r"(?i)^.*[/\\]|\.(atlantis|txt)$", "", name.strip())


class FilesTab(Tab):
    name, title = "file", mark("File", "a tab")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.file_name = _default_name()
        self.files: list[str] = []
        self.copies: list[recovery.Copy] = []
        # What was last done, and the moment that it led to.
        self.news: tuple[str, object] = "", None

    def reset(self) -> None:
        # The file that a save would replace, while the user is being asked.
        self.in_the_way = ""

    def opened(self) -> None:
        self._tell("")
        self.copies = recovery.copies(self.session.host.store)
        self.files = self.session.host.folder.names(SUFFIX)[:_MOST_LISTED]

    def _tell(self, news: str) -> None:
        self.in_the_way, self.news = "", (news, self.session.moment)

    def on_file_name(self, name: str) -> None:
        self.file_name = name
        self._tell("")

    def _target(self) -> str:
        name = self.file_name.strip()
        if not name or name.endswith(("/", "\\")):
            raise ValueError(say("Type a name for the file first."))
        return name if name.lower().endswith(SUFFIX) else name + SUFFIX

    def on_save(self) -> None:
        self._tell("")
        try:
            self._save(self._target(), overwrite=False)
        except FileExistsError:
            self.in_the_way = self._target()

    def on_overwrite(self) -> None:
        self._save(self.in_the_way, overwrite=True)

    def on_keep_file(self) -> None:
        self._tell("")

    def _save(self, name: str, *, overwrite: bool) -> None:
        self.session.host.folder.write(name, self.session.sitting.text, overwrite=overwrite)
        self.opened()
        self._tell(say("Saved as {file}.", file=name))

    def _download(self, suffix: str, data: bytes) -> None:
        name = (_stem(self.file_name) or _default_name()) + suffix
        if suffix == ".png":  # It comes as SVG, since only the host has the means to turn that into pixels.
            self.session.host.download_png(name, data.decode())
        else:
            self.session.host.download(name, data)
        self._tell(say("Sent {file} to your browser's downloads.", file=name))

    def on_download(self) -> None:
        notation = self.session.sitting.text
        check_size(notation)
        self._download(SUFFIX, notation.encode())

    def on_export(self, kind: str) -> None:
        """A file is for others to see, so a player's look at their own hand does not unhide it there."""
        session = self.session
        shown = session.sitting.game if kind == "html" else session.position
        self._download(f".{kind}", export_bytes(shown, "svg" if kind == "png" else kind, hidden=session.secret_hands))

    def on_open_named(self) -> None:
        self._open_file(self._target())

    def on_open_file(self, index: str) -> None:
        self._open_file(self.files[int(index)])

    def _open_file(self, name: str) -> None:
        self._open(Sitting.from_text(self.session.host.folder.read(name)), say("Opened {file}.", file=name))
        self.file_name = name

    def on_upload(self, name: str, data: bytes = b"") -> None:
        self._open(Sitting.from_text(decode(data)), say("Opened {file}.", file=name))
        self.file_name = _stem(name)

    def on_recover(self, index: str) -> None:
        copy = self.copies[int(index)]
        self._open(Sitting.from_text(copy.text, copy.name), say("Recovered {game}.", game=copy.label))

    def _open(self, sitting: Sitting, news: str) -> None:
        self.session.open(sitting)
        self.opened()
        self._tell(news)

    def panel(self) -> Markup:
        exports = [button(kind.upper(), f"export {kind}", title=say(_EXPORT_TITLES[kind])) for kind in KINDS]
        files = [button(name, f"open_file {index}") for index, name in enumerate(self.files)]
        copies = [
            button(
                html("{} {}", copy.label, quiet(copy.written.strftime(say_as("a date, for strftime", "%d %b %H:%M")))),
                f"recover {index}",
            )
            for index, copy in enumerate(self.copies)
            if not self.session.sitting.is_kept_as(copy)
        ]
        lists = {say("Saved games"): files, say("Recover a game"): copies}
        return box(
            "ak-files",
            row(group(say_as("of a file", "Name")), field("file_name", self.file_name, say("File name"), live=True)),
            self._saving(),
            html('<div class="ak-news" role="status">{}</div>', self._news()),
            row(group(say("Export")), *exports),
            # With an `accept` that names an ending that iOS does not know, it greys those files out.
            html(
                '<label class="ak-upload">{}<input type="file" data-change="upload"></label>',
                say("Upload a game from this device"),
            ),
        ) + box("ak-scroll ak-list", *(box("", heading(title, 4), *each) for title, each in lists.items() if each))

    def _saving(self) -> Markup:
        if self.in_the_way:
            return row(
                button(say("Keep the old file"), "keep_file", key="Escape"), button(say("Replace it"), "overwrite")
            )
        return row(
            button(say("Save"), "save", main=True, title=say("Keep it under this name, to open here later")),
            button(say("Download"), "download", title=say("Save it through your browser")),
            button(say("Open"), "open_named", title=say("Open the file of this name")),
        )

    def _news(self) -> Markup:
        if self.in_the_way:
            return paragraph(say("{file} already exists. Replace it?", file=self.in_the_way), "bad")
        news, moment = self.news
        return paragraph(news, "good") if moment == self.session.moment else NOTHING
