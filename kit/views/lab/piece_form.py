"""The form that makes a piece of the user's own from menus. Its actions belong to the lab."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from kit.rules.gap_pieces import Piece
from kit.rules.prices import plain_price
from kit.rules.settings import Rules
from kit.telling.markup import Markup, html, joined
from kit.views.controls import NOTHING, SPACER, box, button, field, heading, quiet, row, select
from kit.views.lab.rule_panel import labelled
from kit.words.arguments import one_of
from kit.words.messages import mark, say, say_as

_BARRED, _KEPT = "barred", "kept"
# Each price's words, and the price as Python that users may copy.
_PRICES: Final[dict[str, tuple[str, str, Callable[[int], int]]]] = {
    "0": (mark("nothing", "a price"), "0", lambda _: 0),
    "1": (mark("1 point", "a price"), "1", lambda _: 1),
    "2": (mark("2 points", "a price"), "2", lambda _: 2),
    "3": (mark("3 points", "a price"), "3", lambda _: 3),
    "half": (mark("half the toll, rounded down"), "lambda toll: toll // 2", lambda toll: toll // 2),
    "half-up": (mark("half the toll, rounded up"), "lambda toll: (toll + 1) // 2", lambda toll: (toll + 1) // 2),
    "less-1": (mark("the toll less 1"), "lambda toll: max(0, toll - 1)", lambda toll: max(0, toll - 1)),
    "less-2": (mark("the toll less 2"), "lambda toll: max(0, toll - 2)", lambda toll: max(0, toll - 2)),
    "less-3": (mark("the toll less 3"), "lambda toll: max(0, toll - 3)", lambda toll: max(0, toll - 3)),
    "whole": (mark("the whole toll", "a price"), "lambda toll: toll", lambda toll: toll),
}
_KEYS: Final[dict[object, str]] = {
    None: _BARRED,
    **{plain_price(price, key): key for key, (*_, price) in _PRICES.items()},
}
_PAYEES: Final = {"bank": mark("the bank", "who is paid"), "owner": mark("its owner", "who is paid")}
_TOLLS_SHOWN: Final = range(1, 8)


class Draft(NamedTuple):
    """What the form holds. `editing` names the piece that it will replace, whose prices may be none of the menus'."""

    name: str
    owner_pays: str
    others_pay: str
    paid_to: str = "bank"
    each: str = "1"
    editing: str = ""

    @classmethod
    def of(cls, piece: Piece) -> "Draft":
        owner, others = (_KEYS.get(price, _KEPT) for price in (piece.owner_pays, piece.others_pay))
        return cls(piece.name, owner, others, piece.paid_to, str(piece.each), piece.name)

    def with_value(self, option: str, value: str) -> "Draft":
        return self._replace(**{one_of(option, "an option", self._fields[:-1]): value}).checked()

    def checked(self) -> "Draft":
        """Its name may be half typed."""
        self._replace(name="raft").piece(Piece("raft"))
        return self

    def old_piece(self, rules: Rules) -> Piece | None:
        return next((piece for piece in rules.pieces if piece.name == self.editing), None)

    def piece(self, old: Piece | None) -> Piece:
        def price(option: str) -> Any:
            key = getattr(self, option)
            if key == _KEPT:
                return getattr(old or Piece("raft"), option)
            return None if key == _BARRED else _PRICES[one_of(key, "a price", _PRICES)][2]

        payee = "bank" if self.others_pay == _BARRED else self.paid_to
        prices = {option: price(option) for option in ("owner_pays", "others_pay")}
        return Piece(self.name, each=int(self.each), paid_to=payee, **prices)

    def put_into(self, rules: Rules) -> Rules:
        old = self.old_piece(rules)
        new = self.piece(old)
        return rules.replace(
            pieces=[new if each == old else each for each in rules.pieces] if old else [*rules.pieces, new]
        )


def python_for(rules: Rules) -> str:
    """As `repr`, but with the menus' prices as functions in place of their tables."""

    def written(piece: Piece) -> str:
        options = (
            f"{name}={_PRICES[_KEYS[value]][1] if isinstance(value, tuple) and value in _KEYS else repr(value)}"
            for name, value in piece.settings().items()
        )
        return f"kit.Piece({', '.join((repr(piece.name), *options))})"

    options = (
        f"pieces=[{', '.join(map(written, rules.pieces))}]" if name == "pieces" else f"{name}={value!r}"
        for name, value in rules.settings().items()
    )
    return f"kit.Rules({', '.join(options)})"


_STARTERS: Final = {
    "raft": Draft(mark("raft", "a piece to start from"), "half", _BARRED),
    "ferry": Draft(mark("ferry", "a piece to start from"), "1", "2", "owner"),
    "causeway": Draft(mark("causeway", "a piece to start from"), "2", "less-3"),
}


def starter(key: str) -> Draft:
    draft = _STARTERS[one_of(key, "a piece", _STARTERS)]
    return draft._replace(name=say(draft.name))


def first_starter(rules: Rules) -> Draft:
    drafts = list(map(starter, _STARTERS))
    return next((draft for draft in drafts if draft.name not in rules.piece_names), drafts[0])


def piece_form(draft: Draft, rules: Rules) -> Markup:
    old = draft.old_piece(rules)

    def menu(option: str, label: str, choices: dict[str, str]) -> Markup:
        if old and getattr(Draft.of(old), option) == _KEPT:
            choices = {**choices, _KEPT: say_as("a rule", "your own")}
        return labelled(label, select(f"draft {option}", choices, getattr(draft, option), label))

    prices = {key: say(words) for key, (words, *_) in _PRICES.items()}
    payees = {key: say(words) for key, words in _PAYEES.items()}
    naming = say_as("a piece's name", "Name")
    starters = (button(starter(key).name, f"draft_from {key}", pressed=draft == starter(key)) for key in _STARTERS)
    parts = [
        heading(say("Change “{name}”", name=old.name) if old else say("Add a piece")),
        NOTHING if old else row(quiet(say("Start from:")), *starters),
        NOTHING if old else labelled(naming, field("draft name", draft.name, naming, live=True)),
        menu("owner_pays", say("Its owner pays"), prices),
        menu("others_pay", say("The others pay"), {_BARRED: say("they may not use it"), **prices}),
        NOTHING if draft.others_pay == _BARRED else menu("paid_to", say("Their payment goes to"), payees),
        menu("each", say("Each player has"), {each: each for each in sorted({"1", "2", draft.each})}),
        _price_table(draft._replace(name="raft").piece(old)),
        row(
            button(say("Change it") if old else say("Add it"), "use_draft", main=True),
            button(say_as("a button", "Cancel"), "shut_draft"),
            SPACER,
            button(say("Remove this piece"), "remove_piece") if old else NOTHING,
        ),
    ]
    return box("ak-lab-piece", *parts)


def _price_table(piece: Piece) -> Markup:
    """Nobody pays more than the toll, since that way stays open."""

    def line(title: str, prices: list[int | None]) -> Markup:
        cells = (min(toll, toll if price is None else price) for toll, price in zip(_TOLLS_SHOWN, prices, strict=True))
        return html('<tr><th scope="row">{}</th>{}</tr>', title, joined(html("<td>{}</td>", each) for each in cells))

    lines = [
        line(say("Where the toll is"), list(_TOLLS_SHOWN)),
        line(say("its owner crosses for"), [piece.price(toll, True) for toll in _TOLLS_SHOWN]),
        line(say("the others cross for"), [piece.price(toll, False) for toll in _TOLLS_SHOWN]),
    ]
    return html("<table><tbody>{}</tbody></table>", joined(lines))
