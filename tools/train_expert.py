"""Train the expert's networks by self-play, with TD(λ) on the final lead and the win.

    python -m tools.train_expert

Saved studies replay the expert's games, so weights that have been released must not be replaced.
"""

import argparse
import os
import time
from itertools import pairwise
from pathlib import Path

# One thread adds up in one order, so that a seed gives the same weights again on the same machine.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np

from kit.bots.arrays import as_numpy
from kit.bots.compiled.network import LEAD_SCALE, LEAST_SLOPE, SLOPE_SCALE
from kit.bots.compiled.table import FEATURES, OUTPUTS, WIDTHS, Array
from kit.bots.encoding import tables_to_deal
from kit.bots.engine import Played, by_seat, play
from kit.bots.greedy import EXPERT, GREEDY
from kit.bots.networks import FILE, blank_networks, save_networks
from kit.rules.settings import Rules

# The published rules and the two house rules. The variants are left out, to see how it fares without them.
RULES = (
    Rules(),
    Rules(expansions="both"),
    Rules(expansions="ships"),
    Rules(expansions="icarus"),
    Rules(),
    Rules(expansions="both"),
    Rules(expansions="both", house_rules="wing-gaps-cost"),
    Rules(expansions="icarus", house_rules="wing-gaps-cost no-final-flights"),
)
GAMES_A_ROUND = 200
MOST_NOTES_A_GAME = 200
# Each round learns from this many of the latest rounds' notes, drawing each of them so many times in all.
ROUNDS_KEPT, USES = 10, 2
BATCH = 256
# At the start and at the end: λ, the learning rate, and one decision in how many is half random.
TRACES = 0.6, 0.2
RATES = 1.5e-3, 1e-5
EXPLORES = 6, 20
WIN_WEIGHT = 0.5


class Learner:
    """The network of kit.bots.compiled.network over standardised features, fitted with Adam."""

    def __init__(self, features: Array, rng: np.random.Generator) -> None:
        self.centre, self.spread = features.mean(axis=0), np.maximum(features.std(axis=0), 0.5)
        sizes = (FEATURES, *WIDTHS, OUTPUTS)
        self.shapes = [*pairwise(sizes), *((size,) for size in sizes[1:])]
        self.numbers = np.concatenate(
            [rng.normal(0, shape[0] ** -0.5 * (len(shape) == 2), shape).ravel() for shape in self.shapes], dtype="f4"
        )
        self.gradient, self.mean, self.square = np.zeros((3, len(self.numbers)), "f4")
        self.weights, self.slopes, self.steps = self._layers(self.numbers), self._layers(self.gradient), 0
        self.weights[0][np.flatnonzero(self.centre)[-1] + 1 :] = 0  # The empty seats.
        self.weights[2] *= 0.1
        self.weights[-1][1] = 0.5

    def _layers(self, numbers: Array) -> list[Array]:
        ends = np.cumsum([np.prod(shape) for shape in self.shapes])
        return [part.reshape(shape) for part, shape in zip(np.split(numbers, ends[:-1]), self.shapes, strict=True)]

    def examples(self, notes: Array, targets: Array) -> Array:
        """Rows of the standardised features, the standing, and the lead and win to aim at."""
        features = (notes["features"] - self.centre) / self.spread
        return np.column_stack([features, notes["standing"].astype("f4"), targets.astype("f4")])

    def step(self, examples: Array, rate: float) -> None:
        first, second, third, *biases = self.weights
        features, (standing, final_lead, won) = examples[:, :FEATURES], examples[:, FEATURES:].T
        wide = np.maximum(features @ first + biases[0], 0)
        narrow = np.maximum(wide @ second + biases[1], 0)
        rise, slope, offset = (narrow @ third + biases[2]).T
        lead = standing + LEAD_SCALE * rise
        log_odds = np.maximum(SLOPE_SCALE * slope, LEAST_SLOPE) * lead + offset
        surprise = WIN_WEIGHT * (0.5 + 0.5 * np.tanh(log_odds / 2) - won)
        error = np.column_stack([(lead - final_lead) / LEAD_SCALE, surprise * SLOPE_SCALE * lead, surprise])
        for layer, inputs in reversed(list(enumerate((features, wide, narrow)))):
            self.slopes[layer][:], self.slopes[3 + layer][:] = inputs.T @ error, error.sum(axis=0)
            if layer:
                error = error @ self.weights[layer].T * (inputs > 0)
        self.steps += 1
        # The small sums keep the averages of unused weights from becoming denormal, which is slow.
        self.mean += 0.1 * (self.gradient + 1e-20 - self.mean)
        self.square += 0.002 * (self.gradient**2 + 1e-8 - self.square)
        self.numbers -= rate * (1 - 0.998**self.steps) ** 0.5 * self.mean / np.sqrt(self.square)

    def write(self, network: Array) -> None:
        """Into the engine's record, which takes the features as they come."""
        first, network["second"], network["third"], *biases = self.weights
        network["first"] = first / self.spread[:, None]
        for row, bias in zip(network["biases"], biases, strict=True):
            row[: len(bias)] = bias
        network["biases"][0] -= self.centre @ network["first"]


def returns(notes: Array, results: Array, trace: float) -> Array:
    """The λ-return of each note's lead and win, from its player's later notes and the result."""
    players = notes["game"] * results.shape[1] + notes["seat"]
    order = np.argsort(players, kind="stable")
    steps_left = np.searchsorted(players[order], players[order], side="right") - np.arange(len(notes)) - 1
    expected = np.column_stack([notes["outlook"][name][order] for name in ("lead", "win")])
    targets = np.column_stack([results[name].ravel()[players[order]] for name in ("lead", "win")])
    for left in range(1, steps_left.max() + 1):
        now = np.flatnonzero(steps_left == left)
        targets[now] = (1 - trace) * expected[now + 1] + trace * targets[now + 1]
    return targets[np.argsort(order)]


def between(ends: tuple[float, float], progress: float) -> float:
    return float(ends[0] + progress * (ends[1] - ends[0]))


def self_play(tables: list[Array], networks: Array, progress: float, rng: np.random.Generator) -> tuple[Array, Array]:
    """A round's notes, and what each should have expected."""
    bots, games = np.repeat(EXPERT.record, tables[0][0]["players"]), GAMES_A_ROUND // len(tables)
    bots["explores"] = round(between(EXPLORES, progress))
    notes, targets = [], []
    for each in tables:
        seeds = rng.integers(2**63, 2**64, games, np.uint64)  # No study deals these.
        played = play(each, seeds, bots, networks=networks, most_notes=games * MOST_NOTES_A_GAME)
        played = Played(*map(as_numpy, played))
        is_estimate = played.notes["is_end"] == 0
        notes.append(played.notes[is_estimate])
        targets.append(returns(played.notes, played.outlooks, between(TRACES, progress))[is_estimate])
    return np.concatenate(notes), np.concatenate(targets)


def against_greedy(tables: Array, networks: Array, games: int = 600) -> float:
    players = tables[0]["players"]
    bots = np.hstack([EXPERT.record, *[GREEDY.record] * (players - 1)])
    seeds = np.arange(games // players, dtype=np.uint64) + np.uint64(2**62)
    played = [play(tables, seeds, np.roll(bots, n), networks=networks) for n in range(players)]
    return float(np.mean([by_seat(each.outlooks, "win")[n] for n, each in enumerate(played)]))


def train(networks: Array, players: int, games: int, rng: np.random.Generator) -> None:
    tables, rounds = [as_numpy(tables_to_deal(players, rules)) for rules in RULES], games // GAMES_A_ROUND
    learner, kept = Learner(self_play(tables, networks, 0, rng)[0]["features"], rng), []
    for done, progress in enumerate(np.linspace(0, 1, rounds), 1):
        kept = [*kept[1 - ROUNDS_KEPT :], learner.examples(*self_play(tables, networks, progress, rng))]
        examples, rate = np.concatenate(kept), between(RATES, progress)
        for batch in rng.integers(len(examples), size=(USES * len(kept[-1]) // BATCH, BATCH)):
            learner.step(examples[batch], rate)
        learner.write(networks[players - 2])
        if done * 5 // rounds > (done - 1) * 5 // rounds:
            base, both = (against_greedy(each, networks) for each in tables[:2])
            print(
                f"{players} players, {done * GAMES_A_ROUND:,} games, {time.process_time():.0f} s: "
                f"against greedy it wins {base:.0%}, and {both:.0%} with both expansions",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, nargs=3, default=(200_000, 40_000, 50_000), help="for 2, 3 and 4 players")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=FILE)
    arguments = parser.parse_args()
    networks = as_numpy(blank_networks())
    for players, games in enumerate(arguments.games, 2):
        train(networks, players, games, np.random.default_rng([arguments.seed, players]))
        save_networks(networks, arguments.out)


if __name__ == "__main__":
    main()
