"""How often `kit.fairness` finds an unfair seat, or a fairer variant, where there is none.

Real games are made fair by shuffling the seats of each, and cut into many small studies of three variants.
"""

import numpy as np

import kit

STUDIES, VARIANTS = 200, 3


def main() -> None:
    rng = np.random.default_rng(0)
    print("players  deals  intervals that reach 0  studies that rank no variant  mean gap")
    for players in (2, 3, 4):
        for deals in (20, 500):
            # Shuffling makes new studies of the same games, so few need playing.
            rules = {f"tolls +{toll}": kit.Rules(width_toll=toll) for toll in range(VARIANTS)}
            results = kit.simulate(["greedy"] * players, deals, variants=rules, progress=False)
            seats = results.seat.to_numpy().reshape(-1, players)
            tables = [
                kit.fairness(results.assign(seat=rng.permuted(seats, axis=1).ravel())).table for _ in range(STUDIES)
            ]
            covered = np.mean([table.low == 0 for table in tables])
            unranked = np.mean([table.may_be_fairest.all() for table in tables])
            gap = np.mean([table["mean"] for table in tables])
            print(f"{players:7}  {deals:5}  {covered:22.1%}  {unranked:28.1%}  {gap:8.1%}")


if __name__ == "__main__":
    main()
