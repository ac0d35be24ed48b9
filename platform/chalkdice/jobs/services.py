import logging
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from chalkdice.jobs.models import Job

if TYPE_CHECKING:
    from celery import Celery

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)
MOST_ATTEMPTS = 5


def enqueue(task: str, *, delay: timedelta = timedelta(), **arguments: Any) -> Job:
    """Call it in the transaction of whatever caused the job. The task must be idempotent."""
    return Job.objects.create(task=task, arguments=arguments, due_at=timezone.now() + delay)


def enqueue_now(task: str, **arguments: Any) -> Job:
    """For a job that someone is waiting on: it does not wait for the relay's next round."""
    job = enqueue(task, **arguments)
    transaction.on_commit(lambda: _celery().send_task("chalkdice.jobs.tasks.relay"), robust=True)
    return job


@transaction.atomic
def claim_due() -> list[int]:
    now = timezone.now()
    due = Job.objects.filter(finished_at=None, due_at__lte=now, attempts__lt=MOST_ATTEMPTS)
    ids = list(due.select_for_update(skip_locked=True).values_list("pk", flat=True)[:100])
    Job.objects.filter(pk__in=ids).update(due_at=now + LEASE, attempts=F("attempts") + 1)
    return ids


def run(job_id: int) -> None:
    unfinished = Job.objects.filter(pk=job_id, finished_at=None)
    job = unfinished.first()
    if job is None:
        return
    try:
        _celery().tasks[job.task](**job.arguments)
    except Exception as error:
        logger.exception("Job %s failed", job_id)
        unfinished.update(error=repr(error))
    else:
        unfinished.update(finished_at=timezone.now(), error="")


def _celery() -> "Celery":
    from chalkdice.celery import app  # slow to load, and most commands run no job

    return app
