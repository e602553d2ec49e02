from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from characters.nights import selectors
from characters.nights.models import Account, Night

NIGHT = Watched("night", selectors.find)
watch(NIGHT, Night)
watch(NIGHT, Account, key="night_id")
