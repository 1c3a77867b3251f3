"""Addresses, such as `#step=tolls&page=base`. They lie in the fragment, which no browser sends to a server.

`page` always comes last, so a link that has lost its end is noticed. `lang` may name the language.
"""

import base64
import ipaddress
import os
import re
import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Final
from urllib.parse import parse_qsl, urlencode, urlsplit

from kit.games.files import decode
from kit.games.following import follow
from kit.games.game import Game
from kit.notation.lines import MAX_BYTES
from kit.notation.turn_text import write_turn
from kit.rules.events import Drew, Event, GameEnded, Paid, Took
from kit.rules.pieces import face_down
from kit.rules.position import Position
from kit.rules.view import as_watched
from kit.words.grammar import quoted
from kit.words.languages import VARIABLE, spoken
from kit.words.messages import mark, say

Fields = dict[str, str]

LONGEST: Final = 60_000
CUT_OFF: Final = mark("This link is cut off or damaged. Copy the whole of it, or ask for it again.")
_TOO_LONG: Final = mark("A link may have at most {most:,} characters, and hold 1 MB. Send a file instead.")


def write_fragment(fields: Mapping[str, str]) -> str:
    fragment = urlencode(sorted(fields.items(), key=lambda field: field[0] == "page"))
    if len(fragment) > LONGEST:
        raise ValueError(say(_TOO_LONG, most=LONGEST))
    return fragment


def read_fragment(fragment: str) -> Fields:
    if len(fragment) > LONGEST:
        raise ValueError(say(_TOO_LONG, most=LONGEST))
    # Some programs that pass a link on escape the whole fragment, and some take in the punctuation after it.
    tidied = re.sub("(?i)%26", "&", re.sub("(?i)%3D", "=", fragment)).replace("&amp;", "&")
    fields = dict(parse_qsl(tidied))
    for name, value in list(fields.items())[-1:]:
        fields[name] = word[1] if (word := re.fullmatch(r"([\w-]*)[^\w-]+", value)) else value
    if "page" not in fields and fields.keys() != {"lang"}:
        raise ValueError(say(CUT_OFF))
    return fields


def game_field(notation: str) -> Fields:
    return {"game": packed(notation)}


def notation_in(fields: Mapping[str, str]) -> str:
    return unpacked(fields["game"])


def packed(text: str) -> str:
    """As one word that a link can hold."""
    if len(data := text.encode()) > MAX_BYTES:
        raise ValueError(say(_TOO_LONG, most=LONGEST))
    return base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def unpacked(word: str) -> str:
    """No more is unpacked than a file may hold."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(word + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise ValueError(say(CUT_OFF)) from None
    if len(data) > MAX_BYTES:
        raise ValueError(say(_TOO_LONG, most=LONGEST))
    if not unpacker.eof:
        raise ValueError(say(CUT_OFF))
    return decode(data)


def without_hands(game: Game) -> str:
    """The turns so far as an onlooker would follow them. The seed would deal it all again, and a note may tell."""
    players = game.start.players
    if not game.history:
        return str(as_watched(game.position, players))
    watched = follow(as_watched(game.start, players))
    for node in game.history:
        turn = write_turn(_as_seen(event, node.position) for event in node.events)
        if GameEnded(node.player, stalled=True) in node.events:
            watched.end_stalled(turn)
        else:
            watched.play(turn)
    return str(watched)


def _as_seen(event: Event, after: Position) -> Event:
    if isinstance(event, Took):
        return replace(event, revealed=after.path.top(event.space))
    return replace(event, cards=face_down(event.cards)) if isinstance(event, Drew | Paid) else event


def checked_site(site: object) -> str:
    """The address without its fragment. A bare host, such as `example.org/atlantis/`, is taken for https."""
    address = site.strip().partition("#")[0] if isinstance(site, str) else ""
    address = address if "://" in address else f"https://{address}"
    try:
        parts = urlsplit(address)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web or any(letter in address for letter in ' <>"\\') or not address.isprintable():
        raise ValueError(
            say("{site} is not the address of a site. Give one like https://example.org/atlantis/.", site=quoted(site))
        )
    return address


def in_chosen_language(address: str) -> str:
    """For a link that a command prints: it names the language if the user gave the command one."""
    return f"{address}#lang={spoken().code}" if os.environ.get(VARIABLE) else address


def is_local(address: str) -> bool:
    """Whether it leads to whichever computer opens it."""
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
