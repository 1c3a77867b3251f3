"""The New game tab: deal a game, pick an example, or go back to an earlier game."""

from collections.abc import Mapping

from kit.games.examples import EXAMPLES, example, shown_prose
from kit.games.game import new_game
from kit.notation.vocabulary import read_number
from kit.rules.names import colour_name, expansion_name, house_rule_name
from kit.rules.pieces import COLOURS
from kit.rules.settings import EXPANSIONS, HOUSE_RULES, Rules
from kit.telling.markup import Markup
from kit.views.controls import NOTHING, box, button, field, group, heading, quiet, row
from kit.views.explorer.game_list import your_games
from kit.views.explorer.opponents import SEAT_CHOICES, seat_menu
from kit.views.explorer.session import PERSON, Session
from kit.views.explorer.sitting import Sitting
from kit.views.explorer.tab import Tab
from kit.words.arguments import one_of
from kit.words.languages import words_cache
from kit.words.messages import mark, say, say_as

_HOUSE_RULE_TITLES = {
    "wing-gaps-cost": mark("House rule: a gap beside a wing costs the value of its other side"),
    "no-final-flights": mark("House rule: wings may not be flown in the settlement"),
}


@words_cache(16)
def _example_title(name: str) -> str:
    return shown_prose(example(name).start.title)


class NewGameTab(Tab):
    name, title = "start", mark("New game", "a tab")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.players = 2
        self.chosen: set[str] = set()
        self.keeps_rules = False
        self.seed = ""
        self.seating = dict.fromkeys(COLOURS, PERSON)

    def on_players(self, count: str) -> None:
        self.players = int(count)

    def on_rule(self, name: str) -> None:
        self.chosen ^= {name}

    def on_keep_rules(self) -> None:
        self.keeps_rules = not self.keeps_rules

    @property
    def _kept_rules(self) -> Rules | None:
        """The open game's own rules, if the next deal is to be under them too."""
        rules = self.session.position.rules
        return rules if self.keeps_rules and not rules.is_published else None

    def on_seed(self, seed: str) -> None:
        self.seed = seed

    def on_new_seat(self, colour: str, player: str) -> None:
        self.seating[colour] = one_of(player, "a level", SEAT_CHOICES)

    def on_deal(self, hands: str) -> None:
        self._deal(self.seating, hide_hands=hands == "hidden")

    def on_play_against(self, level: str) -> None:
        """The user plays first, and the kit plays every other seat."""
        self._deal(dict.fromkeys(COLOURS, level) | {COLOURS[0]: PERSON}, hide_hands=False)

    def _deal(self, seating: Mapping[str, str], *, hide_hands: bool) -> None:
        seed = read_number(self.seed.strip(), say("The deal number")) if self.seed.strip() else None
        house_rules = self.chosen.intersection(HOUSE_RULES) if "icarus" in self.chosen else ()
        rules = self._kept_rules or Rules(expansions=self.chosen.intersection(EXPANSIONS), house_rules=house_rules)
        game = new_game(self.players, rules=rules, seed=seed)
        game.tree.hide_hands = hide_hands
        self._open(Sitting(game.tree))
        for colour in game.position.players:
            self.session.seat(colour, seating[colour])

    def on_example(self, name: str) -> None:
        self._open(Sitting(example(name).tree))

    def _open(self, sitting: Sitting) -> None:
        self.session.open(sitting)
        self.session.open_tab("play")

    def _dealing(self) -> Markup:
        if [self.seating[colour] for colour in COLOURS[: self.players]].count(PERSON) < 2:
            return box("ak-even-row", button(say("Deal"), "deal open"))
        hidden = button(say("Deal, hands hidden"), "deal hidden", title=say("For people who share a screen"))
        return box("ak-even-row", hidden, button(say("Deal, hands open"), "deal open"))

    def _rules(self) -> Markup:
        rules = self.session.position.rules
        same = button(say("Same rules as this game"), "keep_rules", pressed=self.keeps_rules)
        same = NOTHING if rules.is_published else box("ak-even-row", same)
        if self._kept_rules:
            return same
        expansions = [button(expansion_name(name), f"rule {name}", pressed=name in self.chosen) for name in EXPANSIONS]
        house_rules = [
            button(
                house_rule_name(name), f"rule {name}", pressed=name in self.chosen, title=say(_HOUSE_RULE_TITLES[name])
            )
            for name in HOUSE_RULES
        ]
        return box("ak-even-row", *expansions) + (row(*house_rules) if "icarus" in self.chosen else NOTHING) + same

    def panel(self) -> Markup:
        counts = [button(count, f"players {count}", pressed=count == self.players) for count in (2, 3, 4)]
        levels = [
            button(say(words), f"play_against {level}", main=level == "easy")
            for level, words in SEAT_CHOICES.items()
            if level != PERSON
        ]
        seats = [seat_menu("new_seat", each, colour_name(each), self.seating[each]) for each in COLOURS[: self.players]]
        number = field("seed", self.seed, say("Deal number"), size=9, placeholder=say_as("a seed", "any"), live=True)
        return box(
            "ak-scroll ak-new-game",
            row(group(say("Players")), *counts),
            heading(say("Expansions"), 4) + self._rules(),
            heading(say("Play now against"), 4) + box("ak-even-row", *levels),
            heading(say("Or choose who plays each colour"), 4) + box("ak-seats", *seats) + self._dealing(),
            row(group(say("Deal number")), number, quiet(say("The same number gives the same deal."))),
            your_games(self.session),
            heading(say("A game on your table"), 4),
            box("ak-list", button(say("Enter it, and follow it turn by turn"), "enter_table")),
            heading(say("Examples"), 4),
            box("ak-list", *(button(_example_title(name), f"example {name}") for name in EXAMPLES)),
        )
