from datetime import datetime, timedelta
from typing import Any

from django.core import signing
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from chalkdice.accounts import credentials
from chalkdice.accounts.models import Invitation, Role, School, User
from chalkdice.prepared import prepared

USER_COLUMNS = [field.attname for field in User._meta.fields]
SCHOOL_COLUMNS = [field.attname for field in School._meta.fields]
DEMO_LINK_LIFE = timedelta(days=1)


def colleagues(admin: User) -> QuerySet[User]:
    return User.objects.filter(school=admin.own_school, role__in=(Role.TEACHER, Role.ADMIN))


def school_pupils(admin: User) -> QuerySet[User]:
    return User.objects.filter(school=admin.own_school, role=Role.PUPIL)


def _active_at(moment: datetime) -> QuerySet[User]:
    return User.objects.filter(Q(expires_at=None) | Q(expires_at__gt=moment), is_active=True)


def active() -> QuerySet[User]:
    """Whoever may be signed in."""
    return _active_at(timezone.now()).select_related("school")


@prepared
def _user_and_school(user_id: int, moment: datetime) -> QuerySet[User, Any]:
    of_school = (f"school__{column}" for column in SCHOOL_COLUMNS)
    return _active_at(moment).filter(pk=user_id).values_list(*USER_COLUMNS, *of_school)


def active_user(user_id: int) -> User | None:
    """As `active()` would give them. Every request asks."""
    if not (found := _user_and_school(user_id, timezone.now())):
        return None
    own, of_school = found[0][: len(USER_COLUMNS)], found[0][len(USER_COLUMNS) :]
    user = User.from_db(DEFAULT_DB_ALIAS, USER_COLUMNS, own)
    if user.school_id:
        user.school = School.from_db(DEFAULT_DB_ALIAS, SCHOOL_COLUMNS, of_school)
    return user


def token_holder(token: str) -> User | None:
    return active().filter(tokens__digest=credentials.digest(token)).first()


def card_holder(token: str) -> User | None:
    pk = token.partition(".")[0]
    if not (pk.isascii() and pk.isdigit() and len(pk) < 19):
        return None
    user = active().filter(pk=pk, role__in=(Role.PUPIL, Role.COVER)).first()
    return user if user and constant_time_compare(token, credentials.card_token(user)) else None


def demo_link_holder(token: str) -> User | None:
    try:
        pk = credentials.demo_signer.unsign(token, max_age=DEMO_LINK_LIFE)
    except signing.BadSignature:
        return None
    return active().filter(pk=pk, school__is_demo=True).first()


def open_invitations(token: str) -> QuerySet[Invitation]:
    return Invitation.objects.filter(
        digest=credentials.digest(token), expires_at__gt=timezone.now()
    )
