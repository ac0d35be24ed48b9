from functools import cache

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support import world as worlds
from tests.support.routes import ROUTES, furnish, insiders
from tests.support.world import browser_of, copy_of


def query_counts(pupils):
    world = worlds.build(pupils, tag=str(pupils))
    ids = furnish(world)
    counts, signed_in = {}, cache(browser_of)
    for name, route in ROUTES.items():
        for user in insiders(world, route) if route.method == "get" else []:
            client = copy_of(signed_in(user))
            with CaptureQueriesContext(connection) as queries:
                assert client.get(route.path(name, ids)).status_code in (200, 302)
            counts[name, user and user.role] = len(queries)
    return counts


@pytest.mark.sqlite_only
def test_every_page_makes_as_many_queries_for_50_pupils_as_for_5(db):
    assert query_counts(5) == query_counts(50)
