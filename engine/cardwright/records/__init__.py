"""Records of finished hands: writing, reading, checking and replaying them."""
