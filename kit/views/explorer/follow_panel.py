"""The Play tab's questions at a real table: which cards were played, which tile came up, and what was drawn."""

from collections.abc import Sequence

from kit.analysis.drafts import Draft
from kit.games.corrections import misfit
from kit.games.hiding import without_cards
from kit.games.node import Node, Waiting
from kit.notation.shown import shown_turn
from kit.rules import events as ev
from kit.rules.names import colour_name
from kit.rules.path import place_name
from kit.rules.pieces import ITEMS, UNKNOWN_CARD, Cards
from kit.telling.holdings import card_chip
from kit.telling.markup import Markup, joined
from kit.views.controls import NOTHING, box, button, heading, paragraph, row
from kit.views.explorer.editor_tools import palette
from kit.views.explorer.entries import Entry
from kit.views.explorer.session import Session
from kit.words.grammar import sentences
from kit.words.messages import say, say_n

_MOST_SEQUENCES = 12


def _question(title: str, *body: Markup) -> Markup:
    back = button(say("Back"), "cancel", key="Escape", title="Esc")
    return heading(title) + box("ak-scroll ak-asking", *body) + box("ak-foot", row(back))


def offer(session: Session) -> Markup:
    """For a table with parts that nobody has seen."""
    if not session.can_follow:
        return NOTHING
    parts = [
        row(button(say("Follow the real game"), "follow", main=True)),
        paragraph(say("You enter each turn as it is played at your table, and the kit invents nothing."), "quiet"),
    ]
    if session.position.has_unknowns:
        parts += [
            row(button(say("Deal the unknown cards"), "deal_unknown")),
            paragraph(
                say("The kit makes up what you cannot see, to play on here. Making a move does that too."), "quiet"
            ),
        ]
    return joined(parts)


def which_cards(fitting: Sequence[Draft], told: Cards) -> Markup:
    """All the sequences that fit or, where those are too many, their next card."""
    draft = fitting[0]
    is_few = len(fitting) <= _MOST_SEQUENCES
    choices = dict.fromkeys(each.route.cards if is_few else each.route.cards[: len(told) + 1] for each in fitting)
    buttons = [
        button(joined([*map(card_chip, cards), "" if is_few else " …"]), f"played {' '.join(cards)}")
        for cards in choices
    ]
    title = say("Which cards took {figure} to {end}?", figure=draft.figure, end=place_name(draft.destination))
    return _question(title, row(*buttons))


def what_was_seen(entry: Entry) -> Markup:
    position = entry.position
    if entry.space:
        return _question(say("Which tile came up on space {space}?", space=entry.space), palette(position, "came_up"))
    event = entry.unseen[len(entry.named)]
    name = position.player(event.player).label
    if isinstance(event, ev.Paid):
        title = say("Which card did {player} hand to {payee}?", player=name, payee=position.player(event.payee).label)
    else:
        title = say("Which card did {player} draw?", player=name)
    cards = [button(card_chip(item), f"saw {item}", key=item[0]) for item in ITEMS]
    which = say("Card {which} of {all}.", which=len(entry.named) + 1, all=len(entry.unseen))
    count = paragraph(which, "quiet") if entry.unseen[1:] else NOTHING
    unseen = button(say("I did not see it"), f"saw {UNKNOWN_CARD}")
    return _question(title, row(*cards), count, row(*map(card_chip, entry.named)), row(unseen))


def waiting_words(session: Session, turn: Waiting) -> str:
    return shown_turn(without_cards(turn.text) if session.hidden else turn.text)


def first_misfit(session: Session, node: Node) -> str:
    """The first turn that waits after this one, and why. A hidden hand's cards could be the reason."""
    number, turn = node.waiting_line()[0]
    player = colour_name(turn.seen.player)
    if turn.seen.player in node.position.players:
        player = node.position.player(turn.seen.player).label
    slots = {"number": number, "player": player, "turn": waiting_words(session, turn)}
    if turn.seen.landing:
        words = say("Turn {number} ({player}: {turn}) went to {place}.", place=place_name(turn.seen.landing), **slots)
    else:
        words = say("Turn {number} was entered as: {turn}.", **slots)
    return sentences(words, "" if turn.seen.player in session.hidden else misfit(node, turn))


def advice(session: Session) -> Markup:
    """What to do next, before a figure is chosen."""
    node, name = session.node, session.position.player().label
    if waiting := len({number for number, _ in node.waiting_line()}):
        again = say_n(
            "Enter it again, or correct an earlier turn. {n} turn waits.",
            "Enter it again, or correct an earlier turn. {n} turns wait.",
            waiting,
        )
        return paragraph(first_misfit(session, node), "bad") + paragraph(again, "quiet")
    if node.children:
        old = node.children[0]
        return paragraph(
            say("Turn {number} was entered as: {turn}.", number=old.turn_number, turn=session.text_of(old))
        ) + paragraph(say("To correct it, enter it again. The later turns are kept if they still fit."))
    return paragraph(say("Choose the figure that {player} moved, and then where it landed.", player=name)) + paragraph(
        say(
            "To correct an earlier turn, step back to just before it. "
            "To correct the table itself, use the Edit tab at the start of the game."
        ),
        "quiet",
    )


def watching(session: Session) -> Markup:
    """The Play tab of someone who was sent a game without its hands."""
    line = session.line()
    how = say("Step through its turns, or choose a figure to see what its crossings cost.")
    how = how if line[1:] else say("Choose a figure to see what its crossings cost.")
    return joined(
        [
            heading(say("{player} to play", player=session.position.player().label)),
            box("ak-scroll", paragraph(say("This game was sent without the hands.")), paragraph(how, "quiet")),
            box("ak-foot", row(button(say("Go on from here"), "stop_watching"))),
        ]
    )
