"""Celery's worker and beat as threads, for a school that runs one process."""

import os
import threading

from celery.beat import Scheduler, Service
from celery.worker import WorkController

from chalkdice.celery import app


def start() -> None:
    """The threads die with the process; a job cut short is handed out again."""
    # Celery would run Django's system checks, and ignore what they found.
    os.environ.setdefault("CELERY_SKIP_CHECKS", "1")
    app.loader.import_default_modules()
    worker = WorkController(
        app=app,
        pool_cls="solo",
        concurrency=1,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
        use_eventloop=False,
    )
    threading.Thread(target=worker.start, name="celery-worker", daemon=True).start()
    beat = Service(app, scheduler_cls=Scheduler)
    threading.Thread(target=beat.start, name="celery-beat", daemon=True).start()
