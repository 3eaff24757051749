"""The running server: its processes, chores, settings, limits, logs and metrics."""
