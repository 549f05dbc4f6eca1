"""The fast search: minimax again, on a board of its own and with shortcuts that know the game."""
