"""A client for a Cardwright service, over gRPC or REST. Start with `connect` or `connect_async`."""

from cardwright_client.client import AsyncClient, Client, SeatSpec, connect, connect_async
from cardwright_client.errors import CardwrightError
from cardwright_client.listing import Listing
from cardwright_client.table import AsyncTable, Change, Keys, Table
from cardwright_client.watch import AsyncWatch, Watch

__all__ = [
    "AsyncClient",
    "AsyncTable",
    "AsyncWatch",
    "CardwrightError",
    "Change",
    "Client",
    "Keys",
    "Listing",
    "SeatSpec",
    "Table",
    "Watch",
    "connect",
    "connect_async",
]
