"""Where a higher app takes part in what is done to a character, under the sender's lock."""

from django.dispatch import Signal

given_to_player = Signal()  # with the `viewer` and the `character`
