"""Play on several devices: rooms, their protocol, the server and the window's client. See docs/friends.md."""
