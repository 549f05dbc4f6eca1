"""Checks of a student's search, on fixed positions whose right moves are proven."""
