"""What the doors on the HTTP port share: the server, and the way to each of them."""
