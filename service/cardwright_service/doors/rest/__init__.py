"""The REST gateway. Its routes, schemas and documentation all come from the descriptors."""
