"""The bots against each other: `greedy`, `search`, `expert`, `variants`, `pieces`, `lookahead`, `foresight`,
`patience` or `speed`.

With no word, all of them. Each deal is played from every seat, and 95% intervals are over deals.
"""

import sys
import time
from itertools import product
from statistics import median
from typing import NamedTuple

import kit
from kit.bots.playouts import warm_up


class Match(NamedTuple):
    bot: str
    opponent: str
    games: int
    rules: kit.Rules = kit.Rules()
    players: int = 2


BOTH = kit.Rules(expansions="both")
# The expert's training saw none of these.
UNSEEN = (
    {"tolls": "higher"},
    {"tolls": "sum"},
    {"width_toll": 2},
    {"spaces": 25},
    {"draws": [2, 2, 2, 2]},
    {"bridges_each": 2},
    {"expansions": "ships", "ships_each": 2, "fares": "half-up"},
    {"expansions": "icarus", "wing_points": 4},
)
BOAT = kit.Piece("boat", others_pay=lambda toll: max(1, toll // 2), paid_to="owner")
PIECES = (
    BOAT,
    kit.Piece("raft", owner_pays=lambda toll: toll // 2),
    kit.Piece("ferry", owner_pays=1, others_pay=2, paid_to="owner"),
    kit.Piece("causeway", owner_pays=2, others_pay=lambda toll: max(0, toll - 3)),
)
MATCHES = {
    "greedy": [
        Match("greedy", "random", 20_000),
        Match("greedy", "greedy(buying=False)", 20_000),
        Match("greedy", "greedy(bridge=False)", 20_000),
        Match("greedy", "greedy(ship=False)", 20_000, kit.Rules(expansions="ships")),
        Match("greedy", "greedy(wings=False)", 20_000, kit.Rules(expansions="icarus")),
    ],
    "search": [Match("search(playouts=200)", "greedy", 240), Match("search", "greedy", 120)],
    "expert": [
        Match("expert", "greedy", 40_000),
        Match("expert", "greedy", 4_000, BOTH),
        Match("expert", "greedy", 3_000, BOTH, 3),
        Match("expert", "greedy", 4_000, BOTH, 4),
        Match("expert", "greedy", 4_000, players=4),
        Match("expert", "search(playouts=200)", 600),
    ],
    "variants": [Match("expert", "greedy", 2_000, kit.Rules(**settings)) for settings in UNSEEN],
    "pieces": [
        match
        for bot in ("greedy", "expert")
        for match in (
            Match(bot, f"{bot}(ship=False)", 2_000, kit.Rules(expansions="ships")),
            *(Match(bot, f"{bot}(pieces=False)", 2_000, kit.Rules(pieces=[piece])) for piece in PIECES),
            Match(f"{bot}(ship=False)", f"{bot}(pieces=False)", 2_000, kit.Rules(expansions="ships", pieces=[BOAT])),
        )
    ],
    "foresight": [Match("foresight", "expert", 100, BOTH), Match("lookahead", "expert", 100, BOTH)],
    "lookahead": [Match("lookahead", "search(playouts=200)", 160), Match("lookahead", "expert", 100)],
}


def report(match: Match) -> None:
    others = {f"opponent {number}": match.opponent for number in range(1, match.players)}
    results = kit.simulate({"bot": match.bot} | others, match.games, rules=match.rules, workers=1, progress=False)
    summary = kit.summarise(results[results.bot == "bot"], ["win", "lead"])
    win, lead = (summary.figure_text(row) for row in summary.table.itertuples())
    print(
        f"{match.bot} against {match.players - 1} × {match.opponent}, {match.rules!r}, {match.games:,} games: "
        f"wins {win}, lead {lead}",
        flush=True,
    )


def seconds_a_game(name: str, games: int, players: int, rules: kit.Rules) -> float:
    start = time.process_time()
    kit.simulate([name] * players, games, rules=rules, workers=1, progress=False)
    return (time.process_time() - start) / games


def seconds_a_decision(name: str) -> float:
    bot, times = kit.bot(name), []

    def timed(view, rng):
        start = time.process_time()
        turn = bot(view, rng)
        times.append(time.process_time() - start)
        return turn

    kit.simulate([timed, "greedy"], 2, workers=1, progress=False)
    return sum(times) / len(times)


def speed() -> None:
    for table in ((2, kit.Rules()), (4, BOTH)):
        # Taking turns spreads any other load on the machine over both.
        rounds = [(seconds_a_game("expert", 400, *table), seconds_a_game("greedy", 8_000, *table)) for _ in range(5)]
        rate, share = median(1 / expert for expert, _ in rounds), median(expert / greedy for expert, greedy in rounds)
        print(f"{table[0]} players, {table[1]!r}: expert plays {rate:,.0f} games a second, 1/{share:.1f} of greedy's")
    for name in ("search", "lookahead", "foresight"):
        print(f"{name} takes {seconds_a_decision(name):.2f} s a decision")


def patience(games: int = 2_000) -> None:
    def scores(bot: str, players: int):
        results = kit.simulate([bot] * players, games, expansions="ships", workers=1, progress=False)
        return results.score.to_numpy().reshape(games, players)

    for players, value in product((2, 4), (0, 10, 20)):
        changed = (scores(f"greedy(patience={value})", players) != scores("greedy", players)).any(axis=1).sum()
        print(f"{players} players, Ships: patience={value} changes the scores of {changed:,} of {games:,} games")


def main() -> None:
    others = {"patience": patience, "speed": speed}
    if not set(sys.argv[1:]) <= {*MATCHES, *others}:
        sys.exit(__doc__)
    warm_up()
    for name in sys.argv[1:] or [*MATCHES, *others]:
        if name in others:
            others[name]()
        for match in MATCHES.get(name, ()):
            report(match)


if __name__ == "__main__":
    main()
