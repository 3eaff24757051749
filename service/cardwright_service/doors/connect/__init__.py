"""Connect and gRPC-Web: the two protocols by which generated stubs call from a browser."""
