"""The one write path: a command is planned into an outcome, then previewed or recorded."""
