"""Giving someone what is on the screen: `kit.link`, and the app's Share panel."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Final

from kit.games.game import Game
from kit.rules.position import HasPosition, Position, position_of
from kit.telling.markup import Markup, html
from kit.views.controls import NOTHING, box, button, field, heading, paragraph, row
from kit.views.host import Host
from kit.views.links import Fields, checked_site, game_field, is_local, without_hands, write_fragment
from kit.views.page import Page, SharedGame
from kit.words.languages import spoken
from kit.words.messages import mark, say

# What the largest QR code holds, and about the most that a phone reads off another screen without a struggle.
_QR_BYTES: Final = 2_953
_EASY_QR_BYTES: Final = 1_000
_SITE: Final = "settings/site"
_PARTS: Final = {"game": mark("Whole game"), "position": mark("This position"), "watched": mark("Without hands")}


def link(game: Game | Position | HasPosition | object, *, site: str, hide_hands: bool | None = None) -> str:
    """A link that opens a game, a position, a lesson's step or a puzzle on a site built by `atlantis site`.

    All of it is in the link's fragment, which a browser sends to no server.

    Parameters
    ----------
    game : Game, Position or widget
        A game opens at its current turn, with its notes and variations. A widget from `kit.explore`, `kit.lesson` or
        `kit.practice` stands for the game, step or puzzle that it shows now.
    site : str
        Where the site is published.
    hide_hands : bool, optional
        True gives the turns so far as an onlooker would follow them (see `kit.follow`): no hand, draw, deck or covered
        tile, and no seed, note, variation or later turn that could give one away. False gives the whole game.
        By default it is True while the game hides any hand, such as a bot's.

    Returns
    -------
    str

    Raises
    ------
    ValueError
        If `site` is no web address, or the link would be longer than 60,000 characters.
    TypeError
        If `game` is none of those things.

    Examples
    --------
    >>> import kit
    >>> link(kit.example("tolls"), site="https://example.org/atlantis/")
    'https://example.org/atlantis/#game=...&page=explorer'
    >>> link(kit.practice("price", difficulty="easy", seed=7), site="https://example.org/atlantis/")
    'https://example.org/atlantis/#topic=price&difficulty=easy&seed=7&page=practice'
    """
    if isinstance(page := getattr(game, "page", None), Page):
        fields, shared = page.link_fields(), page.shared_game()
    else:
        whole = game if isinstance(game, Game) else Game(position_of(game))  # type: ignore[arg-type]
        fields, shared = {"page": "explorer"}, SharedGame(whole, str(whole), whole.tree.hidden)
    if "page" not in fields:
        raise TypeError("That widget has no address on a site. Pass a game, a position, a lesson or practice.")
    if shared:
        is_secret = bool(shared.hidden) if hide_hands is None else hide_hands
        fields = _with_game(fields["page"], shared, "watched" if is_secret else "game")
    elif hide_hands:
        raise ValueError("Only a game or a position has hands to hide. Leave out hide_hands.")
    return f"{checked_site(site)}#{write_fragment(fields)}"


def _with_game(page: str, shared: SharedGame, part: str) -> Fields:
    game, notation = shared.game, shared.notation
    if shared.written:
        notation = shared.written(part == "watched")
    elif part == "position":
        notation = str(Game(game, seed=game.seed))
    elif part == "watched":
        notation = without_hands(game)
    return game_field(notation) | {"page": page}


def _secrets(shared: SharedGame | None) -> object:
    """Equal for as long as the same game hides the same hands."""
    return (shared.game.tree, shared.hidden) if shared and shared.hidden else None


class Share:
    """`address` gives a link's fields. Unless the app `is_site`, the user may name a site for its links."""

    def __init__(self, host: Host, address: Callable[[], Fields], *, is_site: bool) -> None:
        self._host, self._address, self._is_site = host, address, is_site
        # Where the browser says that the app is.
        self.here = ""
        self.is_open = False
        self._part = self._link = self._fault = self._named = ""
        self._shared: SharedGame | None = None
        self._made_from: object = None

    def on_share(self) -> None:
        self.is_open, self._part, self._made_from = not self.is_open, "", None
        with suppress(OSError):
            self._named = (self._host.store.read(_SITE) or b"").decode(errors="replace")

    def on_share_close(self) -> None:
        self.is_open = False

    def on_share_part(self, part: str) -> None:
        self._part = part

    def on_share_site(self, site: str) -> None:
        self._named = site.strip()
        with suppress(OSError):
            self._host.store.write(_SITE, self._named.encode(errors="replace"))

    def update(self, page: Page) -> None:
        if not self.is_open:
            return
        before, fields, self._shared = self._shared, self._address(), page.shared_game()
        if _secrets(before) != _secrets(self._shared):
            self._part = ""  # Leave to send every hand was given for that game, as it then was.
        if self._made_from == (made_from := (fields, self._shared, self._part, self._named, self.here, spoken().code)):
            return
        self._made_from = made_from
        try:
            if self._shared:
                self._part = self._part or ("watched" if self._shared.hidden else next(iter(self._parts)))
                fields = _with_game(fields["page"], self._shared, self._part)
            self._link, self._fault = f"{checked_site(self._named or self.here)}#{write_fragment(fields)}", ""
        except ValueError as error:
            self._link, self._fault = "", str(error)

    @property
    def _parts(self) -> dict[str, str]:
        is_table = self._shared and self._shared.written
        return {part: label for part, label in _PARTS.items() if part != "game" or not is_table}

    def button(self) -> Markup:
        return button(say("Share"), "share", pressed=self.is_open, title=say("A link to this, and its QR code"))

    def panel(self) -> Markup:
        if not self.is_open:
            return html("<div hidden></div>")
        top = row(heading(say("Share"), 2, grow=True), button(say("Close"), "share_close", key="Escape"))
        parts = [
            button(say(label), f"share_part {part}", pressed=part == self._part) for part, label in self._parts.items()
        ]
        naming = say("Your published site")
        site = field("share_site", self._named, naming, placeholder="https://example.org/atlantis/")
        asks_site = not self._is_site or is_local(self.here) or self._named
        return html(
            '<section class="ak-share" role="dialog" aria-label="{}">{}{}{}{}</section>',
            say("Share"),
            top,
            box("ak-row ak-share-parts", *parts) + paragraph(self._contents(), "quiet") if self._shared else NOTHING,
            paragraph(self._fault, "bad") if self._fault else self._offer(),
            html('<label class="ak-row">{} {}</label>', naming, site) if asks_site else NOTHING,
        )

    def _contents(self) -> str:
        if self._part != "watched":
            return say("Whoever opens this link can see every hand.")
        return say("As an onlooker sees it: hands, draws, the deck and covered tiles are left out.")

    def _offer(self) -> Markup:
        copying = html(
            '<input type="text" readonly aria-label="{3}" value="{0}">'
            '<button type="button" class="ak-main" data-copy="{0}" data-copied="{1}">{2}</button>',
            *(self._link, say("Copied"), say("Copy"), say("The link")),
        )
        notes, size = [], len(self._link.encode())
        if size > _QR_BYTES:
            notes.append(say("This link is too long for a QR code. Copy it instead."))
        elif size > _EASY_QR_BYTES:
            notes.append(say("A code this dense needs a large screen."))
        if notes and self._shared and self._part == "game":
            notes.append(say("The position alone makes a shorter link."))
        if is_local(self._link):
            notes.append(say("This link works only on this computer. For others, name a site that they can reach."))
        elif not (self._is_site or self._named):
            notes.append(say("This link works only in a browser that has already entered this app."))
        code = _qr_code(self._link) if size <= _QR_BYTES else NOTHING
        return box("", code, row(copying), *(paragraph(note, "quiet") for note in notes))


@lru_cache(maxsize=4)
def _qr_dots(address: str) -> tuple[int, str]:
    """How many there are to a side, and the dark ones as an SVG path."""
    import segno

    # Trying all eight masks takes a phone seconds, and gains nothing on a long link, whose bytes are as if random.
    rows = segno.make_qr(address.encode(), error="L", mask=0 if len(address) > 200 else None).matrix
    dots = (f"M{x} {y}h1v1h-1z" for y, dark in enumerate(rows) for x, is_dark in enumerate(dark) if is_dark)
    return len(rows), "".join(dots)


def _qr_code(address: str) -> Markup:
    """Black on white in either theme, as scanners expect."""
    try:
        side, dots = _qr_dots(address)
    except OSError as error:  # A site fetches the library when it is first needed.
        return paragraph(error, "bad")
    return html(
        '<svg class="ak-qr" role="img" aria-label="{2}" viewBox="-4 -4 {0} {0}" '
        'shape-rendering="crispEdges"><rect x="-4" y="-4" width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>',
        *(side + 8, dots, say("The link as a QR code")),
    )
