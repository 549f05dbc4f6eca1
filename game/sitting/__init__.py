"""A game being played, with no screen: the window and the console both drive it."""
