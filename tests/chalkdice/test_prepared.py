from datetime import timedelta

import pytest
from django.forms.models import model_to_dict
from django.utils import timezone

from chalkdice.accounts.models import User
from chalkdice.accounts.selectors import active, active_user
from chalkdice.prepared import prepared

pytestmark = pytest.mark.django_db
AN_HOUR = timedelta(hours=1)


def expiring_after(moment, user_id):
    found = User.objects.filter(pk=user_id, is_active=True, expires_at__gt=moment)
    return found.values_list("pk", "is_active", "expires_at", "school__name")


@pytest.fixture
def visitor(world):
    User.objects.filter(pk=world.teacher.pk).update(expires_at=timezone.now() + AN_HOUR)
    return User.objects.get(pk=world.teacher.pk)


def test_it_gives_the_orms_rows_for_each_set_of_values(world, visitor):
    ask, now = prepared(expiring_after), timezone.now()
    [row] = ask(now, visitor.pk)
    assert row == (visitor.pk, True, visitor.expires_at, visitor.school.name)
    assert row[1] is True
    assert ask(now + 2 * AN_HOUR, visitor.pk) == []
    assert ask(now, world.pupils[0].pk) == []


def test_a_moment_in_another_zone_is_the_same_moment(visitor):
    ahead = timezone.now().astimezone(timezone.get_fixed_timezone(9 * 60))
    assert prepared(expiring_after)(ahead, visitor.pk)


def test_the_query_is_built_once_and_run_every_time(visitor, django_assert_num_queries):
    builds = []

    @prepared
    def ask(user_id):
        builds.append(user_id)
        return User.objects.filter(pk=user_id).values_list("pk")

    with django_assert_num_queries(2):
        assert (ask(visitor.pk), ask(0)) == ([(visitor.pk,)], [])
    assert len(builds) == 1


@pytest.mark.parametrize("user_id", [2**31, 2**63 - 1, 2**63, -(2**70), None])
def test_an_id_that_nobody_could_have_finds_nothing(visitor, user_id):
    assert prepared(expiring_after)(timezone.now(), user_id) == []


def test_other_values_and_named_ones_are_left_to_the_orm(visitor):
    ask, now = prepared(expiring_after), timezone.now()
    assert ask(now, str(visitor.pk)) == ask(now, user_id=visitor.pk) == ask(now, visitor.pk) != []


def test_the_user_of_a_request_is_whole_and_has_their_school(visitor, django_assert_num_queries):
    with django_assert_num_queries(1):
        user = active_user(visitor.pk)
        school = model_to_dict(user.school)
    assert school == model_to_dict(visitor.school)
    assert model_to_dict(user) == model_to_dict(active().get(pk=visitor.pk))
    assert not user.get_deferred_fields()


def test_an_operator_has_no_school():
    operator = User.objects.create_superuser("operator", password=None)
    assert active_user(operator.pk).school is None


@pytest.mark.parametrize("change", [{"is_active": False}, {"expires_at": "2020-01-01T00:00Z"}])
def test_nobody_is_found_once_removed_or_expired(visitor, change):
    User.objects.filter(pk=visitor.pk).update(**change)
    assert active_user(visitor.pk) is None
