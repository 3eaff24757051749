"""The changes that a game's watchers may have missed."""

from cardwright_service.tables.changes import Change, unpack_change


class History:
    """They stay packed until one is needed, as unpacked they take dozens of times the memory."""

    def __init__(self, packed: list[tuple[int, bytes]]) -> None:
        self.packed = dict(packed)
        self._unpacked: dict[int, Change] = {}

    def change(self, version: int) -> Change:
        """Raises `Unreadable`."""
        if version not in self._unpacked:
            self._unpacked[version] = unpack_change(version, self.packed[version])
        return self._unpacked[version]
