"""The keys of the notation, and finding the one that begins a line."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from kit.notation.spelling import plain
from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.pieces import COLOURS
from kit.words.arguments import near_miss

# Each is an argument of Rules, with spaces for underscores. The fares come last, as they must fit the tolls.
VARIANT_KEYS: Final = ("tolls", "width toll", "bridges each", "ships each", "wing points", "wing pairs", "fares")
RULE_KEYS: Final = (
    "expansions",
    "house rules",
    "layout",
    "hands",
    "draws",
    "pass draw",
    "fare divisor",
    *(without.replace("_", " ") for _, without in PUBLISHED_OPTIONS.values()),
    *VARIANT_KEYS,
)
TURNS: Final = "turns"
# Each is a field of Ledger.
LEDGER_KEYS: Final = ("spent cards", "spent tiles", "far tiles")
REAL_TABLE_KEYS: Final = ("table", *LEDGER_KEYS)
TABLE_KEYS: Final = ("atlantis", "title", "players", "turn", "bought", "seed", "path", "deck", "discards", TURNS)
PLAYER_KEYS: Final = ("name", "figures", "cards", "tiles", *PUBLISHED_OPTIONS, "debt", "bot")
PIECES: Final = "pieces"
# Each follows the name of a user's piece, and is an argument of Piece.
PIECE_KEYS: Final = ("each", "owner pays", "others pay", "paid to")
KEYS: Final = frozenset(
    (
        *TABLE_KEYS,
        PIECES,
        *REAL_TABLE_KEYS,
        *RULE_KEYS,
        *(f"{colour} {key}" for colour in COLOURS for key in PLAYER_KEYS),
    )
)
VERSION_2_KEYS: Final = frozenset((*VARIANT_KEYS, *REAL_TABLE_KEYS, *(f"{colour} bot" for colour in COLOURS)))
VERSION_3_KEYS: Final = frozenset((PIECES,))
NOTE: Final = "note"
# The keys whose value is the rest of the line, as typed.
FREE_TEXT_KEYS: Final = frozenset(("title", NOTE, "name", *(f"{colour} name" for colour in COLOURS)))

_PLAYER_ALIASES = {"hand": "cards", "card": "cards", "tile": "tiles", **{f"{p}s": p for p in PUBLISHED_OPTIONS}}
_ALIASES = {
    "expansion": "expansions",
    "house rule": "house rules",
    "discard": "discards",
    "moves": TURNS,
    "notes": NOTE,
    "piece": PIECES,
    "hand": "cards",
    **{f"{colour} {typed}": f"{colour} {key}" for colour in COLOURS for typed, key in _PLAYER_ALIASES.items()},
}
# The last is the Russian "у", which `plain` takes for a Latin letter.
_BETWEEN = ("of", "for", "the", "player", "players", "y")
_COLON = re.compile(r"([^:\uff1a\ufe55#]{1,80})[:\uff1a\ufe55](?!(?<=\d:)\d)")
# A spreadsheet's or a word processor's way to part a key from its value. Only a known key is found like this.
_OTHER_SEPARATOR = re.compile(r"([^\t=\uff1d#:]{1,40}?)(?:[\t=\uff1d]| [-\u2013\u2014] )(?!\s*:)")
_WITHOUT_COLON = re.compile(rf"(?:{'|'.join(sorted(KEYS - {'atlantis'}, key=len, reverse=True))})\b")


def keys_for(pieces: Iterable[str]) -> frozenset[str]:
    """KEYS, and those that these pieces of a user's own add."""
    names = list(map(plain, pieces))
    places = (f"{colour} {name}" for name in names for colour in COLOURS)
    return KEYS.union(places, (f"{name} {key}" for name in names for key in PIECE_KEYS))


def key_meant(key: str, text: str, keys: frozenset[str] = KEYS) -> str | None:
    """The key that a line misspells, or leaves without its colon."""
    if key:
        return near_miss(key, (*sorted(keys), *PLAYER_KEYS))
    found = _WITHOUT_COLON.match(plain(text))
    return found[0] if found else None


def split_key(text: str, keys: frozenset[str] = KEYS) -> tuple[str, str]:
    """The key, known or not, and its value as typed. The key is empty if the line has none."""
    if len(text) < 2:
        return "", text
    found = _COLON.match(text)
    if not found or _spelt(found[1]) not in keys:
        other = _OTHER_SEPARATOR.match(text)
        found = other if other and _spelt(other[1]) in keys else found
    if not found:
        return (TURNS, "") if len(text) < 20 and _spelt(text) == TURNS else ("", text)
    value = text[found.end() :]
    # In `**title:** Friday` the emphasis closes after the colon.
    return _spelt(found[1]), value.lstrip("*") if text.startswith("*") else value


@lru_cache(maxsize=256)
def _spelt(typed: str) -> str:
    key = plain(typed)
    if key.replace("-", " ") in KEYS:
        return key.replace("-", " ")
    # A player's key is an owner and a thing, in either order: "cards of red" is "red cards".
    found = [word for word in key.split() if word not in _BETWEEN]
    if len(found) == 2 and (found[0] in COLOURS) != (found[1] in COLOURS):
        key = " ".join(sorted(found, key=lambda word: word not in COLOURS))
    return _ALIASES.get(key, key)
