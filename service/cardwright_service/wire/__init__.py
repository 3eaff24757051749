"""Between the engine's values and the contract's messages."""
