"""The manual of release 1.1 shows `read_view` here."""

from cardwright_client.views import read_view

__all__ = ["read_view"]
