"""One box that finds anything. Each app says what it has in its `searchable` module."""
