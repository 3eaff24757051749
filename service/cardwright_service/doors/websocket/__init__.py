"""The WebSocket: any calls and watches, on any games, over one connection."""
