"""The default store: one SQLite file, which the workers of one machine share."""
