"""Using a page without a browser. Each function takes a screen, or the widget that holds one."""

import html
import re

from kit.hosts.local import LocalHost
from kit.storage.stores import MemoryStore
from kit.views.screen import Screen


def screen_of(shown):
    return getattr(shown, "screen", shown)


def hosted(make_page, store=None, place="", resumes=False):
    """A screen with no widget. Its `.downloads` collects the files sent."""
    host = LocalHost(store or MemoryStore(), place, resumes=resumes)
    screen = Screen(make_page(host))
    screen.downloads = {}
    host.on_download = screen.downloads.__setitem__
    host.on_redraw = lambda: screen.is_acting or (screen.draw(), screen.page.keep())
    return screen


def act(shown, *actions):
    """Do these in turn. Each is an action, or a tuple of an action and the field's value."""
    screen = screen_of(shown)
    for entry in actions:
        action, *values = [entry] if isinstance(entry, str) else entry
        assert screen.offers(action), f"{action!r} is not on the page, which offers {offered(screen)}"
        screen.act(action, *values)
        if screen.faults:
            raise screen.faults[0]
        screen.page.keep()


def offered(shown):
    """What can be clicked."""
    return [html.unescape(action) for action in re.findall(r'data-act="([^"]*)"', screen_of(shown).html)]


def words(shown):
    """The text that the page shows."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", screen_of(shown).html)).split())
