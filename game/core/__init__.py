"""The game itself: its rules, its players and its outcome. It knows no engine, file or screen."""
