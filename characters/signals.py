"""Where a higher app takes part in what is done to a character."""

from django.dispatch import Signal

given_to_player = Signal()  # with the `viewer` and the `character`
# With the `scene` and the `character`, while any fate but death is planned. It may be refused.
living_on = Signal()
alliance_imported = Signal()  # with the `viewer` and a new cryptic `community`, which has no terms
