"""One file per screen. A scene handles events, advances with time and draws; it decides nothing about the game."""
