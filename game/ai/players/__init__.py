"""The computer players: levels, ranks, the arcade's styles and the stand-ins."""
