"""Things of the Ancients and what they are worth, as pure functions. No Django here."""
