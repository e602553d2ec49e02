from campaign.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.floor"
RENOWN_RATE_LIMIT = 0
