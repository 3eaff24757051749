"""A client for the Cardwright service."""
