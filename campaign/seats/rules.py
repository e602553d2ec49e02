"""How long things last at a table."""

from datetime import timedelta

INVITE_LASTS = timedelta(days=14)
DELETED_CAMPAIGN_LASTS = timedelta(days=30)
KEPT_ANSWER_LASTS = timedelta(days=30)
LOG_ENTRY_LASTS = timedelta(days=30)
