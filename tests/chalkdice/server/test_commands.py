"""The commands, run as a user runs them."""

import re
import socket
import sqlite3
import ssl
from contextlib import closing

import httpx
import pytest
import trustme

from chalkdice.server import network
from tests.support.server import Server, wait_for


def fails_in_a_sentence(done):
    assert (done.returncode != 0, done.stdout, len(done.stderr.splitlines())) == (True, "", 1), (
        done.stderr
    )
    return done.stderr


def get(address):
    return httpx.get(address, trust_env=False)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("commands")) as unstarted:
        unstarted.copy_first_run("migrate")
        yield unstarted


def test_demo_issues_fresh_secrets_for_the_same_school(server):
    first, second = server.json("demo"), server.json("demo")
    assert set(first) == {"admin", "teacher", "class_id", "pupils"}
    assert set(first["admin"]) == set(first["teacher"]) == {"username", "password", "token"}
    assert [set(pupil) for pupil in first["pupils"]] == [{"id", "name", "token"}] * 28
    assert [p["id"] for p in first["pupils"]] == [p["id"] for p in second["pupils"]]
    assert all(first["teacher"][key] != second["teacher"][key] for key in ("password", "token"))

    server.start("--demo")
    assert server.api("GET", "me/objectives/", second["pupils"][0]["token"]).status_code == 200
    assert len(re.findall(r"/card/#", server.output)) == 5
    stored = b"".join(path.read_bytes() for path in (server.folder / "data").glob("*.sqlite3*"))
    assert b"Oak Class" in stored
    assert not [key for key in ("password", "token") if second["teacher"][key].encode() in stored]


def test_demo_refuses_a_folder_that_holds_a_real_school(server):
    server.copy_first_run("migrate")
    assert "/set-up/" in server.run("add-school", "Hill Top").stdout
    for command in (["demo", "--json"], ["serve", "--demo", "--port", server.port]):
        assert "holds a real school" in fails_in_a_sentence(server.run(*command))


def test_an_empty_server_prints_its_set_up_link_and_keeps_a_private_key(server):
    server.start()
    assert "Set up your school" in get(re.search(r"http\S+/set-up/\S+", server.output)[0]).text
    missing = get(f"{server.url}/nowhere/")
    assert (missing.status_code, "URLconf" in missing.text) == (404, False)
    key = server.folder / "data" / "secret_key"
    assert (key.stat().st_mode & 0o077, len(key.read_text()) > 50) == (0, True)
    assert "Warning" not in server.output
    server.process.terminate()
    server.process.wait(30)
    assert "Traceback" not in server.output


def test_the_embedded_worker_runs_a_job(server):
    server.copy_first_run("migrate")
    server.start()
    with closing(sqlite3.connect(server.database, isolation_level=None, timeout=20)) as db:
        db.execute(
            "INSERT INTO jobs_job (task, arguments, due_at, attempts, error)"
            " VALUES ('chalkdice.accounts.tasks.forget_expired', '{}', '2020-01-01', 0, '')"
        )
        assert wait_for(
            lambda: db.execute("SELECT finished_at FROM jobs_job").fetchone()[0], "the job"
        )


def test_lan_prints_a_qr_code_and_warns_without_a_certificate(server):
    server.copy_first_run("migrate")
    server.start("--lan")
    assert f"http://{[*network.lan_addresses(), '127.0.0.1'][0]}:{server.port}/" in server.output
    assert (
        len([line for line in server.output.splitlines() if "█" in line or "\x1b[7m" in line]) > 10
    )
    assert "Warning: with no certificate" in server.output


def test_the_address_is_found_without_a_connection_or_a_look_up(monkeypatch):
    expected = network.lan_addresses()
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.delattr(socket, name)
    assert network.lan_addresses() == expected


def test_a_certificate_gives_https_and_secure_cookies(server):
    server.copy_first_run("migrate")
    authority = trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(server.folder / "cert.pem")
    issued.private_key_pem.write_to_path(server.folder / "key.pem")
    server.url, server.verify = server.url.replace("http", "https"), ssl.create_default_context()
    authority.configure_trust(server.verify)
    server.start("--lan", "--cert", "cert.pem", "--key", "key.pem")
    page = httpx.get(f"{server.url}/sign-in/", verify=server.verify, trust_env=False)
    assert "Secure" in page.headers["set-cookie"]
    assert "no certificate" not in server.output


def test_simulate_is_repeatable(shared):
    command = ("simulate", "season-salad", "--players", 5, "--games", 20, "--seed")
    report = shared.json(*command, 1)
    assert (report["games"], report["finished"]) == (20, 20)
    assert 25 < report["moves"]["median"] <= report["moves"]["max"]
    assert shared.json(*command, 1) == report != shared.json(*command, 2)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("simulate chess --json", "no game called 'chess'"),
        ("simulate season-salad --players 2 --json", "for 3 to 8 players"),
        ("simulate season-salad --games many", "invalid int value: 'many'"),
        ("serve --cert cert.pem", "both --cert and --key"),
        ("serve --cert data/secret_key --key data/secret_key", "not a PEM certificate"),
        ("serve --port 99999", "between 0 and 65535"),
        ("sreve", "no command called 'sreve'"),
    ],
)
def test_a_failure_is_one_plain_sentence(shared, command, reason):
    assert reason in fails_in_a_sentence(shared.run(*command.split()))


def test_a_busy_port_is_named(shared):
    with socket.create_server(("127.0.0.1", shared.port)):
        assert "is in use" in fails_in_a_sentence(shared.run("serve", "--port", shared.port))


def test_a_data_folder_or_database_that_cannot_be_used_is_named(server):
    (server.folder / "data").write_text("a file, not a folder")
    assert "data folder" in fails_in_a_sentence(server.run("demo"))
    (server.folder / "data").unlink()
    (server.folder / "data").mkdir()
    server.database.write_text("not a database" * 100)
    assert "database cannot be used" in fails_in_a_sentence(server.run("demo"))
