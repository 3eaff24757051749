"""The Cardwright contract, generated from the .proto files beside it."""
