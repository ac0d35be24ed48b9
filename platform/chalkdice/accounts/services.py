import secrets
from collections.abc import Collection
from datetime import timedelta

from django.contrib.auth import authenticate
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from chalkdice import hub
from chalkdice.accounts import credentials, throttle
from chalkdice.accounts.models import ApiToken, Invitation, Role, School, User, new_nonce
from chalkdice.errors import Invalid

INVITATION_LIFE = timedelta(days=7)


def access_topic(user_id: int) -> str:
    """Nudged when a user may have lost access, so that their open sockets check again."""
    return f"access:{user_id}"


@transaction.atomic
def invite(school: School | None) -> str:
    """The token of a new set-up link, which replaces any earlier one."""
    Invitation.objects.filter(school=school).delete()
    token = secrets.token_urlsafe(24)
    Invitation.objects.create(
        school=school, digest=credentials.digest(token), expires_at=timezone.now() + INVITATION_LIFE
    )
    return token


@transaction.atomic
def set_up_school(invitation: Invitation, school: School, admin: User, password: str) -> User:
    deleted, _kinds = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted:
        raise Invalid(_("This link has already been used."))
    school.save()
    admin.school, admin.role = school, Role.ADMIN
    admin.set_password(password)
    admin.save()
    return admin


def add_colleague(school: School, colleague: User) -> str:
    """Saves a new teacher or admin, and returns their first password."""
    colleague.school = school
    return set_new_password(colleague)


def set_new_password(user: User) -> str:
    password = credentials.new_password()
    user.set_password(password)
    user.save()
    throttle.PASSWORDS.clear(user.username)
    return password


@transaction.atomic
def reset_password(user: User) -> str:
    password = set_new_password(user)
    _lock_out(user)
    return password


@transaction.atomic
def reset_card(pupil: User) -> None:
    """Gives a pupil a new card and new pictures. The old ones stop working at once."""
    pupil.card_nonce = new_nonce()
    pupil.save(update_fields=["card_nonce"])
    throttle.PICTURES.clear(pupil.pk)
    _lock_out(pupil)


@transaction.atomic
def set_active(user: User, active: bool) -> None:
    user.is_active = active
    user.save(update_fields=["is_active"])
    if not active:
        _lock_out(user)


def _lock_out(user: User) -> None:
    user.tokens.all().delete()
    sign_out_everywhere([user.pk])


def sign_out_everywhere(user_ids: Collection[int]) -> None:
    User.objects.filter(pk__in=user_ids).update(sign_in_epoch=F("sign_in_epoch") + 1)
    for user_id in user_ids:
        hub.publish(access_topic(user_id))


def check_password(username: str, password: str) -> User:
    username = username.strip().lower()
    throttle.PASSWORDS.charge(username)
    user = authenticate(username=username, password=password)
    if not isinstance(user, User):
        raise Invalid(_("That username and password do not match. Your admin can reset them."))
    throttle.PASSWORDS.clear(username)
    return user


def check_pictures(pupil: User, pictures: list[str]) -> None:
    if len(pictures) != credentials.SECRET_LENGTH:
        raise Invalid(_("Tap three pictures, in order."))
    secret = credentials.secret_pictures(pupil)
    with transaction.atomic():
        throttle.PICTURES.charge(pupil.pk)
        if constant_time_compare(" ".join(pictures), " ".join(secret)):
            throttle.PICTURES.clear(pupil.pk)
            return
    throttle.PICTURES.check(pupil.pk)  # if that was the last try, say so now
    raise Invalid(_("Those are not your pictures. Look at your card and try again."))


def issue_token(user: User, name: str) -> str:
    token = "cd_" + secrets.token_urlsafe(32)
    ApiToken.objects.create(user=user, name=name, digest=credentials.digest(token))
    return token


def revoke_token(token: ApiToken) -> None:
    token.delete()
    hub.publish(access_topic(token.user_id))
