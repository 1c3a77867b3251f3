"""A turn at a real table, while the kit still has to ask what was seen there."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from kit.rules import events as ev
from kit.rules.actions import Advance, Offer, Put, Turn
from kit.rules.pieces import UNKNOWN_CARD, Tile
from kit.rules.position import Position
from kit.rules.real_table import space_to_reveal
from kit.rules.turns import Outcome, play_turn


@dataclass(frozen=True)
class Entry:
    """`own` are the players whose cards the user sees. An entry that the rules refuse cannot be made."""

    position: Position
    chosen: Turn
    own: frozenset[str]
    revealed: Tile | None = None
    # The answers so far, for the cards in `unseen`.
    named: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        play_turn(self.position, self.turn)

    @cached_property
    def outcome(self) -> Outcome:
        """With nothing named."""
        return play_turn(self.position, self.chosen)

    @property
    def events(self) -> list[ev.Event]:
        return list(takewhile(lambda event: not isinstance(event, ev.GameEnded), self.outcome.events))

    @property
    def space(self) -> int | None:
        """Where a tile has come up that is still to be named."""
        return None if self.revealed else space_to_reveal(self.outcome.position)

    @property
    def unseen(self) -> list[ev.Paid | ev.Drew]:
        """For each card that comes into one of the user's hands, the event that brings it."""
        return [
            event
            for event in self.events
            if isinstance(event, ev.Paid | ev.Drew) and getattr(event, "payee", event.player) in self.own
            for card in event.cards
            if card == UNKNOWN_CARD
        ]

    @property
    def is_complete(self) -> bool:
        return self.space is None and len(self.named) == len(self.unseen)

    def answered(self, answer: Tile | str) -> "Entry":
        return (
            replace(self, revealed=answer) if isinstance(answer, Tile) else replace(self, named=(*self.named, answer))
        )

    @property
    def turn(self) -> Turn:
        """With the answers filled in."""

        def cards(event: ev.Paid | ev.Drew) -> tuple[str, ...]:
            answers = iter([card for card, each in zip(self.named, self.unseen, strict=False) if each is event])
            return tuple(next(answers, card) if card == UNKNOWN_CARD else card for card in event.cards)

        draws = (cards(event) for event in self.events if isinstance(event, ev.Drew))
        offers = [Offer(paid.payee, paid.tiles, cards(paid)) for paid in self.events if isinstance(paid, ev.Paid)]
        actions = (action if isinstance(action, Put) else action._replace(draws=next(draws)) for action in self.chosen)
        return tuple(
            action._replace(offers=tuple(offers), reveals=self.revealed or action.reveals)
            if isinstance(action, Advance)
            else action
            for action in actions
        )
