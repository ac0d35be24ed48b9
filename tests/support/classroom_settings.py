from tests.support.server_settings import *  # noqa: F403
from tests.support.server_settings import BACKGROUND_SERVICES

BACKGROUND_SERVICES = [*BACKGROUND_SERVICES, "tests.support.deals.as_chosen"]
