"""The published rules and our rulings, by name."""

from enum import StrEnum


class Rule(StrEnum):
    """A published rule, or one of the kit's numbered rulings. The value is what users are shown."""

    TURN = "Rulebook: a turn"
    BUYING = "Rulebook: buying"
    MOVING = "Rulebook: moving"
    PAYING = "Rulebook: paying"
    TAKING = "Rulebook: taking a tile"
    DRAWING = "Rulebook: drawing"
    TOLLS = "Rulebook: gaps and tolls"
    BRIDGES = "Rulebook: bridges"
    END = "Rulebook: the end"
    SHIPS = "Ships rules"
    ICARUS = "Icarus rules"
    ONE_PURCHASE = "Our ruling 1"
    PASSING = "Our ruling 2"
    PLACING = "Our ruling 3"
    PIECE_LOST = "Our ruling 4"
    NOTHING_TO_TAKE = "Our ruling 5"
    PAYEES = "Our ruling 6"
    CHEAPEST_PAYMENT = "Our ruling 7"
    WING_SHORE = "Our ruling 8"
    WING_PAIRS = "Our ruling 9"
    WINGS_AND_FREE_GAPS = "Our ruling 10"
    SETTLEMENT = "Our ruling 11"
    EMPTY_DECK = "Our ruling 12"
    HIDDEN = "Our ruling 13"
    VARIANT = "A variant, not published"
    LIMITS = "The kit's limits"
