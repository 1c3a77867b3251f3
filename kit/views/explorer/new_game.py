"""The New game tab: deal a game, pick an example, or go back to an earlier game."""

from kit.games.examples import EXAMPLES, example, shown_prose
from kit.games.game import new_game
from kit.notation.vocabulary import read_number
from kit.rules.names import colour_name, expansion_name, house_rule_name
from kit.rules.pieces import COLOURS
from kit.rules.settings import EXPANSIONS, HOUSE_RULES, Rules
from kit.telling.markup import Markup
from kit.views.controls import NOTHING, SPACER, box, button, field, group, heading, paragraph, row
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
        seed = read_number(self.seed.strip(), say("The seed")) if self.seed.strip() else None
        house_rules = self.chosen.intersection(HOUSE_RULES) if "icarus" in self.chosen else ()
        rules = self._kept_rules or Rules(expansions=self.chosen.intersection(EXPANSIONS), house_rules=house_rules)
        game = new_game(self.players, rules=rules, seed=seed)
        game.tree.hide_hands = hands == "hidden"
        self._open(Sitting(game.tree))
        for colour in game.position.players:
            self.session.seat(colour, self.seating[colour])

    def on_example(self, name: str) -> None:
        self._open(Sitting(example(name).tree))

    def on_earlier(self, index: str) -> None:
        self._open(self.session.earlier[int(index)])

    def _open(self, sitting: Sitting) -> None:
        self.session.open(sitting)
        self.session.open_tab("play")

    def _dealing(self) -> Markup:
        if [self.seating[colour] for colour in COLOURS[: self.players]].count(PERSON) < 2:
            return row(button(say("Deal"), "deal open", main=True))
        return paragraph(say("Hide each hand from the other players?")) + row(
            button(say("Deal, hands hidden"), "deal hidden", main=True), button(say("Deal, hands open"), "deal open")
        )

    def panel(self) -> Markup:
        counts = [button(count, f"players {count}", pressed=count == self.players) for count in (2, 3, 4)]
        expansions = [button(expansion_name(name), f"rule {name}", pressed=name in self.chosen) for name in EXPANSIONS]
        house_rules = [
            button(
                house_rule_name(name), f"rule {name}", pressed=name in self.chosen, title=say(_HOUSE_RULE_TITLES[name])
            )
            for name in HOUSE_RULES
        ]
        seats = [seat_menu("new_seat", each, colour_name(each), self.seating[each]) for each in COLOURS[: self.players]]
        earlier = [button(each.label, f"earlier {index}") for index, each in enumerate(self.session.earlier)]
        kept, same = self._kept_rules, button(say("Same rules as this game"), "keep_rules", pressed=self.keeps_rules)
        return box(
            "ak-scroll",
            row(group(say("Players")), *counts, SPACER, *([] if kept else expansions)),
            row(*house_rules) if "icarus" in self.chosen and not kept else NOTHING,
            NOTHING if self.session.position.rules.is_published else row(same),
            heading(say("Who plays"), 4) + box("ak-seats", *seats),
            row(
                group(say("Seed")),
                field("seed", self.seed, say("Seed"), size=9, placeholder=say_as("a seed", "any"), live=True),
            ),
            self._dealing(),
            heading(say("Earlier games"), 4) + box("ak-list", *reversed(earlier)) if earlier else NOTHING,
            heading(say("A game on your table"), 4),
            box("ak-list", button(say("Enter it, and follow it turn by turn"), "enter_table")),
            heading(say("Examples"), 4),
            box("ak-list", *(button(_example_title(name), f"example {name}") for name in EXAMPLES)),
        )
