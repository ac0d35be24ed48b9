"""Walks every route and socket as people who should be kept out."""

import re
from functools import cache

import pytest
from django.apps import apps
from django.conf import settings
from django.db import transaction
from django.urls import reverse
from websockets.exceptions import InvalidStatus

from tests.support import world as worlds
from tests.support.routes import ROUTES, declared, furnish, insiders, is_feed
from tests.support.sockets import next_with, open_socket
from tests.support.world import browser_of, copy_of

METHODS = ("get", "post", "put", "patch", "delete")
ROLES = {
    "pupil": {"pupil"},
    "teacher": {"teacher", "admin"},
    "admin": {"admin"},
    "cover": {"cover"},
    "member": {"pupil", "teacher", "admin"},
}


def outsiders(world):
    return [
        None,
        world.other_class_pupil,
        world.other_school_teacher,
        world.other_school_admin,
        world.colleague,
    ]


def may_use(world, user, route):
    if route.shared:
        return user is not None and user.school == world.school and user.role in ROLES[route.who]
    return route.who == "anyone" or (
        not route.owned and user is not None and user.role in ROLES[route.who]
    )


def methods_to_try(route):
    """The run on SQLite tries them all, and who is let in does not depend on the database."""
    return [route.method] if settings.ON_POSTGRESQL else METHODS


def is_turned_away(response):
    if response.status_code == 302:
        return response.url.startswith(("/join/?next=", "/sign-in/?next=", "/admin/login/"))
    return response.status_code in (401, 403, 404, 405)


def text_of(response):
    """Without its CSRF tokens, whose random letters now and then spell a name."""
    return re.sub(
        r'name="csrfmiddlewaretoken" value="\w+"', "", response.content.decode(errors="replace")
    )


def everything_stored():
    models = [
        m for m in apps.get_models(include_auto_created=True) if m._meta.app_label != "sessions"
    ]
    return {model: list(model.objects.order_by("pk").values_list()) for model in models}


def test_every_route_has_been_thought_about():
    names = [name for name, _ in declared() if not name.startswith("admin:")]
    assert sorted(names) == sorted(ROUTES)


def test_every_route_and_socket_keeps_outsiders_out(live_host):
    world = worlds.build(pupils=5)
    ids = furnish(world)
    secrets = ["Kid0", "Rowan", "Markbook", world.school_class.spaced_code]
    for user in outsiders(world):
        client = browser_of(user)
        before = everything_stored()
        for name, route in ROUTES.items():
            path = route.path(name, ids)
            if may_use(world, user, route):
                shown = text_of(client.get(path, follow=True))
                assert not [secret for secret in secrets if secret in shown], (user, name)
            else:
                for method in methods_to_try(route):
                    response = getattr(client, method)(path)
                    assert is_turned_away(response), (user, method, name, response.status_code)
                    assert not [secret for secret in secrets if secret in text_of(response)], (
                        user,
                        name,
                    )
        assert everything_stored() == before

        # Afresh, as one of those routes signs out.
        client = browser_of(user)
        for name, route in ROUTES.items():
            if not (is_feed(name) and may_use(world, user, route)):
                with pytest.raises(InvalidStatus, match="403"):
                    open_socket(live_host, route.path(name, ids), user, browser=client)


def test_the_same_routes_let_the_right_people_in(world):
    ids = furnish(world)
    signed_in = cache(browser_of)
    for name, route in ROUTES.items():
        for user in insiders(world, route):
            client = copy_of(signed_in(user))
            with transaction.atomic():
                response = getattr(client, route.method)(route.path(name, ids))
                assert response.status_code < 500
                assert not is_turned_away(response), (user, name, response.status_code)
                transaction.set_rollback(True)


def test_the_same_sockets_let_the_right_people_in(live_host):
    world = worlds.build(pupils=5)
    ids = furnish(world)
    feeds = [name for name in ROUTES if is_feed(name)]
    assert feeds
    for name in feeds:
        for user in insiders(world, ROUTES[name]):
            with open_socket(live_host, ROUTES[name].path(name, ids), user) as socket:
                assert next_with(socket, "html")["html"].strip()


def test_a_pupil_cannot_use_their_own_teachers_routes(world):
    ids = furnish(world)
    client = browser_of(world.pupils[0])
    for name, route in ROUTES.items():
        if route.who in ("teacher", "admin"):
            assert getattr(client, route.method)(route.path(name, ids)).status_code == 403, name


def test_djangos_admin_is_for_the_operator_alone(world, django_user_model):
    furnish(world)
    lists = [
        reverse(name)
        for name, _ in declared()
        if name.startswith("admin:") and name.endswith("changelist")
    ]
    operator = browser_of(django_user_model.objects.create_superuser("root"))
    for path in ["/admin/", *lists]:
        assert operator.get(path).status_code == 200, path
        for user in (*outsiders(world), world.admin):
            assert is_turned_away(browser_of(user).get(path)), (user, path)
