from benchmarks.soak import Soak


def test_mixed_edits_requests_and_cancellations():
    with Soak(seed=0) as soak:
        outcome = soak.run(1000)
    assert outcome.faults == []
    assert outcome.growth < 5_000_000
    exercised = "requests cancelled", "answers that offer something", "swaps applied"
    assert all(outcome.counts[name] for name in (*exercised, "swaps overtaken by typing"))
