"""A card site with its own accounts, which leaves its games to Cardwright. See docs/hosting.md."""
