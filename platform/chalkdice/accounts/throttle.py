"""Slows guessing. A school shares one address, so most limits are by account."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from chalkdice.accounts.models import Throttle
from chalkdice.errors import Invalid


class TooManyTries(Invalid):
    def __init__(self, seconds: int) -> None:
        if seconds > 90:
            count = math.ceil(seconds / 60)
            message = ngettext(
                "Too many tries. Wait %d minute.", "Too many tries. Wait %d minutes.", count
            )
        else:
            count = seconds
            message = ngettext(
                "Too many tries. Wait %d second.", "Too many tries. Wait %d seconds.", count
            )
        super().__init__(message % count)


def _refuse_if_blocked(record: Throttle) -> None:
    if (seconds := (record.blocked_until - timezone.now()).total_seconds()) > 0:
        raise TooManyTries(math.ceil(seconds))


@dataclass(frozen=True)
class Limit:
    """After `free_tries` failures, each one doubles the wait."""

    name: str
    free_tries: int
    first_wait: int
    longest_wait: int
    memory: timedelta

    def check(self, subject: object) -> None:
        for record in Throttle.objects.filter(key=self._key(subject)):
            _refuse_if_blocked(record)

    @transaction.atomic
    def charge(self, subject: object) -> None:
        """Counts a try as failed. Called before judging it, so that parallel guesses all count."""
        now = timezone.now()
        record, _ = Throttle.objects.select_for_update().get_or_create(
            key=self._key(subject), defaults={"blocked_until": now, "forget_at": now}
        )
        _refuse_if_blocked(record)
        record.failures = record.failures + 1 if record.forget_at > now else 1
        if record.failures >= self.free_tries:
            wait = min(
                self.first_wait * 2 ** (record.failures - self.free_tries), self.longest_wait
            )
            record.blocked_until = now + timedelta(seconds=wait)
        record.forget_at = now + self.memory
        record.save()

    def clear(self, subject: object) -> None:
        Throttle.objects.filter(key=self._key(subject)).delete()

    def blocked(self, subjects: Iterable[int]) -> set[int]:
        by_key = {self._key(subject): subject for subject in subjects}
        waiting = Throttle.objects.filter(key__in=by_key, blocked_until__gt=timezone.now())
        return {by_key[key] for key in waiting.values_list("key", flat=True)}

    def _key(self, subject: object) -> str:
        return salted_hmac(self.name, str(subject), algorithm="sha256").hexdigest()


PICTURES = Limit(
    "pictures", free_tries=5, first_wait=30, longest_wait=3600, memory=timedelta(days=1)
)
PASSWORDS = Limit(
    "passwords", free_tries=8, first_wait=15, longest_wait=900, memory=timedelta(hours=1)
)
# Roomy enough for a whole class to mistype the code once.
CLASS_CODES = Limit(
    "codes", free_tries=40, first_wait=2, longest_wait=20, memory=timedelta(minutes=5)
)
