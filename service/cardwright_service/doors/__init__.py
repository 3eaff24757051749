"""The ways in. A door reads a request and writes a reply, and knows no game."""
