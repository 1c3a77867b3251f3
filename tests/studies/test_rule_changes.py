"""The lab's figures, against those of `kit.compare`."""

import pytest
from scipy import stats

import kit
from kit.studies.rule_changes import BOT, play_both


def test_the_figures_are_those_of_compare():
    before, after = kit.Rules(expansions="ships"), kit.Rules(expansions="ships", tolls=max, ships_each=2)
    results = kit.simulate([BOT] * 3, games=70, variants={"before": before, "after": after}, workers=1)
    first, shares = int(results.deal.min()), []
    changes, evenness, _ = play_both(before, after, 3, BOT, range(first, first + 70), {}, shares.append)
    assert [change[:2] for change in changes] == [
        *((name, 0) for name in ("tolls", "fares", "turns", "spread")),
        *(("win", seat) for seat in (1, 2, 3)),
    ]
    for change in changes:
        rows = results[results.seat == change.seat] if change.seat else results
        (expected,) = kit.compare(rows, change.measure).table.itertuples()
        margin = change.margin * stats.t.ppf(0.975, 69) / stats.norm.ppf(0.975)
        interval = change.difference - margin, change.difference + margin
        assert interval == pytest.approx((expected.low, expected.high), abs=1e-5)
        assert change.before == pytest.approx(rows[rows.variant == "before"][change.measure].mean())
    assert changes[0].is_clear and shares == sorted(shares) and 0 < shares[-1] < 1
    gaps = kit.fairness(results).table[["mean", "low", "high"]]
    assert [*evenness.before, *evenness.after] == pytest.approx(gaps.to_numpy().ravel(), abs=0.003)


def test_unfair_hands_are_found_and_a_piece_is_worth_what_its_prices_are():
    pieces = [kit.Piece("span", others_pay=0), kit.Piece("toy", owner_pays=30)]
    after = kit.Rules(hands=[12, 4], pieces=pieces)
    weighed = dict.fromkeys(["span", "toy", "bridge"], after)
    _, evenness, (span, toy, bridge) = play_both(kit.Rules(), after, 2, "greedy", range(900), weighed, lambda _: None)
    assert evenness.verdict == 1
    assert span.points > span.margin and span.points == pytest.approx(bridge.points, abs=1.5)
    assert span.placed > 0.5 and toy.placed == 0 and abs(toy.points) < toy.margin
