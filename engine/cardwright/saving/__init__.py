"""Snapshots, and the codecs that they are made of."""
