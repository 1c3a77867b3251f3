"""The lab's figures, against those of `kit.compare`."""

import pytest

import kit
from kit.studies.rule_changes import BOT, play_both


def test_the_figures_are_those_of_compare():
    before, after = kit.Rules(expansions="ships"), kit.Rules(expansions="ships", tolls=max, ships_each=2)
    results = kit.simulate([BOT] * 3, games=70, variants={"before": before, "after": after}, workers=1)
    first, shares = int(results.deal.min()), []
    changes = play_both(before, after, 3, BOT, range(first, first + 70), shares.append)
    assert [change[:2] for change in changes] == [
        *((name, 0) for name in ("tolls", "fares", "turns", "spread")),
        *(("win", seat) for seat in (1, 2, 3)),
    ]
    for change in changes:
        rows = results[results.seat == change.seat] if change.seat else results
        (expected,) = kit.compare(rows, change.measure).table.itertuples()
        interval = change.difference - change.margin, change.difference + change.margin
        assert interval == pytest.approx((expected.low, expected.high), abs=1e-5)
        assert change.before == pytest.approx(rows[rows.variant == "before"][change.measure].mean())
    assert changes[0].is_clear and shares == sorted(shares) and 0 < shares[-1] < 1
