"""Live updates of stored games."""
