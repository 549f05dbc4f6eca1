"""Draws a TableView. Nothing else draws a game that is being played."""
