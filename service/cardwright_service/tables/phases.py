"""A packaged game's own phase is sent as `PLAYING` and a name, so every client can follow it."""

from cardwright import Phase

_SHARED = frozenset(Phase)


def shared_phase(phase: Phase) -> Phase:
    return phase if phase in _SHARED else Phase.PLAYING


def own_phase(phase: Phase) -> str | None:
    return None if phase in _SHARED else phase.value
