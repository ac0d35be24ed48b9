"""A PostgreSQL and a Redis of a test's own, on loopback, which it can stop and start again."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.server import free_port, wait_for


class Service:
    """Runs for the length of a `with`, in a folder that goes with it."""

    def __init__(self):
        self.port = free_port()
        self.is_running = False

    def __enter__(self):
        self.folder = tempfile.mkdtemp(prefix="chalkdice-service-")
        self.prepare()
        self.start()
        return self

    def __exit__(self, *error):
        if self.is_running:
            self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass


class Postgres(Service):
    def __init__(self):
        super().__init__()
        found = [
            *Path("/usr/lib/postgresql").glob("*/bin/initdb"),
            *filter(None, [shutil.which("initdb")]),
        ]
        if not found:
            pytest.skip("PostgreSQL was not found: install it, or put initdb on PATH")
        self.programs = Path(found[0]).resolve().parent
        # PostgreSQL will not run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        self.url = f"postgres://chalkdice@127.0.0.1:{self.port}/postgres"

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        plain = ("--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self._run("initdb", "--username=chalkdice", *plain)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "-l", "log", "-o", options, "--wait", "start")
        self.is_running = True

    def stop(self):
        """As a crash would: connections are cut, and the next start replays the log."""
        self._run("pg_ctl", "--mode=immediate", "stop")
        self.is_running = False

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", "db", *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )


class Redis(Service):
    def __init__(self):
        super().__init__()
        if not shutil.which("redis-server"):
            pytest.skip("Redis was not found: put redis-server on PATH")
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        wait_for(self._is_listening, "Redis")
        self.is_running = True

    def stop(self):
        """Everything that it held is lost."""
        self.process.kill()
        self.process.wait()
        self.is_running = False

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
