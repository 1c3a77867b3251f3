"""The records that compiled games are played on. Nothing is allocated while a game runs.

A place is a number: 0 is Atlantis, and the mainland follows the last space. Items are numbered alphabetically,
as piles are sorted. A tile's `items` and a gap's `ships` are sets, with a bit for each item or seat.
"""

from typing import Any, Final, TypeAlias

import numpy as np

# numba reads a record's fields as attributes, which no static type describes.
Record: TypeAlias = Any
Array: TypeAlias = Any

MOST_SPACES: Final = 120
MOST_TILES: Final = 240
ITEMS: Final = 7
HIGHEST: Final = 7
FIGURES: Final = 3
SEATS: Final = 4
HIGHEST_TOLL: Final = 30
# Of bridges, and of ships, for each player.
MOST_PIECES: Final = 2
# So that a score, and the difference between two leads, fit in a tally's 32 bits.
MOST_DEBT: Final = 1_000_000_000
_PLACES = MOST_SPACES + 2
_GAPS = MOST_SPACES // 2
# A card for each other figure on the path, and one more to land.
_LONGEST_ROUTE = SEATS * FIGURES
# All the tiles of the path, a full box of tiles in every player's hands, and the cards.
_MOST_POINTS = HIGHEST * (MOST_TILES + SEATS * 84) + 128

# numba compiles a function again for each plain int constant passed to it, but not for numpy's.
BUY, PUT, MOVE, PASS = np.arange(4, dtype=np.int64)
BRIDGE, SHIP = np.arange(2, dtype=np.int64)
IN_HAND, GONE = np.int64(0), np.int64(-1)
NONE: Final[Any] = np.int64(0)
# Payees are counted round the table from the payer, whose own number stands for the bank.
BANK: Final = 0
# A purse counts tiles by value. No tile that can pay is worth 0, so that slot counts the cards.
CARDS: Final = 0


def _record(*numbers: str, **others: Any) -> Any:
    """Whole numbers, then fields given as a type, a shape of whole numbers, or both in a list."""
    fields: list[Any] = [(name, np.int64) for name in numbers]
    for name, kind in others.items():
        if isinstance(kind, int | tuple):
            fields.append((name, np.int64, kind))
        else:
            fields.append((name, *kind) if isinstance(kind, list) else (name, kind))
    return np.dtype(fields, align=True)


TALLIES: Final = (
    *("score", "turns", "finished", "collected", "purchases", "passes"),
    *("tolls", "fares", "fares_earned", "waste", "debt"),
    *("bridge_turn", "bridge_space", "bridge_saved", "ship_turn", "ship_space", "ship_saved"),
    *("wings", "flights", "final_flights", "flight_turn", "flight_space", "wings_saved"),
)
TALLY: Final = np.dtype([(name, np.int32) for name in TALLIES])

TILE: Final = _record("value", "items")
# `size` counts the unknown cards too.
PILE: Final = _record("size", known=ITEMS)
BILL: Final = _record("debt", "flights", "tolls_flown", owed=SEATS, points=SEATS, handed=(SEATS, HIGHEST + 1))
# What a player expects at the end: the lead over the best of the others, and the share of the win.
OUTLOOK: Final = _record(lead=np.float64, win=np.float64)
SEAT: Final = _record(
    *("tile_points", "wings", "home", "drawn", "decisions"),
    hand=PILE,
    received=PILE,
    tiles=HIGHEST + 1,
    figures=FIGURES,
    berths=(2, MOST_PIECES),
    settlement=BILL,
    outlook=OUTLOOK,
    tally=TALLY,
)
GAP: Final = _record("first", "last", "toll", "bridged", "ships")
# A hurdle with ships, and who is paid for it. `twin` is the last fork before it at the same gap, or -1.
FORK: Final = _record("gap", "payee", "twin")

# `flights` is a set of gaps. A move with `has_bill` brings its payment, and perhaps the very cards, ready made.
# One with `then_put` goes on to place the `piece`.
ACTION: Final = _record(
    *("kind", "seat", "value", "piece", "space", "figure", "destination", "length", "flights", "has_bill", "then_put"),
    cards=_LONGEST_ROUTE,
    bill=BILL,
    named_cards=(SEATS, ITEMS),
)
# The move that the walk through all legal moves has reached.
ROUTE: Final = _record(
    *("figure", "length", "destination", "owed"),
    cards=_LONGEST_ROUTE + 1,
    stops=_LONGEST_ROUTE + 1,
    hand=ITEMS,
    worth=np.float64,
)

WEIGHTS: Final = ("tile", "toll", "way_home", "holes", "pace", "front", "arrival", "card", "wing", "hand", "patience")
LIMITS: Final = ("from_turn", "from_space", "to_space")
SWITCHES: Final = ("buying", "bridge", "ship", "wings")
RANDOM, GREEDY, EXPERT = range(3)
# In training, the expert makes one decision in `explores` half at random.
BOT: Final = _record("kind", "explores", *SWITCHES, **dict.fromkeys(WEIGHTS + LIMITS, np.float64))

# The expert's network has two hidden layers, and a first layer for as many features as these players have.
SHARED_FEATURES: Final = 32
SEAT_FEATURES: Final = 24
FEATURES: Final = SHARED_FEATURES + SEATS * SEAT_FEATURES
WIDTHS: Final = (64, 32)
OUTPUTS: Final = 3
NETWORK: Final = _record(
    widths=2,
    first=[np.float32, (FEATURES, WIDTHS[0])],
    second=[np.float32, WIDTHS],
    third=[np.float32, (WIDTHS[1], OUTPUTS)],
    biases=[np.float32, (3, WIDTHS[0])],
)
# A position as the expert judged it. `standing` is the lead if all paid their way home now; it is exact at `is_end`.
NOTE: Final = _record(
    *("game", "seat", "standing", "is_end"), worth=np.float64, outlook=OUTLOOK, features=[np.float32, FEATURES]
)
SHORTLIST: Final = 8

# `tolls` is by the values of the near and the far shore, and `fares` by the toll. No toll is above `dearest`.
RULES: Final = _record(
    *("ships", "icarus", "final_flights", "pass_draw", "width_toll", "dearest", "wing_points"),
    draws=FIGURES + 1,
    tolls=(HIGHEST + 1, HIGHEST + 1),
    fares=HIGHEST_TOLL + 1,
)

# What a game starts with: the position as given, a new deal, or a guess at the position's unknown parts.
AS_GIVEN, NEW_DEAL, SAMPLE = range(3)

TABLE: Final = _record(
    *("players", "mainland", "turn", "turns", "bought", "over", "drawn", "start", "gap_count", "hurdle_count"),
    seed=np.uint64,
    rules=RULES,
    seats=[SEAT, SEATS],
    deck=PILE,
    discards=PILE,
    # The cards that a followed game saw go to the bank. Only the deal reads it.
    spent=PILE,
    # The stacks lie end to end in `tiles`, each from its bottom up.
    tiles=[TILE, MOST_TILES],
    bottom=_PLACES,
    height=_PLACES,
    # The tiles that each half of the path is dealt from, and the wings.
    box=[TILE, (3, MOST_TILES)],
    box_size=3,
    # The rest follows from the above, or is room to work in.
    top=[TILE, _PLACES],
    occupied=_PLACES,
    next_showing=(_PLACES, ITEMS),
    gaps=[GAP, _GAPS],
    gaps_behind=_PLACES,
    tolls_before=_GAPS + 1,
    least_before=_GAPS + 1,
    time_left=np.float64,
    tile_sums=np.int64,
    merged=GAP,
    route=ROUTE,
    action=ACTION,
    hurdles=FIGURES * _GAPS,
    forks=[FORK, FIGURES * SEATS * MOST_PIECES],
    bill=BILL,
    trial=BILL,
    purse=HIGHEST + 1,
    by_toll=FIGURES * _GAPS,
    riders=_GAPS,
    picks=[np.int8, (SEATS * MOST_PIECES * FIGURES * HIGHEST_TOLL, 2)],
    largest_needed=[np.int8, _MOST_POINTS],
    copies_needed=[np.int16, _MOST_POINTS],
    order=MOST_TILES,
    unseen_cards=MOST_TILES,
)

# The expert's room to work in. Its `sketch` is a table that holds only what its player knows.
MIND: Final = _record(
    *("listed", "judged", "taken"),
    luck=np.uint64,
    noise=np.float64,
    sketch=TABLE,
    shortlist=[ROUTE, SHORTLIST + 1],
    plan=ACTION,
    note=NOTE,
    best=NOTE,
    hopes=[np.float64, HIGHEST // 2 + 1],
    thin_before=_PLACES,
    prices_before=(SEATS, _GAPS + 1),
    standings=SEATS,
    fares_due=SEATS,
    gains=ITEMS,
    layers=[np.float32, (2, WIDTHS[0])],
)
