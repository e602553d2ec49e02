from campaign.core.changes.pending import Watched
from campaign.core.changes.watching import watch
from characters.bestiary.models import Creature
from characters.bestiary.selectors import creatures

watch(Watched("creature", lambda viewer, key: creatures(viewer).get(key)), Creature)
