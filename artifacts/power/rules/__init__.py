"""Powered armor and force shields, as pure functions. No Django here."""
