"""A client for a Cardwright service, over gRPC or REST. Start with `connect`."""

from cardwright_client.client import Client, SeatSpec, connect
from cardwright_client.errors import CardwrightError
from cardwright_client.table import Change, Keys, Table
from cardwright_client.watch import Watch

__all__ = ["CardwrightError", "Change", "Client", "Keys", "SeatSpec", "Table", "Watch", "connect"]
