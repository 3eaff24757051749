"""The running server: its processes, ports and chores."""
