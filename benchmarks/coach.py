"""Check the coach: `speed`, `endgames`, `blunders`, `margins`, `strength` or `levels`. With no word, all of them."""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, product
from random import Random

import kit
from benchmarks.endgames import Solver, TooLarge, endgame, every_turn
from kit.bots.greedy import GREEDY
from kit.bots.players import Bot
from kit.bots.playouts import warm_up
from kit.coach.levels import opponent_turn
from kit.coach.trials import Trials
from kit.games.game import as_turn
from kit.graphs.getting_home import figures_behind
from kit.rules.actions import Advance, Buy, Offer, Put, Turn
from kit.rules.events import Took
from kit.rules.pieces import BANK, BRIDGE
from kit.rules.turns import play_turn

TABLES = list(product((2, 3, 4), ((), "ships", "icarus", "both")))
# It keeps its moves, so every version of the review is given the same games.
LOOKAHEAD = kit.bot("lookahead")


def next_turn(game: kit.Game, level: str | Bot) -> Turn:
    return opponent_turn(level, game.position, game.seed, game.tree.current.drawn)


def played_out(players: int, expansions: str, seed: int, *levels: str) -> kit.Game:
    """The levels take the seats in order, and the last takes any that are left."""
    game = kit.new_game(players, expansions=expansions, seed=seed)
    while not game.position.is_over:
        game.play(next_turn(game, levels[min(game.position.players.index(game.position.turn), len(levels) - 1)]))
    return game


def cpu_seconds(call, *arguments, **options) -> float:
    start = time.process_time()
    call(*arguments, **options)
    return time.process_time() - start


def speed() -> None:
    for players, expansions in ((2, ()), (4, "both")):
        game = played_out(players, expansions, 1, "medium")
        hints = [cpu_seconds(kit.hint, node.before) for node in game.history[::3]]
        review = cpu_seconds(kit.review, game, progress=False)
        print(
            f"{players} players, {len(game.history)} turns: a hint takes {statistics.median(hints):.2f} s, at most "
            f"{max(hints):.2f} s; the review takes {review:.1f} s"
        )


def solved_endgames(most_turns: int = 6_000, first: int = 1_000) -> Iterator[tuple[kit.Position, Solver, list[float]]]:
    """Those in which the choice matters, each with the exact value of every turn. Lower seeds served for tuning."""
    for position in map(endgame, count(first)):
        solver = Solver(position, most_turns)
        try:
            values = [solver.value(after) for _, after in every_turn(solver.start)]
        except TooLarge:
            continue
        if len(set(values)) > 1:
            solver._turns_left = most_turns
            yield position, solver, values


def greedy_choice(position: kit.Position) -> Turn:
    turn = opponent_turn("medium", position, 0, 0)
    return turn[:1] if isinstance(turn[0], Buy) else turn


def endgames(wanted: int = 200) -> None:
    losses: dict[str, list[float]] = {"the hint": [], "the best of its three": [], "greedy": []}
    by_chance = []
    for position, solver, values in islice(solved_endgames(), wanted):
        hinted = [max(values) - solver.after(as_turn(advice.turn)) for advice in kit.hint(position)]
        losses["the hint"].append(hinted[0])
        losses["the best of its three"].append(min(hinted))
        losses["greedy"].append(max(values) - solver.after(greedy_choice(position)))
        by_chance.append(values.count(max(values)) / len(values))
    for name, lost in losses.items():
        print(
            f"{name}: a proven best turn in {lost.count(0)} of {wanted}; loses {statistics.mean(lost):.2f} on average"
        )
    print(f"a turn at random would be best in {sum(by_chance):.0f}")


def blunders_open_to(position: kit.Position, good: Turn) -> dict[str, Turn]:
    """Bad turns, picked by rules of thumb that owe nothing to the coach."""
    if len(good) > 1 or not isinstance(move := good[0], Advance) or move.choices:
        return {}
    seat, moves, found = position.player(), position.moves(), {}
    legal = next(each for each in moves if (each.figure, each.cards) == move[:2])
    if (
        [payment.payee for payment in legal.bill.payments] == [BANK]
        and seat.tiles
        and seat.tiles[-1].value >= legal.paid + 3
    ):
        found["overpays by 3 or more"] = (move._replace(offers=(Offer(BANK, seat.tiles[-1:]),)),)

    def taken(turn: Turn) -> int:
        return sum(event.tile.value for event in play_turn(position, turn).events if isinstance(event, Took))

    others = [(other,) for other, _ in GREEDY.ranked_moves(position.view())]
    if poorer := [other for other in others if taken(other) <= taken(good) - 4]:
        found["takes a tile 4 or more lower"] = poorer[0]
    if len(others) >= 4 and others[-1] != good:
        found["plays greedy's last choice"] = others[-1]
    gifts = [
        gap
        for gap in position.path.gaps
        if not figures_behind(position, seat, gap) and any(figures_behind(position, s, gap) for s in position.seats)
    ]
    if gifts and BRIDGE in seat.pieces_in_hand:
        found["bridges a gap for the others"] = (Put(BRIDGE, gifts[0].first), move)
    return found


def game_with_blunders(
    players: int, expansions: str, seed: int, level: str | Bot = LOOKAHEAD
) -> tuple[kit.Game, dict[int, str]]:
    """A good game in which some turns were swapped for blunders, and the kind of each by its turn."""
    game, rng, planted = kit.new_game(players, expansions=expansions, seed=seed), Random(seed), {}
    while not game.position.is_over:
        turn = next_turn(game, level)
        blunders = blunders_open_to(game.position, turn)
        # The kinds that are seldom possible come first, and are always taken.
        rare = [kind for kind in blunders if kind.startswith(("overpays", "bridges"))]
        if blunders and rng.random() < (0.6 if rare else 0.25):
            planted[len(game.history) + 1] = kind = rng.choice(rare or list(blunders))
            turn = blunders[kind]
        game.play(turn)
    return game, planted


def blunders() -> None:
    seen, flagged, confirmed = Counter(), Counter(), Counter()
    for seed, table in enumerate(TABLES):
        game, planted = game_with_blunders(*table, seed)
        for verdict in kit.review(game, progress=False).verdicts:
            kind = planted.get(verdict.number, "lookahead's own decisions")
            seen[kind] += 1
            if verdict.grade:
                flagged[kind] += 1
                turns, view = (verdict.better_turn, verdict.decision.turn), verdict.position.view()
                trials = Trials(view, seed=99, whole=True)
                trials.measure(turns, 200)
                confirmed[kind] += trials.gain(*turns).mean >= 1
        print(f"game {seed + 1} of {len(TABLES)}: {flagged.total()} flagged of {seen.total()}", file=sys.stderr)
    for kind in sorted(seen):
        print(f"{kind}: {flagged[kind]} of {seen[kind]} flagged; {confirmed[kind]} lose 1 or more in whole games")


def margins() -> None:
    covered, upheld, misses = [], [], []
    for seed, table in enumerate(TABLES):
        for node in played_out(*table, seed, "medium").history[:-4:8]:
            hint, view = kit.hint(node.before, seed=seed), node.before.view()
            turns, again, whole = (
                [advice.actions for advice in hint[:2]],
                Trials(view, 99),
                Trials(view, 99, whole=True),
            )
            again.measure(turns[:1], 5_000)
            covered.append(abs(again.lead(turns[0]).mean - hint[0].lead) <= hint[0].lead_margin + 1e-9)
            if turns[1:]:
                whole.measure(turns, 400)
                gain = whole.gain(*turns)
                misses.append((hint[0].lead - whole.lead(turns[0]).mean, hint[0].lead - hint[1].lead - gain.mean))
                if not hint[1].close:
                    upheld.append(gain.mean > 0 or whole.wins_more(*turns))
    print(f"5,000 other playouts put the first turn's lead within its margin in {sum(covered)} of {len(covered)} hints")
    print(f"400 whole games uphold a first turn that was called best in {sum(upheld)} of {len(upheld)}")
    lead, gain = (statistics.mean(map(abs, each)) for each in zip(*misses, strict=True))
    print(f"and differ, on average, by {lead:.1f} from its lead and by {gain:.1f} from its gain over the second")


def strength(games: int = 100) -> None:
    def coach(view, rng):
        return kit.hint(view.position, top=1, effort=0.1)[0].turn

    results = kit.simulate([coach, "search(playouts=200)"], games, workers=1, progress=False)
    print(f"Always playing the hint's first turn, at an effort of 0.1, in {games} games:")
    print(kit.summarise(results[results.bot == "coach"], ["win", "lead"]))


def levels() -> None:
    for stronger, weaker, games in (("medium", "easy", 200), ("hard", "medium", 24)):
        won = 0.0
        for number in range(games):
            seats = (stronger, weaker) if number % 2 else (weaker, stronger)
            end = played_out(2, TABLES[number // 2 % 4][1], number // 2, *seats).position
            won += (end.players[seats.index(stronger)] in end.winners()) / len(end.winners())
        print(f"{stronger} wins {won:g} of {games} two-player games against {weaker}")


def main() -> None:
    checks = {check.__name__: check for check in (speed, endgames, blunders, margins, strength, levels)}
    if not set(sys.argv[1:]) <= set(checks):
        sys.exit(__doc__)
    warm_up()
    for name in sys.argv[1:] or checks:
        checks[name]()


if __name__ == "__main__":
    main()
