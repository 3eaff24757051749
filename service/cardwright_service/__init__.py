"""The Cardwright service and command line."""
