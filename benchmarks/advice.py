"""Does the decision of `kit.placements(forecast=True)` agree with the hint? python run.py benchmark advice"""

import random
import time
from collections import Counter
from statistics import median

import kit

POSITIONS = 40


def fresh_positions():
    """From games between experts with both expansions, at a turn where the mover has something to spend."""
    chance = random.Random(1)
    rules = kit.Rules(expansions="both")
    for players in (2, 3, 4):
        study = kit.simulate(["expert"] * players, POSITIONS, rules=rules, seed=77, workers=1, progress=False)
        for _, row in study.drop_duplicates("game").head(POSITIONS // 3 + (players == 2)).iterrows():
            befores = [turn.before for turn in kit.replay(row).history]
            yield chance.choice([each for each in befores if each.player().pieces_in_hand and not each.bought])


def spends(turn):
    return any(part.split()[0] in ("bridge", "ship", "fly") for part in turn.split(", "))


def main():
    found, seconds = Counter(), []
    for position in fresh_positions():
        started = time.process_time()
        table = kit.placements(position, forecast=True)
        seconds.append(time.process_time() - started)
        best = kit.hint(position)[0].turn
        if table.decision.startswith("Keep") != spends(best):
            found["the same choice"] += 1
        elif "about as good" in table.decision:
            found["the hint spends, where the decision says that is about as good"] += 1
        else:
            found["the hint buys first" if best.startswith("buy") else "they differ"] += 1
            print(f"{table.decision} The hint: {best}")
    print(dict(found), f"A decision takes {median(seconds):.1f} s of CPU time, and at most {max(seconds):.1f}.")


if __name__ == "__main__":
    main()
