"""A student's Python file as a player, in a process of its own. See docs/bots.md."""
