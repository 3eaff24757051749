"""Calling as the operator's own backend."""

_KEY = "an-admin-key-that-only-the-tests-use"
ADMIN_ENV = {"CARDWRIGHT_ADMIN_KEYS": _KEY}  # for a `Server`
ADMIN = {"x-api-key": _KEY}  # a call's `headers`


def listed(door, method, **filters):
    """Every page of `ListGames` or `ListResults`."""
    found, request = [], {"pageSize": 500} | filters
    while True:
        page = door.call(method, headers=ADMIN, **request)
        found += page["games" if method == "ListGames" else "results"]
        if not page["nextPageToken"]:
            return found
        request["pageToken"] = page["nextPageToken"]
