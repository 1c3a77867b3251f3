"""The widget that `atlantis app` serves."""

from kit.hosts.widget import PageWidget
from kit.views.app import App


def app_widget() -> PageWidget[App]:
    return PageWidget(App)
