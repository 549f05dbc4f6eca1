"""Who can take a seat, and how a computer in one is asked for its move."""
