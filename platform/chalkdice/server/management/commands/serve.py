import socket
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import segno
import uvicorn
from django.conf import settings
from django.core.management import CommandParser
from django.db import connection
from django.urls import reverse

from chalkdice.accounts import services as accounts
from chalkdice.accounts.models import School
from chalkdice.errors import Invalid
from chalkdice.jobs import embedded
from chalkdice.live.limits import LARGEST_MESSAGE
from chalkdice.server import demo, extras, network
from chalkdice.server.command import DatabaseCommand


class Command(DatabaseCommand):
    help = "Runs all of Chalkdice in one process."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--demo", action="store_true", help="serve a demo school")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="let other devices connect")
        parser.add_argument("--cert", type=Path, help="a PEM certificate, for HTTPS")
        parser.add_argument("--key", type=Path, help="its private key")
        parser.add_argument("--web-only", action="store_true", help="leave jobs to a Celery worker")

    def handle(self, *args: Any, **options: Any) -> None:
        certificate, key = options["cert"], options["key"]
        network.check_certificate(certificate, key)
        if options["web_only"] and not settings.REDIS_URL:
            raise Invalid("--web-only needs REDIS_URL, or no job would ever run.")
        listener = network.listen("0.0.0.0" if options["lan"] else "127.0.0.1", options["port"])
        extras.load_rest_framework_alone()
        reverse("home")  # loads every view and route, so that the first request need not wait
        school = demo.demo_school() if options["demo"] else None
        if certificate:
            settings.SESSION_COOKIE_SECURE = settings.CSRF_COOKIE_SECURE = True
            settings.CA_FILE = settings.CA_FILE or str(certificate)

        scheme, port = "https" if certificate else "http", listener.getsockname()[1]
        if options["lan"]:
            address = self.open_to_network(scheme, port)
        else:
            address = settings.PUBLIC_URL or f"{scheme}://127.0.0.1:{port}"
            self.stdout.write(
                f"Chalkdice is at {address}/ (this computer only; --lan lets tablets in)."
            )
        if school:
            self.introduce_demo(school, address)
        elif not (options["web_only"] or School.objects.exists()):
            link = address + reverse("set-up", args=[accounts.invite(None)])
            self.stdout.write(f"\nSet up your school with this link. It works once:\n  {link}")
        self.stdout.write(f"\nData is kept in {settings.DATA_DIR}. Ctrl+C stops the server.")
        self.stdout.flush()
        connection.close()

        if not options["web_only"]:
            embedded.start()
        config = uvicorn.Config(
            "chalkdice.asgi:application",
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            ws="chalkdice.live.protocol:LightProtocol",
            ws_per_message_deflate=False,
            ws_max_size=LARGEST_MESSAGE,
            timeout_graceful_shutdown=3,
            ssl_certfile=certificate,
            ssl_keyfile=key,
        )
        uvicorn.Server(config).run([listener])

    def open_to_network(self, scheme: str, port: int) -> str:
        name = socket.gethostname().lower()
        hosts = network.lan_addresses()
        settings.ALLOWED_HOSTS += [*hosts, name, f"{name}.local"]
        if not hosts:
            self.stderr.write(
                "Warning: this computer is on no network, so no other device can connect."
            )
        address = settings.PUBLIC_URL or f"{scheme}://{hosts[0] if hosts else '127.0.0.1'}:{port}"
        settings.PUBLIC_URL = address
        self.stdout.write(f"Chalkdice is at {address}/")
        if others := [host for host in hosts if host != urlsplit(address).hostname]:
            self.stdout.write(f"This computer also answers at {', '.join(others)}.")
        self.stdout.flush()
        segno.make_qr(f"{address}/").terminal(compact=self.can_draw_blocks())
        if address.startswith("http:"):
            self.stderr.write(
                "Warning: with no certificate, others on this network can read passwords and "
                "pupils' work. Use --cert and --key for HTTPS."
            )
        return address

    def can_draw_blocks(self) -> bool:
        return str(getattr(self.stdout, "encoding", "")).lower() == "utf-8"

    def introduce_demo(self, school: demo.Demo, address: str) -> None:
        people = {"Teacher": school.teacher, "Admin": school.admin}
        pupils = {pupil.screen_name: pupil for pupil in school.school_class.pupils.all()[:3]}
        self.stdout.write("\nOpen a link to sign in. Give each person a private window or browser.")
        for label, person in (people | pupils).items():
            self.stdout.write(f"  {label:8} {address}{demo.sign_in_path(person)}")
        self.stdout.write(f"\nClass code: {school.school_class.spaced_code}")
        if school.is_new:
            for label, person in people.items():
                password = accounts.set_new_password(person)
                self.stdout.write(f"{label}: username {person.username}, password {password}")
        else:
            self.stdout.write("Passwords are as they were; `chalkdice demo` makes new ones.")
