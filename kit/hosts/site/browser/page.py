"""The app's page as the site shows it, with a foot on the start page for what only a browser needs."""

from collections.abc import Iterable
from datetime import date

from kit.hosts.site.browser import backup
from kit.hosts.site.browser.jobs import NO_ENGINE
from kit.telling.markup import Markup, html
from kit.views.app import App
from kit.views.controls import NOTHING, button, paragraph
from kit.views.host import Host
from kit.views.page import Page, SharedGame
from kit.words.languages import spoken
from kit.words.messages import say


class SitePage(Page):
    def __init__(self, host: Host, *, has_engine: bool) -> None:
        super().__init__(host)
        self._app, self._has_engine = App(host, is_site=True), has_engine
        self._news, self._language = NOTHING, spoken()

    @property
    def _is_at_start(self) -> bool:
        return self._app.address()["page"] == "start"

    def handlers(self) -> Iterable[object]:
        return self, *self._app.handlers()

    def shared_game(self) -> SharedGame | None:
        return self._app.shared_game()

    def on_back_up(self) -> None:
        try:
            self.host.download(f"atlantis-{date.today()}.zip", backup.backup(self.host.store))
            self._news = paragraph(say("Sent to your browser's downloads."), "good")
        except ValueError as error:
            self._news = paragraph(error, "bad")

    def on_take_back_up(self, name: str, data: bytes = b"") -> None:
        try:
            backup.restore(self.host.store, data)
            self._app.reopen()
            self._news = paragraph(
                say("Added to what was here. The games are listed in the explorer's File tab."), "good"
            )
        except ValueError as error:
            self._news = paragraph(error, "bad")

    def update(self) -> None:
        if not self._is_at_start or self._language is not spoken():
            self._news, self._language = NOTHING, spoken()
        self._app.complaint = self.complaint
        self._app.update()

    def keep(self) -> None:
        self._app.keep()

    def render(self) -> Markup:
        return self._app.render() + (self._foot() if self._is_at_start else NOTHING)

    def _foot(self) -> Markup:
        return html(
            '<footer class="ak-site-foot"><div class="ak-row"><span>{} <span class="ak-offline">{}</span></span>{}'
            '<label>{}<input type="file" accept=".zip" data-change="take_back_up" data-largest="{}"></label>'
            '</div><div role="status">{}</div><p>{}</p>{}</footer>',
            say("Your games and progress stay in this browser."),
            say("The kit is ready to work offline."),
            button(say("Download a copy"), "back_up"),
            *(say("Upload a copy"), backup.LARGEST, self._news),
            say("Safari clears them after seven days without a visit, unless you add the site to the Home Screen."),
            NOTHING if self._has_engine else paragraph(say(NO_ENGINE)),
        )
