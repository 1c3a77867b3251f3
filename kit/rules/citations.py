"""The published rules and our rulings, by name."""

from enum import StrEnum

from kit.words.messages import mark, say


class Rule(StrEnum):
    """A published rule, or one of the kit's numbered rulings. The value is its English name."""

    TURN = mark("Rulebook: a turn")
    BUYING = mark("Rulebook: buying")
    MOVING = mark("Rulebook: moving")
    PAYING = mark("Rulebook: paying")
    TAKING = mark("Rulebook: taking a tile")
    DRAWING = mark("Rulebook: drawing")
    TOLLS = mark("Rulebook: gaps and tolls")
    BRIDGES = mark("Rulebook: bridges")
    END = mark("Rulebook: the end")
    SHIPS = mark("Ships rules")
    ICARUS = mark("Icarus rules")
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
    VARIANT = mark("A variant, not published")
    LIMITS = mark("The kit's limits")

    @property
    def shown(self) -> str:
        """Its name in the language that is spoken."""
        number = self.value.rpartition(" ")[2]
        return say("Our ruling {number}", number=number) if number.isdigit() else say(self.value)
