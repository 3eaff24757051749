"""Codecs for the saved formats. They know no game."""
