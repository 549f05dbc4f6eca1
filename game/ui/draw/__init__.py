"""Shapes, pictures and text, and where they go."""
