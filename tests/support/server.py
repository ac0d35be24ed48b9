"""A real `chalkdice serve`, on loopback, in a data folder of its own."""

import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests.support.this_run import made_once

CHECKOUT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(CHECKOUT / "manage.py"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, what, seconds=30):
    """Polls until `condition` gives something true, and returns that."""
    give_up_at = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


def after(*command):
    """A folder in which this has been run on a new database, with what it printed."""

    def run_in(folder):
        server = Server(folder)
        if command != ("migrate",):
            server.copy_first_run("migrate")
        done = server.run(*command)
        assert done.returncode == 0, done.stderr
        (folder / "printed").write_text(done.stdout)

    return made_once(" ".join(command), run_in)


class Server:
    def __init__(self, folder, program=MANAGE, **environment):
        self.folder, self.program = Path(folder), program
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / "server.log"
        self.database = self.folder / "data" / "chalkdice.sqlite3"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        # Trusts nobody yet. By default, every request would load the public authorities.
        self.verify = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self.process = None
        ours = ("DJANGO_", "CHALKDICE_", "DATABASE_URL", "REDIS_URL", "PYTHONPATH")
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(ours)},
            "CHALKDICE_DATA_DIR": str(self.folder / "data"),
            "CHALKDICE_BOT_PACE": "0.02",
            "PYTHONDONTWRITEBYTECODE": "",  # or every command compiles the project again
            **environment,
        }

    def run(self, *arguments):
        return subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def json(self, *arguments):
        done = self.run(*arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def copy_first_run(self, *command):
        """As if the command had been run here, without migrating another new database."""
        folder = after(*command)
        shutil.copytree(folder / "data", self.folder / "data")
        return (folder / "printed").read_text()

    def copy_demo(self):
        """What `demo --json` gives, in a data folder that does not exist yet."""
        return json.loads(self.copy_first_run("demo", "--json"))

    def start(self, *arguments):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--port", str(self.port), *map(str, arguments)],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        wait_for(self.is_ready, "the server", 90)
        return self

    def is_ready(self):
        assert self.process.poll() is None, self.output
        try:
            return httpx.get(f"{self.url}/healthz", verify=self.verify, trust_env=False).is_success
        except httpx.TransportError:
            return False

    @property
    def output(self):
        return self.log.read_text()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def api(self, method, path, token, body=None):
        headers = {"Authorization": f"Bearer {token}"}
        address = f"{self.url}/api/v1/{path}"
        with httpx.Client(verify=self.verify, timeout=30, trust_env=False) as client:
            return client.request(method, address, headers=headers, json=body)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
