"""The app's first page: what the kit is, and the four ways into it."""

from kit.rules.pieces import BRIDGE, SHIP, WINGS, Tile
from kit.telling import artwork
from kit.telling.artwork import SAND, WATER, at, canvas, line
from kit.telling.badges import toll_badge
from kit.telling.holdings import card_chip, figure_chip, piece_chip, tile_chip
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
            paragraph(say("Learn, play and analyse Atlantis, Leo Colovini's board game, with Ships and Icarus.")),
        )
        return box("ak-start", box("ak-hero", words, _scene()), box("ak-doors", *_doors()))


def _doors() -> list[Markup]:
    return [
        _door(
            card_chip("ring"),
            say_as("a heading on the start page", "Learn"),
            say("The rules in short steps, with exercises on the board."),
            button(say("Learn the game"), "view base", main=True),
            button(say_as("a page", "Ships"), "view ships"),
            button(say_as("a page", "Icarus"), "view icarus"),
            button(say("The graph"), "view graph"),
            button(say("Practice"), "view practice"),
        ),
        _door(
            figure_chip("blue", "A"),
            say_as("a heading on the start page", "Play"),
            say("Against the kit or each other, with a coach at your side."),
            button(say("New game"), "view explorer start", main=True),
            button(say("Open the board"), "view explorer"),
        ),
        _door(
            piece_chip(SHIP, "red"),
            say_as("a heading on the start page", "Settle"),
            say("Who pays whom at your table, and by which rule?"),
            button(say("Settle a crossing"), "view dispute", main=True),
        ),
        _door(
            tile_chip(WINGS[0]),
            say_as("a heading on the start page", "Analyse"),
            say("Compare moves and routes, or change a rule and see what follows."),
            button(say("Analyse a position"), "view explorer analysis", main=True),
            button(say("What if?"), "view lab"),
        ),
    ]


def _door(emblem: Markup, title: str, words: str, *ways_in: Markup) -> Markup:
    template = '<section><span class="ak-emblem" aria-hidden="true">{}</span>{}{}{}</section>'
    return html(template, emblem, heading(title, 2), paragraph(words), box("ak-ways-in", *ways_in))


def _scene() -> Markup:
    """A figure on its way over three gaps: an open one, one with a ship and one with a bridge."""
    shores = Tile(3, ("olive",)), Tile(6, ("crown",)), Tile(4, ("flag",)), Tile(7, ("ring",))
    parts = [line("M0 66H468", SAND, 30, "butt"), line("M42 66H426", WATER, 44, "butt")]
    parts.append(artwork.arrow("M52 29H420", (432, 29), 1))
    parts += [at(42 + 128 * index, 66, artwork.tile(tile, index % 2 == 1)) for index, tile in enumerate(shores)]
    parts += [at(106 + 128 * index, 66, artwork.WAVES) for index in range(3)]
    parts += [at(234, 46, artwork.piece(SHIP, "red")), at(362, 46, artwork.piece(BRIDGE, "white"))]
    parts += [at(106, 66, toll_badge(3)), at(234, 77, toll_badge(4)), at(362, 77, toll_badge(4, is_bridged=True))]
    parts.append(at(59, 36, artwork.figure("blue", "A"), 1.1))
    return canvas(468, 112, say("A figure crosses three gaps of water"), parts)
