"""Sounds, made and played."""
