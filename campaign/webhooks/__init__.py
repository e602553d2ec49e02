"""Telling the group: news of a campaign, queued and sent to Discord or to any program."""
