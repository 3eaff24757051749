"""The life of a server: its ports, its workers and their chores."""
