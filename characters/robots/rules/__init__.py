"""Building a robot and keeping it running, as pure functions. No Django here."""
