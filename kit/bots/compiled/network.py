"""The expert's network. It only adds, multiplies and divides, in a fixed order, so all machines agree to the bit."""

from typing import Any, Final

import numpy as np

from kit.bots.compiled.jit import inner
from kit.bots.compiled.table import SEAT_FEATURES, SHARED_FEATURES, WIDTHS, Record

# The outputs are scaled by these: points of lead beyond the standing, and log-odds of winning for each point of lead.
LEAD_SCALE: Final = 8.0
SLOPE_SCALE: Final = 0.2
LEAST_SLOPE: Final = 0.02
_ZERO = np.float32(0)
_LARGEST_LOG_ODDS = 20.0


@inner
def _logistic(log_odds: Any) -> Any:
    """With (1 + x / 256) ** 256 for the exponential, whose last bit would depend on the maths library."""
    odds = 1 + min(abs(log_odds), _LARGEST_LOG_ODDS) / 256
    for _ in range(8):
        odds *= odds
    return (odds if log_odds > 0 else 1.0) / (1 + odds)


@inner
def estimate(network: Record, mind: Record, players: Any) -> None:
    """Turn the note's features into its outlook.

    Four rows at a time, along a width that is unknown when compiling, is what gets these loops vectorised.
    """
    note, layers, first, second = mind.note, mind.layers, network.first, network.second
    wide, narrow = network.widths[0], network.widths[1]
    for unit in range(wide):
        layers[0, unit], layers[1, unit] = network.biases[0, unit], network.biases[1, unit]
    for quarter in range((SHARED_FEATURES + players * SEAT_FEATURES) // 4):
        n = 4 * quarter
        a, b, c, d = note.features[n], note.features[n + 1], note.features[n + 2], note.features[n + 3]
        for unit in range(wide):
            layers[0, unit] += (a * first[n, unit] + b * first[n + 1, unit]) + (
                c * first[n + 2, unit] + d * first[n + 3, unit]
            )
    for unit in range(wide):
        layers[0, unit] = max(layers[0, unit], _ZERO)
    for quarter in range(WIDTHS[0] // 4):
        n = 4 * quarter
        a, b, c, d = layers[0, n], layers[0, n + 1], layers[0, n + 2], layers[0, n + 3]
        for unit in range(narrow):
            layers[1, unit] += (a * second[n, unit] + b * second[n + 1, unit]) + (
                c * second[n + 2, unit] + d * second[n + 3, unit]
            )
    rise, slope, offset = network.biases[2, 0], network.biases[2, 1], network.biases[2, 2]
    for unit in range(narrow):
        level = max(layers[1, unit], _ZERO)
        rise += level * network.third[unit, 0]
        slope += level * network.third[unit, 1]
        offset += level * network.third[unit, 2]
    note.outlook.lead = note.standing + LEAD_SCALE * rise
    note.outlook.win = _logistic(max(SLOPE_SCALE * slope, LEAST_SLOPE) * note.outlook.lead + offset)
