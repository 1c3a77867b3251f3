"""The Game tab: start a game, pick an example, or go back to an earlier game."""

from functools import cache

from kit.games.examples import EXAMPLES, example
from kit.games.game import Game, new_game
from kit.notation.vocabulary import read_number
from kit.rules.pieces import COLOURS
from kit.rules.settings import EXPANSIONS, HOUSE_RULES
from kit.telling.markup import text
from kit.views.explorer.opponents import SEAT_CHOICES, seat_menu
from kit.views.explorer.session import PERSON, Desk
from kit.views.explorer.tab import Tab
from kit.views.plain_controls import button, field, row
from kit.words.arguments import one_of
from kit.words.grammar import counted

_HOUSE_RULE_TITLES = {
    "wing-gaps-cost": "House rule: a gap beside a wing costs the value of its other side",
    "no-final-flights": "House rule: wings may not be flown in the settlement",
}


@cache
def _example_title(name: str) -> str:
    return example(name).start.title


def game_title(game: Game) -> str:
    start = game.start
    rules = " and ".join(name.capitalize() for name in start.rules.expansions) or "Base game"
    return start.title or f"{rules}, {len(start.seats)} players, seed {game.seed}"


class StartTab(Tab):
    name, title = "start", "New game"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.players = 2
        self.chosen: set[str] = set()
        self.seed = ""
        self.seating = dict.fromkeys(COLOURS, PERSON)

    def on_players(self, count: str) -> None:
        self.players = int(count)

    def on_rule(self, name: str) -> None:
        self.chosen ^= {name}

    def on_seed(self, seed: str) -> None:
        self.seed = seed

    def on_new_seat(self, colour: str, player: str) -> None:
        self.seating[colour] = one_of(player, "a level", SEAT_CHOICES)

    def on_deal(self) -> None:
        seed = read_number(self.seed.strip(), "The seed") if self.seed.strip() else None
        house_rules = self.chosen.intersection(HOUSE_RULES) if "icarus" in self.chosen else ()
        expansions = self.chosen.intersection(EXPANSIONS)
        self._open(new_game(self.players, expansions=expansions, house_rules=house_rules, seed=seed))
        for colour in self.desk.game.position.players:
            self.desk.seat(colour, self.seating[colour])

    def on_example(self, name: str) -> None:
        self._open(example(name))

    def on_earlier(self, index: str) -> None:
        self._open(self.desk.earlier.pop(int(index)))

    def _open(self, game: Game) -> None:
        self.desk.open(game)
        self.desk.tab = "play"

    def panel(self) -> str:
        counts = [button(str(count), f"players {count}", pressed=count == self.players) for count in (2, 3, 4)]
        expansions = [button(name.capitalize(), f"rule {name}", pressed=name in self.chosen) for name in EXPANSIONS]
        house_rules = [
            button(name, f"rule {name}", pressed=name in self.chosen, title=_HOUSE_RULE_TITLES[name])
            for name in HOUSE_RULES
        ]
        seed = field("seed", self.seed, "Seed", size=9, placeholder="any", live=True)
        seats = [seat_menu("new_seat", each, each.capitalize(), self.seating[each]) for each in COLOURS[: self.players]]
        examples = [button(text(_example_title(name)), f"example {name}") for name in EXAMPLES]
        earlier = [
            button(text(f"{game_title(game)}: {counted(game.tree.size, 'turn')}"), f"earlier {index}")
            for index, game in enumerate(self.desk.earlier)
        ]
        parts = [
            row("<span>Players</span>", *counts, '<span class="ak-grow"></span>', *expansions),
            row(*house_rules) if "icarus" in self.chosen else "",
            f'<h4>Who plays</h4><div class="ak-seats">{"".join(seats)}</div>',
            row("<span>Seed</span>", seed, '<span class="ak-grow"></span>', button("Deal", "deal", main=True)),
            f'<h4>Examples</h4><div class="ak-list">{"".join(examples)}</div>',
            f'<h4>Earlier games</h4><div class="ak-list">{"".join(reversed(earlier))}</div>' if earlier else "",
        ]
        return f'<div class="ak-scroll">{"".join(parts)}</div>'
