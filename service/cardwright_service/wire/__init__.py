"""Between the engine's values and the contract's messages."""

from cardwright_service.wire.matching import check_fields

check_fields()
