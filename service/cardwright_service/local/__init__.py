"""The door that is a function call: the service's own calls, with no server."""
