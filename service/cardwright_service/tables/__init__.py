"""A table, its keys and its history, and how it is sealed or saved."""
