"""Records of finished hands: reading, checking, replaying and reviewing them."""
