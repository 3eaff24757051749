"""All that has happened in one hand, secrets included."""

from dataclasses import dataclass, field

from cardwright.core.shuffle import commitment
from cardwright.errors import BadInput
from cardwright.events import Dealt, Event, Events, Moved, Restocked
from cardwright.saving.codecs import UNREADABLE
from cardwright.saving.event_codecs import pack_events, unpack_events


@dataclass(slots=True, repr=False)
class History:
    seed: str = ""  # empty for a given deal
    bags_before: tuple[int, ...] = ()
    # A loaded game leaves its past packed until someone asks, so a move never pays for it.
    older: bytes = b""
    recent: list[Event] = field(default_factory=list)
    # The first events as each viewer knows them, so that a view redacts only the newer ones.
    _told: dict[int | None, Events] = field(default_factory=dict, compare=False)
    _commitment: str = field(default="", compare=False)

    def commitment(self) -> str:
        """Empty for a given deal."""
        self._commitment = self._commitment or (self.seed and commitment(self.seed))
        return self._commitment

    @property
    def packed(self) -> bytes:
        """What is packed stays so, and a game that is saved after each move packs only that."""
        if self.recent:
            self.older += pack_events([event.for_history() for event in self.recent])
            self.recent, self._told = [], {}
        return self.older

    def events(self) -> list[Event]:
        if self.older:
            try:
                self.recent[:0] = unpack_events(self.older)
            except UNREADABLE:
                message = "This game's history is from a later release. Upgrade Cardwright."
                raise BadInput("BAD_SNAPSHOT", message) from None
            self.older = b""
        return self.recent

    def seen_by(self, viewer: int | None) -> Events:
        told = self._told.get(viewer, ())
        newer = [event.for_history().for_seat(viewer) for event in self.events()[len(told) :]]
        told = self._told[viewer] = told + tuple(newer)
        return told

    def copy(self) -> "History":
        return History(
            self.seed, self.bags_before, self.older, self.recent.copy(), self._told.copy()
        )

    def for_record(self) -> "History":
        """Only what the hand's record needs, which keeps snapshots small."""
        kept = [event for event in self.events() if type(event) in (Dealt, Moved, Restocked)]
        return History(self.seed, self.bags_before, recent=kept)
