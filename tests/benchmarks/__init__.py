"""Measurements of speed and strength. Each is a program, outside the test run: see docs/benchmarks.md."""
