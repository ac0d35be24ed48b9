import threading
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import Argon2PasswordHasher

from chalkdice.accounts import selectors
from chalkdice.accounts.models import User

_two_at_a_time = threading.BoundedSemaphore(2)


class ClassroomHasher(Argon2PasswordHasher):
    """Argon2id, sized so that a roomful of sign-ins neither stalls a laptop nor fills it."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        with _two_at_a_time:
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        with _two_at_a_time:
            return super().verify(password, encoded)


class SchoolBackend(ModelBackend):
    def get_user(self, user_id: Any) -> User | None:
        return selectors.active_user(user_id)
