"""Where a higher app takes part in a lower one's work, inside the sender's transaction.

Apps connect from their `events` module, which is imported at start-up.
"""

from django.dispatch import Signal

campaign_created = Signal()  # with the `viewer` who made it
# With a `viewer` and an `event`, when it and all that follows from it are stored.
event_posted = Signal()
