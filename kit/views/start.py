"""The app's first page: what the kit is, how to learn and play, and then the rest."""

from kit.lessons.titles import GUIDE_TITLES, LESSON_TITLES, SUBJECT
from kit.rules.pieces import Tile
from kit.rules.settings import EXPANSIONS, Rules
from kit.telling import artwork
from kit.telling.artwork import SAND, WATER, at, canvas, line
from kit.telling.badges import toll_badge
from kit.telling.holdings import card_chip, figure_chip
from kit.telling.markup import Markup, html
from kit.views.controls import box, button, heading, paragraph
from kit.views.page import Page
from kit.words.messages import say, say_as


class Start(Page):
    """Its actions are the app's."""

    styles = ("start",)

    def render(self) -> Markup:
        words = box(
            "",
            heading(say("The path sinks behind you"), 1),
            paragraph(say(SUBJECT)),
        )
        return box(
            "ak-start", box("ak-hero", words, _scene()), box("ak-doors", *_doors()), box("ak-further", *_further())
        )


def _doors() -> list[Markup]:
    guided = (
        button(say(title), f"open_link guide={name}&page=guided", main=name == "base")
        for name, title in GUIDE_TITLES.items()
    )
    return [
        _door(
            card_chip("ring"),
            say_as("a heading on the start page", "Learn"),
            say("Play for ten minutes, and a coach explains each rule as it comes up."),
            *guided,
        ),
        _door(
            figure_chip("blue", "A"),
            say_as("a heading on the start page", "Play"),
            say("Against the kit or each other, with a coach at your side."),
            button(say("New game"), "view explorer start"),
            button(say("Play the easy bot"), "open_link expansions=base&page=play"),
            button(say("Open the board"), "view explorer"),
        ),
    ]


def _door(emblem: Markup, title: str, words: str, *ways_in: Markup) -> Markup:
    template = '<section><span class="ak-emblem" aria-hidden="true">{}</span>{}{}{}</section>'
    return html(template, emblem, heading(title, 2), paragraph(words), box("ak-ways-in", *ways_in))


def _further() -> list[Markup]:
    lessons = [button(say(title), f"view {name}") for name, title in LESSON_TITLES.items()]
    courses = button(say_as("a page", "Courses"), "view course")
    groups = {
        say("Lessons"): [*lessons, button(say("Practice"), "view practice"), courses],
        say("Tools"): [
            button(say("Settle a crossing"), "view dispute"),
            button(say("Analyse a position"), "view explorer analysis"),
            button(say("What if?"), "view lab"),
        ],
    }
    return [html("<section>{}{}</section>", heading(title, 2), box("", *links)) for title, links in groups.items()]


def _scene() -> Markup:
    """A figure on its way over three gaps: an open one, and one with each published piece."""
    bridge, boat = Rules(expansions=EXPANSIONS).piece_names
    shores = Tile(3, ("olive",)), Tile(6, ("crown",)), Tile(4, ("flag",)), Tile(7, ("ring",))
    parts = [line("M0 66H468", SAND, 30, "butt"), line("M42 66H426", WATER, 44, "butt")]
    parts.append(artwork.arrow("M52 29H420", (432, 29), 1))
    parts += [at(42 + 128 * index, 66, artwork.tile(tile, index % 2 == 1)) for index, tile in enumerate(shores)]
    parts += [at(106 + 128 * index, 66, artwork.WAVES) for index in range(3)]
    parts += [at(234, 46, artwork.piece(boat, "red")), at(362, 46, artwork.piece(bridge, "white"))]
    parts += [at(106, 66, toll_badge(3)), at(234, 77, toll_badge(4)), at(362, 77, toll_badge(4, is_bridged=True))]
    parts.append(at(59, 36, artwork.figure("blue", "A"), 1.1))
    return canvas(468, 112, say("A figure crosses three gaps of water"), parts)
