"""Hints, explanations, review and puzzles: data and sentences from the real search, and no drawing."""
