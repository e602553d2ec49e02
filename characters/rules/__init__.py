"""Status and rank, as pure functions. No Django here."""
