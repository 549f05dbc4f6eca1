"""Play with friends. Only the room's screens need the network, and routes.py loads them when one is entered."""
