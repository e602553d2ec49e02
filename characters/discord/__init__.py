"""Slash commands that read a campaign from a Discord channel, over HTTP interactions."""
