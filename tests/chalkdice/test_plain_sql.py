import pytest
from django.db import DatabaseError, transaction
from django.db.transaction import TransactionManagementError

from chalkdice.plain_sql import rows

pytestmark = pytest.mark.django_db


def test_a_statement_gives_the_same_rows_while_queries_are_counted(django_assert_num_queries):
    asked = "SELECT %s, %s", [1, "100%s?"]
    with django_assert_num_queries(1):
        counted = rows(*asked)
    assert rows(*asked) == counted == [(1, "100%s?")]


def test_a_failure_is_one_of_djangos_errors():
    with pytest.raises(DatabaseError, match="nowhere"):
        rows("SELECT * FROM nowhere", [])


def test_nothing_runs_in_a_transaction_that_must_be_undone():
    with transaction.atomic():
        transaction.set_rollback(True)
        with pytest.raises(TransactionManagementError):
            rows("SELECT 1", [])
