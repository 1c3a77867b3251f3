"""The stylesheets of all the app's pages. Finding them imports every page, so the app itself does not import this."""

from kit.views.dispute import Dispute
from kit.views.guided.page import GuidedGame
from kit.views.lab.page import Lab
from kit.views.lessons.layout import STYLES
from kit.views.page import Page
from kit.views.start import Start


class AppStyles(Page):
    styles = ("app", "sharing", *Start.styles, *Dispute.styles, *GuidedGame.styles, *Lab.styles, *STYLES)
