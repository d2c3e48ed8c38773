"""Speed as ratios to a peer. Run one from the repository root: python -m benchmarks.NAME."""
