"""Writes about characters. Their ledgers are written only for the journal."""
