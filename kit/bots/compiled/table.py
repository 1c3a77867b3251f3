"""The records that compiled games are played on. Nothing is allocated while a game runs.

A place is a number: 0 is Atlantis, and the mainland follows the last space. Items are numbered alphabetically,
as piles are sorted. A piece goes by its index in `rules.kinds`. A tile's `items` is a set, with a bit for each item.

The layouts are ctypes structures, since a browser fills them in too, and has no numpy.
"""

from ctypes import Structure, c_double, c_float, c_int8, c_int16, c_int32, c_int64, c_uint64
from typing import Any, Final, TypeAlias

# numba compiles a function again for each plain int constant passed to it, but not for numpy's.
_code: Any
try:
    from numpy import int64 as _code
except ImportError:
    _code = int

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
# The two published kinds of piece and a user's three, and how many of one kind a player may have.
KINDS: Final = 5
MOST_PIECES: Final = 2
# The price of a way that does not exist.
NO_WAY: Final = 127
# So that a score, and the difference between two leads, fit in a tally's 32 bits.
MOST_DEBT: Final = 1_000_000_000
_PLACES = MOST_SPACES + 2
_GAPS = MOST_SPACES // 2
# A card for each other figure on the path, and one more to land.
_LONGEST_ROUTE = SEATS * FIGURES
# All the tiles of the path, and a full box of tiles in every player's hands. The points include the cards.
_MOST_HELD = MOST_TILES + SEATS * 84
_MOST_POINTS = HIGHEST * _MOST_HELD + 128

BUY, PUT, MOVE, PASS = map(_code, range(4))
IN_HAND, GONE = _code(0), _code(-1)
NONE: Final = _code(0)
# Payees are counted round the table from the payer, whose own number stands for the bank.
BANK: Final = 0
# A purse counts tiles by value. No tile that can pay is worth 0, so that slot counts the cards.
CARDS: Final = 0
# The first of four streams of chance, one for each seat's bot.
CHOICES: Final = 16
# The limits that ask for no game, but for one decision, or for the expert's opinion of some plans.
ONLY_DECIDE: Final = -1
ONLY_JUDGE: Final = -2


def _record(*numbers: str, **others: Any) -> Any:
    """Whole numbers, then fields given as a type, a shape of whole numbers, or both in a list."""
    fields: list[Any] = [(name, c_int64) for name in numbers]
    for name, given in others.items():
        kind, shape = given if isinstance(given, list) else (given, ()) if isinstance(given, type) else (c_int64, given)
        for length in reversed(shape if isinstance(shape, tuple) else (shape,)):
            kind *= length
        fields.append((name, kind))
    return type("Record", (Structure,), {"_fields_": fields})


TALLIES: Final = (
    *("score", "turns", "finished", "collected", "purchases", "passes"),
    *("tolls", "fares", "fares_earned", "waste", "debt"),
    *("wings", "flights", "final_flights", "flight_turn", "flight_space", "wings_saved"),
)
# For each kind of piece: when and where the player first placed one, and what such pieces took off the player's tolls.
PIECE_TALLIES: Final = ("turn", "space", "saved")
TALLY: Final = _record(
    **dict.fromkeys(TALLIES, c_int32), **{f"piece_{name}": c_int32 * KINDS for name in PIECE_TALLIES}
)

# The diary. The player and the path once the turn is over. `home_cost` is what getting home would cost then.
STANDING: Final = ("points", "cards", "home", "wings_left", "gaps", "path_tolls", "home_cost")
# A player's part in the settlement has turn 0, and that and a pass have destination 0. The tally is the game's so far.
ENTRY: Final = _record(
    **dict.fromkeys(("game", "turn", "seat", "destination", *STANDING), c_int32),
    pieces_left=c_int32 * KINDS,
    tally=TALLY,
)
# For one space, added up over some games: in how many it lay `in_gap`, and the turns played when it first did. By seat:
# in how many `games`, and how many `times`, a figure crossed it as water (in the settlement too), and those gaps'
# `tolls`, and their `costs` by the cheapest way that spends nothing. Each `until` is one more than the last such game.
CROSSING: Final = _record(
    **dict.fromkeys(("in_gap", "opening_turns", "in_gap_until"), c_int32),
    **dict.fromkeys(("games", "times", "tolls", "costs", "until"), c_int32 * SEATS),
)

TILE: Final = _record("value", "items")
# `size` counts the unknown cards too.
PILE: Final = _record("size", known=ITEMS)
BILL: Final = _record("debt", "flights", "tolls_flown", owed=SEATS, points=SEATS, handed=(SEATS, HIGHEST + 1))
# What a player expects at the end: the lead over the best of the others, and the share of the win.
OUTLOOK: Final = _record(lead=c_double, win=c_double)
SEAT: Final = _record(
    *("tile_points", "wings", "home", "drawn", "decisions"),
    hand=PILE,
    received=PILE,
    tiles=HIGHEST + 1,
    figures=FIGURES,
    berths=(KINDS, MOST_PIECES),
    settlement=BILL,
    outlook=OUTLOOK,
    tally=TALLY,
)
# `pieces` is a set with SEATS bits for each kind, one for each owner. `owners` is the set of seats that offer a ride.
# By seat: the `fares` that they ask, what the `bank` asks of them, and the `least` that they can pay by either.
GAP: Final = _record(
    *("first", "last", "toll", "pieces", "owners"),
    **dict.fromkeys(("fares", "bank", "least"), c_int8 * SEATS),
)
# A hurdle with a ride on offer, and who is paid for it. `twin` is the last fork before it at the same gap, or -1.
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
    worth=c_double,
)

WEIGHTS: Final = ("tile", "toll", "way_home", "holes", "pace", "front", "arrival", "card", "wing", "hand", "patience")
LIMITS: Final = ("from_turn", "from_space", "to_space")
# A published piece has a switch of its own name, and a user's pieces share the last.
PLACING: Final = ("bridge", "ship", "pieces")
SWITCHES: Final = ("buying", *PLACING, "wings")
RANDOM, GREEDY, EXPERT = range(3)
# In training, the expert makes one decision in `explores` half at random.
BOT: Final = _record(
    "kind", "explores", "buying", "wings", places=len(PLACING), **dict.fromkeys(WEIGHTS + LIMITS, c_double)
)

# The expert's network has two hidden layers, and a first layer for as many features as these players have.
SHARED_FEATURES: Final = 40
SEAT_FEATURES: Final = 28
FEATURES: Final = SHARED_FEATURES + SEATS * SEAT_FEATURES
WIDTHS: Final = (64, 32)
OUTPUTS: Final = 3
NETWORK: Final = _record(
    widths=2,
    first=[c_float, (FEATURES, WIDTHS[0])],
    second=[c_float, WIDTHS],
    third=[c_float, (WIDTHS[1], OUTPUTS)],
    biases=[c_float, (3, WIDTHS[0])],
)
# A position as the expert judged it. `standing` is the lead if all paid their way home now; it is exact at `is_end`.
NOTE: Final = _record(
    *("game", "seat", "standing", "is_end"), worth=c_double, outlook=OUTLOOK, features=[c_float, FEATURES]
)
SHORTLIST: Final = 12
# To the expert, a win is worth this many points of lead.
VICTORY: Final = 25.0

# Prices are by the toll. Others use a piece that `earns` by paying its owner, and one that `is_shared` by paying the
# bank. `strength` is the share of a usual toll that it saves its owner, and `switch` is an index in PLACING.
PIECE: Final = _record(
    *("earns", "is_shared", "switch"),
    strength=c_double,
    **dict.fromkeys(("owner_pays", "others_pay"), c_int8 * (HIGHEST_TOLL + 1)),
)
# `tolls` is by the values of the near and the far shore. No toll is above `dearest`. `free_for_all` is the set of the
# pieces that nobody ever pays for, as a gap would hold them. With `has_private`, some piece is not shared.
RULES: Final = _record(
    *("kinds", "free_for_all", "has_private"),
    *("icarus", "final_flights", "pass_draw", "width_toll", "dearest", "wing_points"),
    draws=FIGURES + 1,
    tolls=(HIGHEST + 1, HIGHEST + 1),
    pieces=[PIECE, KINDS],
)

# What a game starts with: the position as given, a new deal, or a guess at the position's unknown parts.
AS_GIVEN, NEW_DEAL, SAMPLE = range(3)

TABLE: Final = _record(
    *("players", "mainland", "turn", "turns", "bought", "over", "drawn", "start", "gap_count", "hurdle_count"),
    seed=c_uint64,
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
    time_left=c_double,
    tile_sums=c_int64,
    spare_gap=GAP,
    route=ROUTE,
    action=ACTION,
    hurdles=FIGURES * _GAPS,
    forks=[FORK, FIGURES * _GAPS],
    bill=BILL,
    trial=BILL,
    purse=HIGHEST + 1,
    by_toll=FIGURES * _GAPS,
    riders=_GAPS,
    picks=[c_int8, (_MOST_HELD + SEATS, 2)],
    largest_needed=[c_int8, _MOST_POINTS],
    copies_needed=[c_int16, _MOST_POINTS],
    order=MOST_TILES,
    unseen_cards=MOST_TILES,
)

# The expert's room to work in. Its `sketch` is a table that holds only what its player knows.
MIND: Final = _record(
    *("listed", "judged", "taken"),
    luck=c_uint64,
    noise=c_double,
    sketch=TABLE,
    shortlist=[ROUTE, SHORTLIST + 1],
    plan=ACTION,
    note=NOTE,
    best=NOTE,
    hopes=[c_double, HIGHEST // 2 + 1],
    # Of the spaces with one tile left: their number, and the tolls that they would leave. Both are running sums.
    thin_before=_PLACES,
    risk_before=_PLACES,
    prices_before=(SEATS, _GAPS + 1),
    standings=SEATS,
    fares_due=SEATS,
    gains=(3, ITEMS),
    layers=[c_float, (2, WIDTHS[0])],
)
