"""The computer players. Start with minimax.py and evaluation.py; docs/evaluation.md is their guide."""
