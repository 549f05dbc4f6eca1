"""Measured matches between computers, and class tournaments. See docs/benchmarks.md and docs/tournament.md."""
