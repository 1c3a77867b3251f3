"""The File tab: open, upload, save, download, export and recover."""

import re
from typing import Final

from kit.exports.games import export_bytes
from kit.games import recovery
from kit.games.files import decode, may_replace, remember
from kit.notation.lines import check_size
from kit.telling.markup import Markup, html
from kit.views.controls import NOTHING, box, button, field, group, heading, paragraph, row
from kit.views.explorer.game_list import your_games
from kit.views.explorer.session import Session
from kit.views.explorer.sitting import Sitting
from kit.views.explorer.tab import Tab
from kit.words.messages import mark, say, say_as

SUFFIX: Final = ".atlantis"
_MOST_LISTED: Final = 200
_EXPORTS: Final = {
    "png": mark("Picture"),
    "svg": mark("Drawing (SVG)"),
    "html": mark("Web page"),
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
        # What was last done, and the moment that it led to.
        self.news: tuple[str, object] = "", None

    def reset(self) -> None:
        # The file that a save would replace, while the user is being asked.
        self.in_the_way = ""

    def opened(self) -> None:
        self._tell("")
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
        name = self._target()
        try:
            self._save(name, overwrite=self._is_replaceable(name))
        except FileExistsError:
            self.in_the_way = name

    def _is_replaceable(self, name: str) -> bool:
        try:
            return may_replace(self.session.sitting.game, name, self.session.host.folder.read(name))
        except (OSError, ValueError):
            return False

    def on_overwrite(self) -> None:
        self._save(self.in_the_way, overwrite=True)

    def on_keep_file(self) -> None:
        self._tell("")

    def _save(self, name: str, *, overwrite: bool) -> None:
        game = self.session.sitting.game
        self.session.host.folder.write(name, text := str(game), overwrite=overwrite)
        remember(game, name, text)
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
        shown = session.sitting.game if kind == "html" else session.shown_to_all
        self._download(f".{kind}", export_bytes(shown, "svg" if kind == "png" else kind, hidden=session.secret_hands))

    def on_open_named(self) -> None:
        self._open_file(self._target())

    def on_open_file(self, index: str) -> None:
        self._open_file(self.files[int(index)])

    def _open_file(self, name: str) -> None:
        sitting = Sitting.from_text(text := self.session.host.folder.read(name))
        remember(sitting.game, name, text)
        self._open(sitting, say("Opened {file}.", file=name))
        self.file_name = name

    def on_upload(self, name: str, data: bytes = b"") -> None:
        self._open(Sitting.from_text(decode(data)), say("Opened {file}.", file=name))
        self.file_name = _stem(name)

    def on_earlier(self, index: str) -> None:
        self.session.open(self.session.earlier[int(index)])
        self.session.open_tab("play")

    def on_recover(self, key: str) -> None:
        copy = next((each for each in recovery.copies(self.session.host.store) if each.key == key), None)
        if copy is None:
            raise ValueError(say("That game has gone on in another window. Choose it from the list again."))
        self.session.open(Sitting.from_text(copy.text, copy.name))
        self.session.open_tab("play")

    def _open(self, sitting: Sitting, news: str) -> None:
        self.session.open(sitting)
        self.opened()
        self._tell(news)

    def panel(self) -> Markup:
        exports = [button(say(label), f"export {kind}") for kind, label in _EXPORTS.items()]
        files = [button(name, f"open_file {index}") for index, name in enumerate(self.files)]
        saved = heading(say("Saved files"), 4) + box("ak-list", *files) if files else NOTHING
        return box(
            "ak-files",
            row(group(say_as("of a file", "Name")), field("file_name", self.file_name, say("File name"), live=True)),
            self._saving(),
            html('<div class="ak-news" role="status">{}</div>', self._news()),
            row(group(say("Export")), *exports),
            self._for_a_course(),
            # With an `accept` that names an ending that iOS does not know, it greys those files out.
            html(
                '<label class="ak-upload">{}<input type="file" data-change="upload"></label>',
                say("Upload a game from this device"),
            ),
        ) + box("ak-scroll", saved, your_games(self.session))

    def _for_a_course(self) -> Markup:
        """The position as a course's block. Over plain http a browser copies only from a field."""
        return html(
            '<div class="ak-row"><button type="button" data-copy="{0}" data-copied="{1}">{2}</button>'
            '<textarea readonly tabindex="-1" aria-hidden="true" '
            'style="position:fixed;left:-200vw">{0}</textarea></div>',
            f"```position\n{self.session.shown_to_all}```\n",
            say("Copied"),
            say("Copy for a course"),
        )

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
