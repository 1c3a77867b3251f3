"""What a program that follows the user docs can see of the kit, as plain data.

`python -m tests.release.observations FILE` records it. A recording is made from a release's own code.
"""

import contextlib
import hashlib
import inspect
import io
import json
import sys
from pathlib import Path

import networkx as nx
import pandas as pd

import kit
from kit.cli import main

GAMES = Path(__file__).parent.parent / "cases" / "games"
EXAMPLES = ("moving", "tolls", "end", "ships", "icarus", "both", "game")
EXPANSIONS = ("", "ships", "icarus", "both")
SETTINGS = {"spaces": 30, "hands": [5, 5], "draws": [2, 2, 3, 3], "pass_draw": 3, "fare_divisor": 3}
EVENT_ATTRIBUTES = {
    "Bought": "tile",
    "Drew": "cards",
    "Placed": "piece space",
    "Passed": "hand",
    "Moved": "figure cards origin destination",
    "Crossed": "figure gap.first gap.last toll way.key way.cost",
    "Paid": "payee owed points tiles cards",
    "Took": "space tile",
    "GapChanged": "change gap.first toll",
    "PieceLost": "piece",
    "Evacuated": "figure origin",
    "Indebted": "points",
}


def plain(value):
    if isinstance(value, pd.DataFrame):
        return {"index": plain(list(value.index)), **{str(name): plain(list(value[name])) for name in value}}
    if isinstance(value, nx.Graph):
        edges = value.edges(keys=True, data=True) if value.is_multigraph() else value.edges(data=True)
        nodes = {str(node): plain(data) for node, data in value.nodes(data=True)}
        return {"class": type(value).__name__, "nodes": nodes, "edges": plain(list(edges))}
    if isinstance(value, dict):
        return {str(key): plain(each) for key, each in value.items()}
    if type(value) in (list, tuple):
        return [plain(each) for each in value]
    if value is None or (pd.api.types.is_scalar(value) and pd.isna(value)):
        return None
    value = value.item() if hasattr(value, "item") else value
    return round(value, 6) if isinstance(value, float) else value if isinstance(value, int) else str(value)


def attributes(thing, names):
    def follow(name):
        value = thing
        for part in name.split("."):
            value = getattr(value, part)
        return plain(value)

    return {name: follow(name) for name in names.split()}


def kinds(thing, names):
    """For estimates, whose figures a better coach may change."""
    return {name: type(getattr(thing, name)).__name__.replace("int", "float") for name in names.split()}


def digest(value):
    return hashlib.sha256(json.dumps(plain(value)).encode()).hexdigest()[:16]


def midgame():
    game = kit.load(GAMES / "3p-icarus-ships.atlantis")
    game.go_to(14)
    return game


def signatures():
    game, sheet = kit.example("ships"), kit.worksheet("price", count=1)
    found = {name: getattr(kit, name) for name in kit.__all__ if name != "Position"}
    for owner, thing, names in (
        ("game", game, "play undo go_to variations save"),
        ("position", game.position, "scores winners moves player view"),
        ("path", game.position.path, "top number"),
        ("rules", kit.Rules(), "replace fare"),
        ("view", game.position.view(), "moves"),
        ("worksheet", sheet, "save"),
        ("printable", sheet.key, "save"),
        ("lesson", kit.lesson("graph"), "check"),
    ):
        found |= {f"{owner}.{name}": getattr(thing, name) for name in names.split()}
    return {
        name: [[each.name, each.kind.name, repr(each.default)] for each in inspect.signature(thing).parameters.values()]
        for name, thing in found.items()
    }


def position_facts(position):
    players = {colour: position.player(colour) for colour in position.players}
    return {
        **attributes(position, "players turn bought is_over title"),
        "text": str(position),
        "scores": position.scores(),
        "winners": plain(position.winners()),
        "moves": [{"text": str(m), **attributes(m, "figure cards destination owed paid")} for m in position.moves()],
        "seats": {c: attributes(p, "figures cards tiles bridge ship debt score name") for c, p in players.items()},
        "tiles": [attributes(tile, "value items is_wing") for each in players.values() for tile in each.tiles],
        "tops": plain([position.path.top(space) for space in range(1, len(position.path) + 1)]),
        "gaps": [attributes(gap, "first last") for gap in position.path.gaps],
        "view": attributes(position.view(), "player position me.cards me.tiles me.bridge me.ship me.score"),
    }


def positions():
    return {name: position_facts(kit.example(name).position) for name in EXAMPLES} | {
        "midgame": position_facts(midgame().position)
    }


def rules():
    names = "expansions house_rules layout hands draws pass_draw fare_divisor without_bridge without_ship"
    every = (
        kit.Rules(),
        kit.Rules(expansions="both", house_rules="wing-gaps-cost no-final-flights"),
        kit.Rules(expansions="ships", without_bridge="red", without_ship="blue", **SETTINGS),
        kit.Rules(expansions="ships").replace(expansions="icarus", layout=[1, 2, 0] * 4),
    )
    return [{**attributes(r, names), "fares": [r.fare(toll) for toll in range(8)]} for r in every]


def saved_games():
    def turn_facts(turn):
        events = [
            [type(event).__name__, event.player, attributes(event, EVENT_ATTRIBUTES.get(type(event).__name__, ""))]
            for event in turn.events
        ]
        return [attributes(turn, "number player text before position note"), events]

    found = {}
    for path in [*sorted(GAMES.iterdir()), GAMES.parent.parent / "formats" / "version-1.atlantis"]:
        game = kit.load(path)
        found[path.name] = {
            "text": digest(str(game)),
            "turns": digest([turn_facts(turn) for turn in game.history]),
            "variations": [attributes(turn, "number text") for turn in game.variations()],
            **attributes(game, "seed note start.title"),
        }
    return found


def seeded_games():
    def played(game):
        while not game.position.is_over:
            moves = game.position.moves()
            game.play(moves[len(game.history) % len(moves)] if moves else "pass")
        return {"scores": game.position.scores(), "text": digest(str(game))}

    found = {f"{n} {e}": played(kit.new_game(n, expansions=e, seed=n)) for n in (2, 3, 4) for e in EXPANSIONS}
    unknown = "seed: 5\nplayers: blue, red\npath: flag3/? ~ olive4/? ring2/? crown1\nblue cards: flag\nred cards: 4 ?"
    return found | {
        "settings": played(kit.new_game(rules=kit.Rules(expansions="ships", **SETTINGS), seed=2**64 - 1)),
        "unknown": played(kit.parse(unknown)),
    }


def plan_facts(plan):
    legs = [attributes(leg, "gap.first gap.last toll figures way cost passed_over") for leg in plan.gaps]
    return {**attributes(plan, "cost spent paid"), "gaps": legs}


def analyses():
    found = {}
    for name, game in (("both", kit.example("both")), ("midgame", midgame())):
        stops, others = kit.reach(game, "A"), kit.alternatives(game, "A")
        comparison, history = kit.compare_expansions(game), kit.cost_history(game)
        found[name] = {
            "board_graph": plain(kit.board_graph(game)),
            "crossing": [plan_facts(kit.cheapest_crossing(game, "A", spend=spend)) for spend in ((), "all")],
            "evacuation": [plan_facts(kit.cheapest_evacuation(game, spend=spend)) for spend in ((), "all")],
            "placements": plain(kit.placements(game)),
            "move_table": plain(kit.move_table(game)),
            "reach": [plain(stops), attributes(stops, "routes graph complete")],
            "alternatives": [plain(others), plain(others.tradeoff), [*map(plan_facts, others.plans)]],
            "compare_expansions": [plain(comparison), {k: plan_facts(plan) for k, plan in comparison.plans.items()}],
            "cost_history": [plain(history), attributes(history, "payments ledger")],
            "cost_history by space": digest([history.tolls, history.bridged]),
            "assumes": kinds(stops, "assumes"),
        }
    return found | {"crossing_graph": plain(kit.crossing_graph(kit.example("tolls")))}


def commands():
    def output(line):
        with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()):
            code = main(line.split())
        if line.startswith("simulate"):
            return plain(pd.read_csv(io.StringIO(out.getvalue())))
        return json.loads(out.getvalue()) if code == 0 else code

    lines = [
        "show ships --json",
        "show game --turn 12 --json",
        "route ships A --to 17 --json",
        "route both all --spend all --json",
        "route game B --turn 20 --player white --spend bridge wings --json",
        "route ships D --json",
        "simulate greedy random --games 2 --expansions ships icarus --house-rules wing-gaps-cost"
        " --rules spaces=30 --seed 3 --workers 1",
    ]
    return {line: output(line) for line in lines}


def studies():
    variants = {name or "base": kit.Rules(expansions=name) for name in EXPANSIONS}
    lineups = (
        (["greedy", "random"], 200),
        (["greedy", "greedy(pace=1, bridge=False)", "random", "greedy(from_turn=9, holes=0)"], 100),
        (["search(playouts=40)", "greedy"], 1),
    )
    found = {}
    for bots, games in lineups:
        results = kit.simulate(bots, games, variants=variants, seed=4, workers=1, progress=False)
        found[" ".join(bots)] = {name: digest(list(results[name])) for name in results}
    results = kit.simulate(["greedy", "random"], 40, variants=variants, seed=1, progress=False)
    return found | {"summarise": plain(kit.summarise(results).table), "compare": plain(kit.compare(results).table)}


def coach():
    game = kit.parse(
        "players: blue, white\npath: flag1 statue7 ring2 olive1 crown1 helmet1\nblue cards: ring flag amphora\n"
        "white cards: ring amphora\nblue figures: atlantis mainland mainland\nwhite figures: atlantis mainland mainland"
    )
    hint = kit.hint(game, effort=0.2)
    game.play("A flag")
    review = kit.review(game, effort=0.2, progress=False)
    mistake = review.mistakes[0]
    return {
        "hint": [kinds(hint, "verdict"), kinds(hint[0], "turn lead lead_margin win win_margin close reason")],
        "mistake": kinds(mistake, "number player position played better loss margin win_loss grade reason"),
        "retry": kinds(mistake.retry(mistake.better), "solved verdict"),
        "columns": {name: dict.fromkeys(getattr(review, name), True) for name in ("chances", "turns", "players")},
    }


OBSERVATIONS = (positions, rules, saved_games, seeded_games, analyses, commands, studies, coach)

if __name__ == "__main__":
    with Path(sys.argv[1]).open("x", encoding="utf-8") as file:
        lines = [f"{json.dumps(each.__name__)}: {json.dumps(each())}" for each in (signatures, *OBSERVATIONS)]
        file.write("{\n" + ",\n".join(lines) + "\n}\n")
