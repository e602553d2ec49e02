"""Where a higher app takes part in a lower one's work, inside the sender's transaction.

Apps connect from their `events` or `watched` module, which is imported at start-up.
"""

from django.dispatch import Signal

campaign_created = Signal()  # with the `viewer` who made it
event_amended = Signal()  # with the `old` event and the `new`
changes_logged = Signal()  # with a `viewer` and the log's new `entries`, just before the commit
