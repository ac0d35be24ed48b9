"""Real commands, on real databases."""

import io
import os
import re
import sqlite3
import time
from contextlib import closing

import httpx
import pytest
from PIL import Image

from chalkdice.errors import Invalid
from chalkdice.server import tasks
from chalkdice.server.backups import archive, restoring, saving, schema
from tests.support.server import Server, wait_for


def sql(server, statement):
    with closing(sqlite3.connect(server.database)) as database, database:
        return database.execute(statement).fetchall()


def signed_in(server, demo):
    browser = httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True, timeout=60)
    browser.get("/sign-in/")
    post(browser, "/sign-in/", {name: demo["teacher"][name] for name in ("username", "password")})
    return browser


def post(browser, address, form, **more):
    form = {**form, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
    return browser.post(address, data=form, **more).raise_for_status()


def add_picture(server, browser):
    [(subject,)] = sql(server, "SELECT min(id) FROM curriculum_subject")
    Image.effect_noise((40, 30), 60).save(png := io.BytesIO(), "PNG")
    page = browser.get(f"/curriculum/subjects/{subject}/").text
    address = re.search(r'href="([^"]+)">Add a picture', page)[1]
    words = {"alt": "Snow", "caption": "Snow", "credit": "Ours"}
    page = post(browser, address, words, files={"upload": ("snow.png", png.getvalue())}).text
    return re.search(r'src="(/pictures/[^"]+)"', page)[1]


def start_lesson(server, demo, game):
    """With bots in every seat, so that it plays itself."""
    token, pupils = demo["teacher"]["token"], [pupil["id"] for pupil in demo["pupils"]]
    body = {"class_id": demo["class_id"], "game": game}
    assignment = server.api("POST", "assignments/", token, body).json()["id"]
    started = server.api(
        "POST", f"assignments/{assignment}/lessons/", token, {"absent": pupils[4:]}
    )
    lesson = started.json()
    server.api("POST", f"lessons/{lesson['id']}/resume/", token, {"absent": pupils[:4]})
    return lesson["id"], lesson["tables"][0]["id"]


def test_a_backup_taken_during_play_restores_on_either_database(server, tmp_path, database_url):
    server.environment["CHALKDICE_BOT_PACE"] = "0.1"
    demo, file = server.copy_demo(), tmp_path / "school.zip"
    token, browser = demo["teacher"]["token"], signed_in(server.start(), demo)
    paused, table = start_lesson(server, demo, "northanger")
    wait_for(lambda: server.api("GET", f"tables/{table}/", token).json()["seq"] > 3, "some moves")
    server.api("POST", f"lessons/{paused}/pause/", token)
    [(with_history,)] = sql(server, "SELECT max(id) FROM classes_schoolclass")
    pages = [
        f"/classes/{with_history}/report/?download=csv",
        f"/api/v1/tables/{table}/",
        f"/classes/{demo['class_id']}/cards/",
        add_picture(server, browser),
    ]

    def seen_on(there):
        browser.base_url = there.url  # with the same cookie, as the key and sessions came too
        bodies = (browser.get(page).raise_for_status().content for page in pages)
        return [
            re.sub(rb'value="\w{64}"|<svg.*?</svg>|127.0.0.1:\d+', b"", each) for each in bodies
        ]

    before = seen_on(server)
    start_lesson(server, demo, "liverpool")
    assert server.run("backup", file).returncode == 0
    assert file.stat().st_mode & 0o077 == 0
    assert "stop it first" in server.run("restore", file).stderr
    server.kill()

    for name, environment in (("postgresql", {"DATABASE_URL": database_url}), ("sqlite", {})):
        with Server(tmp_path / name, **environment) as new:
            assert new.run("restore", file).returncode == 0
            assert new.run("backup", file).returncode == 0  # and so back again
            assert seen_on(new.start()) == before
            assert new.api("POST", f"lessons/{paused}/resume/", token).is_success
            assert start_lesson(new, demo, "control")[0] > paused
            assert "ERROR" not in new.output


def test_an_upgrade_backs_up_first_and_that_backup_opens_in_this_release(server):
    server.copy_demo()
    assert server.run("migrate", "cover", "zero").returncode == 0
    assert "backed up to" in server.run("add-school", "Later").stderr
    [copy] = server.folder.glob("data/backups/before-upgrade-*")
    server.database.write_bytes(b"A disk fault was here. " * 500)

    assert "What it replaced is in" in server.run("restore", copy).stdout
    assert sql(server, "SELECT count(*) FROM accounts_school") == [(1,)]
    assert sql(server, "SELECT count(*) FROM cover_pass") == [(0,)]


def test_data_from_a_newer_release_is_refused_and_left_alone(server):
    server.copy_demo()
    sql(server, "INSERT INTO django_migrations VALUES (9999, 'games', '9999_later', '2099-01-01')")
    database = server.database
    before, done = database.read_bytes(), server.run("serve", "--port", server.port)
    assert done.returncode == 1
    assert "newer release" in done.stderr
    assert database.read_bytes() == before


@pytest.fixture
def backup(transactional_db, tmp_path, monkeypatch):
    saving.save(file := tmp_path / "school.zip")
    monkeypatch.setattr(restoring, "_keep_what_is_there", lambda: pytest.fail("it was begun"))
    return file


def test_a_backup_that_is_damaged_anywhere_is_refused_before_anything_is_touched(backup):
    whole = backup.read_bytes()
    places = [*range(0, len(whole), len(whole) // 20), len(whole) - 1]
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places]
    for damaged in (*flipped, *(whole[:at] for at in places), whole + b"\n", b"Not one at all"):
        backup.write_bytes(damaged)
        with pytest.raises(Invalid, match="damaged"):
            restoring.restore(backup)


def test_a_backup_from_a_newer_release_is_refused(backup, monkeypatch):
    for newer in ((schema, "known", set), (archive, "FORMAT", 0)):
        with monkeypatch.context() as patch:
            patch.setattr(*newer)
            with pytest.raises(Invalid, match="newer release"):
                restoring.restore(backup)


def test_a_backup_that_fails_leaves_the_last_one(backup, monkeypatch):
    whole = backup.read_bytes()

    def no_room(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(Invalid, match="No space left"):
        saving.save(backup)
    assert [path.read_bytes() for path in backup.parent.iterdir()] == [whole]


def test_safety_copies_go_after_a_fortnight(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    old, new = saving.safety_path("upgrade"), saving.safety_path("restore")
    own = old.with_name("my-own.zip")
    for path, days in ((old, 15), (new, 13), (own, 99)):
        path.touch()
        os.utime(path, (time.time() - days * 86_400,) * 2)
    tasks.forget_old_safety_copies()
    assert set(old.parent.iterdir()) == {new, own}
