"""The one owner of the explorer's state. Tabs read it without its secrets, and change it only through its methods."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from kit.games.corrections import corrected, with_last_turn
from kit.games.following import as_dealt, follow, is_fresh_deal, is_without_hands
from kit.games.game import Game, as_turn
from kit.games.game_text import parse
from kit.games.node import Node
from kit.games.tree import LEVELS, Tree
from kit.notation.shown import shown_turn
from kit.notation.turn_text import write_turn
from kit.rules.actions import Turn
from kit.rules.dealing import deal_unknowns
from kit.rules.events import Drew, Event
from kit.rules.path import Place
from kit.rules.pieces import UNKNOWN_CARD, Tile
from kit.rules.position import Position
from kit.rules.view import as_watched
from kit.telling.steps import Step, steps
from kit.views.explorer.entries import Entry
from kit.views.explorer.picks import Picks
from kit.views.explorer.sitting import Sitting
from kit.views.host import Host
from kit.words.arguments import one_of
from kit.words.languages import words_cache
from kit.words.messages import mark, say

if TYPE_CHECKING:
    from kit.bots.players import Bot

PERSON: Final = "person"
_PUT_BACK: Final = mark("Put back")


class State(NamedTuple):
    tab: str = "play"
    # Which step of the last turn is being told; None when the turn is shown as a whole.
    step: int | None = None
    autoplay: bool = False
    # The player who has confirmed, at a hand-over, that they are the one looking.
    looker: str = ""
    picks: Picks = Picks()
    # What the user should know about the last change.
    notice: str = ""
    # At a real table, the turn that waits for the user to say what they saw.
    entry: Entry | None = None


class Undo(NamedTuple):
    """The game's notation before a change that took something away, and the English for going back to it."""

    label: str
    text: str


@words_cache(8)
def _steps(node: Node, hidden: frozenset[str]) -> list[Step]:
    return steps(node.before, node.events, hidden=hidden)


_watched = lru_cache(maxsize=16)(as_watched)


class Session:
    def __init__(self, host: Host, game: Game, hide_hands: bool | None, bots: Mapping[str, str | Bot]) -> None:
        self.host = host
        self._game = game
        self._sitting = Sitting(game.tree)
        # Games that another was opened over, so that nothing is lost.
        self._earlier: list[Sitting] = []
        # A scratch game that is shown in the real one's place while a mistake is retried.
        self._trial: Game | None = None
        self._state = State()
        self._undo: Undo | None = None
        self._is_worked_on = False
        self._shown, self._contents = (self.node, game.position), self._sitting.contents
        for colour, player in [self._checked_seat(*seat) for seat in bots.items()]:
            self.seat(colour, player)
        if hide_hands is not None:
            self.set_hiding(bool(hide_hands))
        self._first_text = self._sitting.text
        game.watchers.add(self._game_changed)

    @property
    def state(self) -> State:
        return self._state

    def _set(self, **changes: Any) -> None:
        self._state = self._state._replace(**changes)

    def _game_changed(self) -> None:
        """Whoever changed it: a method here, or a cell of the notebook."""
        if self._game.tree is not self._sitting.game.tree:
            self._sitting = Sitting(self._game.tree)
        if self._contents != (contents := self._sitting.contents):
            self._contents, self._undo, self._trial = contents, None, None
        self._moved()

    def _moved(self) -> None:
        if self._shown[0] is not self.node or self._shown[1] is not self.node.position:
            self._shown = self.node, self.node.position
            self._set(step=None, looker="", picks=Picks(), notice="", entry=None)
        self.host.redraw()

    # What is shown

    @property
    def _played(self) -> Game:
        return self._trial or self._game

    @property
    def node(self) -> Node:
        """The last turn played, or the start. It holds secrets: draw from `position`, `events` and `text_of`."""
        return self._played.tree.current

    def line(self) -> list[Node]:
        return self._played.tree.line()

    @property
    def hidden(self) -> frozenset[str]:
        """The players whose cards must not be shown now."""
        if self._trial:
            return frozenset(self._trial.start.players) - {self._trial.start.turn}
        return frozenset(self._game.start.players) if self.is_watching else self.secret_hands - {self._state.looker}

    @property
    def secret_hands(self) -> frozenset[str]:
        """The players whose cards must not be shown to everyone."""
        return self._game.tree.hidden

    @property
    def steps(self) -> list[Step]:
        return _steps(self.node, self.hidden)

    @property
    def mid_turn(self) -> bool:
        return self._state.step is not None and self._state.step < len(self.steps) - 1

    @property
    def _whole_position(self) -> Position:
        return self.node.position if self._state.step is None else self.steps[self._state.step].position

    @property
    def position(self) -> Position:
        """What the board shows. While any hand is hidden, so are the deck and the covered tiles (ruling 13)."""
        hidden = self.hidden
        return _watched(self._whole_position, hidden) if hidden else self._whole_position

    @property
    def shown_to_all(self) -> Position:
        """`position` without the hand of whoever is looking, for what stays when the screen is passed on."""
        return _watched(self.position, self.secret_hands) if self.secret_hands else self.position

    @property
    def playable(self) -> Position:
        """`position` with its covered tiles, since a piece may be placed once the move has uncovered one."""
        return self.position.replace(path=self._whole_position.path)

    @property
    def events(self) -> tuple[Event, ...]:
        """Those of the last turn, as far as it has been told."""
        told = self.node.events if self._state.step is None else self.steps[self._state.step].events
        return self._open_events(told)

    def _open_events(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        hidden = self.hidden
        return tuple(event for event in events if not (isinstance(event, Drew) and event.player in hidden))

    def text_of(self, node: Node) -> str:
        return shown_turn(write_turn(self._open_events(node.events)))

    @property
    def moment(self) -> tuple[object, ...]:
        """Equal for as long as a choice made on the board still makes sense."""
        return self.node, id(self.node.position), self._state.step, self.hidden, tuple(self.bots)

    # Looking and choosing

    def open_tab(self, name: str) -> None:
        self._set(tab=name)

    @property
    def picks(self) -> Picks:
        return self._state.picks

    def choose(self, figure: tuple[str, str] | None, target: Place | None = None) -> None:
        """Begin a move anew. The pieces to spend stay picked only while the figure is the same player's."""
        before, after = (each[0] if each else self.position.turn for each in (self.picks.figure, figure))
        self._set(picks=Picks(figure, target, self.picks.spend if before == after else ()))

    def pick(self, **details: Any) -> None:
        """Change other fields of `picks` than the figure and its target."""
        self._set(picks=self.picks._replace(**details))

    def switch_spending(self, piece: str) -> None:
        spend, draft = tuple(sorted(set(self.picks.spend) ^ {piece})), self.picks.draft
        self.pick(spend=spend, draft=draft and draft.spending(spend))

    def go_to(self, node: Node) -> None:
        self._played.go_to(node)
        self.show_step(None)
        self._moved()

    def show_step(self, step: int | None) -> None:
        """A figure or place chosen at one step of a turn may have moved or sunk by the next."""
        if step != self._state.step:
            self._set(step=step, looker="", picks=Picks(), notice="", entry=None)

    def forget_words(self) -> None:
        self.end_trial()
        self.choose(self.picks.figure, self.picks.target)
        self._set(notice="")

    def set_autoplay(self, running: bool) -> None:
        self._set(autoplay=running)

    def stand_still(self) -> None:
        """Show the last turn as a whole, and stay there."""
        self.show_step(None)
        self.set_autoplay(False)

    # Hidden hands and bots

    @property
    def hide_hands(self) -> bool:
        return self._game.tree.hide_hands

    def set_hiding(self, hide: bool) -> None:
        self.end_trial()
        self._game.tree.hide_hands = hide
        self._set(looker="", picks=Picks())
        self._game.watchers.tell()

    @property
    def awaits_hand_over(self) -> bool:
        """Whether a person is to play who has not yet said that they are looking."""
        is_aside = self.bot_to_play or self.mid_turn or self._trial or self.is_watching
        return self.node.position.turn in self.hidden and not is_aside

    def hand_over(self, colour: str) -> None:
        if self.awaits_hand_over and colour == self.node.position.turn:
            self.stand_still()
            self._set(looker=colour, picks=Picks(self.picks.figure, self.picks.target))

    @property
    def is_watching(self) -> bool:
        """Whether the game came in a link without hands, and nobody has asked to go on with it."""
        return self._sitting.is_watched

    def stop_watching(self) -> None:
        self._sitting.is_watched = False

    def look_away(self) -> None:
        self._set(looker="", picks=Picks())

    @property
    def bots(self) -> dict[str, str | Bot]:
        """The seats that no person plays, each with its level or a user's own bot."""
        return {} if self._game.start.is_followed else dict(self._game.tree.bots)

    @property
    def bot_to_play(self) -> bool:
        return not self._trial and self.node.position.turn in self.bots

    def _checked_seat(self, colour: str, player: str | Bot) -> tuple[str, str | Bot]:
        colour = self._game.position.player(str(colour)).colour
        player = player if callable(player) else one_of(player, "a level", (*LEVELS, PERSON))
        if player != PERSON and self._game.start.is_followed:
            raise ValueError(say("This game follows a real table, so no bot can play in it. Ask for a hint instead."))
        return colour, player

    def seat(self, colour: str, player: str | Bot) -> None:
        """Give a seat to a PERSON, to a bot of one of the levels, or to a function."""
        colour, player = self._checked_seat(colour, player)
        self.end_trial()
        self._game.tree.bots.pop(colour, None)
        if player != PERSON:
            self._game.tree.bots[colour] = player
        self._set(looker="", picks=Picks())
        self._game.watchers.tell()

    # Changing the game

    @property
    def is_worked_on(self) -> bool:
        """Whether a person has changed the game on this page."""
        return self._is_worked_on

    def play(self, turn: str | Turn) -> None:
        """At a real table, the turn may first wait for `answer`."""
        if self.node.position.is_followed:
            own = frozenset(seat.colour for seat in self._game.start.seats if UNKNOWN_CARD not in seat.cards)
            self._enter(Entry(self.node.position, as_turn(turn), own))
        else:
            self._play(turn)

    def _play(self, turn: str | Turn) -> None:
        state, played_before, by_bot = self._state, list(self.node.children), self.bot_to_play
        self._played.play(turn)
        self._moved()
        self._is_worked_on |= not by_bot
        if not self.node.is_whole_turn:
            # The same player goes on, so what they were looking at stays.
            self._set(looker=state.looker, picks=Picks(state.picks.figure, state.picks.target))
        if played_before and self.node not in played_before and not self.node.position.is_followed:
            self._set(notice=say("This starts a variation. The old line is kept in the Turns tab."))

    def annotate(self, note: str) -> None:
        self._played.note = note
        self._is_worked_on = True

    def take_back(self) -> None:
        """Undo a turn, and with it any bots' turns back to a person's: a bot would only play the same again."""
        undo = self._undo if self._undo and self._undo.label == _PUT_BACK else Undo(_PUT_BACK, str(self._game))
        self._played.undo()
        while self.bot_to_play and self.node.parent and len(self.bots) < len(self.node.position.seats):
            self._played.undo()
        self._moved()
        if not self._trial:
            self._offer_undo(undo, say("The turn has been taken back."))

    def deal_unknown_cards(self) -> None:
        undo, root = Undo(mark("Undo the deal"), str(self._game)), self._game.tree.root
        root.position = deal_unknowns(root.position, self._game.seed)
        self._sitting.is_edited = False
        self._game.watchers.tell()
        self._offer_undo(undo, say("The unknown cards and covered tiles have been dealt at random."))

    def _offer_undo(self, undo: Undo, notice: str) -> None:
        self._undo, self._is_worked_on = undo, True
        self._set(notice=notice, autoplay=False)

    @property
    def undo(self) -> Undo | None:
        return None if self._trial else self._undo

    def restore(self) -> None:
        if self._undo:
            self.go_back_to(self._undo.text)

    def go_back_to(self, notation: str) -> None:
        """An earlier state of this game. Who plays and what is hidden stay as they are now."""
        tree = parse(notation).tree
        tree.succeed(self._game.tree)
        self._hold(tree)

    def _hold(self, tree: Tree) -> None:
        """The tree moves into the object that the notebook holds, so that the next cell sees it."""
        self._sitting.game.hold(tree)
        self._trial, self._is_worked_on = None, True
        self._game.hold(tree)

    # Following a real table

    @property
    def can_follow(self) -> bool:
        start = self._game.start
        is_open = not (self._game.tree.size or self._trial or self.hidden or start.is_followed or start.is_over)
        return is_open and (start.has_unknowns or is_fresh_deal(start))

    def follow(self) -> None:
        undo, start, note = Undo(mark("Stop following"), str(self._game)), self._game.start, self._game.note
        game = follow(Game(as_dealt(start) if is_fresh_deal(start) else start, seed=self._game.seed))
        game.note, game.tree.files = note, self._game.tree.files
        self._hold(game.tree)
        self._offer_undo(undo, say("The kit now follows your table."))
        self.open_tab("play")

    def answer(self, seen: Tile | str | None) -> None:
        """The tile or card that the entry asks for; None gives the entry up."""
        if self._state.entry and seen:
            self._enter(self._state.entry.answered(seen))
        else:
            self._set(entry=None)

    def _enter(self, entry: Entry) -> None:
        if not entry.is_complete:
            self._set(entry=entry, tab="play")
            return
        self._play(entry.turn)
        if game := with_last_turn(self._game):
            game.go_to(game.tree.line()[-1])
            self._correct(game)

    def _correct(self, game: Game) -> None:
        undo = Undo(mark("Undo the correction"), str(self._game))
        self._hold(game.tree)
        if waiting := [number for node in game.tree.root.walk() for number, _ in node.waiting_line()[:1]]:
            self._offer_undo(undo, say("Corrected, but turn {number} no longer fits.", number=waiting[0]))
        else:
            self._offer_undo(undo, say("Corrected. Every later turn still fits."))

    def drop_waiting(self) -> None:
        undo = Undo(_PUT_BACK, str(self._game))
        self.node.waiting = []
        self._game.watchers.tell()
        self._offer_undo(undo, say("The waiting turns have been removed."))

    @property
    def corrects_start(self) -> bool:
        """Whether an edit now puts the start of a followed game right, keeping its turns."""
        root = self._game.tree.root
        return bool(root.sequels) and self.node is root and root.position.is_followed

    # Other games

    @property
    def sitting(self) -> Sitting:
        """The whole game, for keeping and for files."""
        return self._sitting

    @property
    def earlier(self) -> tuple[Sitting, ...]:
        return tuple(self._earlier)

    def open(self, sitting: Sitting, *, set_aside: bool = True) -> None:
        """Show another game. Unless told otherwise, the one that was open stays among the earlier games."""
        kept = {each.text: each for each in (*self._earlier, *[self._sitting] * set_aside)}
        self._earlier = [each for text, each in kept.items() if text != sitting.text]
        self._sitting = sitting
        self._set(autoplay=False)
        self._hold(sitting.game.tree)

    def open_linked(self, linked: Sitting) -> None:
        """A game that is already here, just as the link has it, is not opened twice."""
        sitting = next((each for each in (self._sitting, *self._earlier) if each.text == linked.text), linked)
        linked.is_watched = is_without_hands(linked.game.start)
        if sitting is not self._sitting:
            left = self._sitting
            was_played = (left.game.tree.size or left.is_edited) and left.text != self._first_text
            self.open(sitting)
            self._set(notice=say("The game that was open here is kept under File ▸ Your games.") if was_played else "")
        self.open_tab("play")

    def reopen(self, key: str) -> None:
        if key != self._sitting.key:
            sitting = next((each for each in self._earlier if each.key == key), None)
            if sitting is None:
                raise ValueError(say("That address names a game that is not open here. To send a game, use Share."))
            self.open(sitting)

    def resume(self, sittings: list[Sitting], undo: Undo | None) -> None:
        """Take up games that were left, the last of them on show. The user's own bots play on in it."""
        if any(map(callable, self.bots.values())):
            sittings[-1].game.tree.seat_as(self._game.tree)
        for sitting in sittings:
            self.open(sitting, set_aside=sitting is not sittings[0] or not self.host.resumes)
        self._undo = undo

    def edit(self, game: Game, *, afresh: bool = False) -> None:
        """The first edit opens a new game, so that the one it began from stays among the earlier games."""
        current = self._game
        if self.corrects_start and not afresh and not game.tree.size:
            self._correct(corrected(current, start=game.start))
        elif self.is_editing and not afresh:
            game.note, game.tree.files = game.note or current.note, current.tree.files
            self._hold(game.tree)
        elif (game.start, game.seed, game.tree.size) != (current.position, current.seed, 0):
            self.open(Sitting(game.tree, is_edited=True))

    @property
    def is_editing(self) -> bool:
        """Whether the game is a table from the editor, with no turn played on it."""
        return self._sitting.is_edited and not self._game.tree.root.sequels

    # Retrying a mistake

    @property
    def trial(self) -> Game | None:
        return self._trial

    def start_trial(self, position: Position) -> None:
        """While the real game goes on, a try must not uncover what really lies beneath a tile."""
        if position.is_followed or not self._game.tree.line()[-1].position.is_over:
            position = deal_unknowns(position.view().position, self._game.seed ^ 1)
        self._trial = Game(position, seed=self._game.seed ^ 1)
        self._set(tab="play", autoplay=False)
        self._moved()

    def end_trial(self) -> None:
        if self._trial:
            self._trial = None
            self._moved()
