"""Each measurement, on its own copy of one prepared school."""

import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

import uvloop
from django.conf import settings
from django.db import connection, transaction
from django.urls import reverse

from benchmarks.speed import district, load, ours, pages, peer, school
from chalkdice.accounts.credentials import secret_pictures
from games.library import GAMES
from quizzes.services.setting import play_live
from tests.support import quizzes
from tests.support.server import Server

Figures = dict[str, Any]


class Scale(NamedTuple):
    seats: int
    moves_a_second: int
    seconds: float
    rounds: int
    quiz_pupils: int
    evidence: tuple[int, int]
    moves_a_game: int


FULL = Scale(1000, 100, 30, 3, 500, (200_000, 2_000_000), 200)
QUICK = Scale(100, 50, 2, 1, 50, (30_000, 300_000), 12)


@contextmanager
def serving() -> Iterator[Server]:
    connection.close()
    with tempfile.TemporaryDirectory() as folder, Server(folder, CHALKDICE_BOT_PACE="1") as server:
        shutil.copytree(settings.DATA_DIR, server.folder / "data")
        yield server.start()
        if "ERROR" in server.output:
            raise RuntimeError(server.output)


class Suite:
    def __init__(self, scale: Scale) -> None:
        self.starting = pages.start_up(keep_in=settings.DATA_DIR)
        self.scale, self.teacher = scale, school.new_teacher()

    def moves(self) -> Figures:
        scale = self.scale
        scripts = school.lessons_of(self.teacher, "season-salad", scale.seats, 4)
        size = int(statistics.mean(script.state_bytes for script in scripts))
        pace, runs = (
            (scale.moves_a_second, scale.seconds),
            {"ours": [], "memory": [], "file_store": []},
        )
        for _round in range(scale.rounds):
            with serving() as server:
                runs["ours"].append(uvloop.run(ours.measure(server, scripts, *pace)))
            for store in ("memory", "file_store"):
                measuring = peer.measure(len(scripts), size, *pace, in_files=store == "file_store")
                runs[store].append(uvloop.run(measuring))
        us, memory, files = (
            {name: statistics.median(run[name] for run in each) for name in each[0]}
            for each in runs.values()
        )
        return {
            "cpu_vs_file_store": us["cpu_ms"] / files["cpu_ms"],
            "cpu_vs_memory": us["cpu_ms"] / memory["cpu_ms"],
            "peak_vs_file_store": us["peak"] / files["peak"],
            "rss_vs_memory": us["rss_mib"] / memory["rss_mib"],
            "move_p95_ms": us["p95_ms"],
            "state_bytes": size,
            "runs": runs,
        }

    def quiz(self) -> Figures:
        with transaction.atomic():
            hall = school.new_hall(self.teacher, self.scale.quiz_pupils)
            lesson = play_live(hall, quizzes.write(self.teacher, [quizzes.CHOICE]), {})
            cookies = [school.cookie_of(user) for user in (*hall.pupils.all(), self.teacher)]
        script = school.Script(lesson.tables.get().pk, cookies, ())
        with serving() as server:
            taken = uvloop.run(ours.quiz(server, script, lesson.pk))
            with closing(pages.database_of(server)) as database:
                [(marked,)] = database.execute(
                    "SELECT count(*) FROM quizzes_answer WHERE credit = 1"
                )
        lost = self.scale.quiz_pupils - min(len(taken), marked)
        return {"quiz_p95_ms": load.p95_ms(taken), "quiz_lost": lost}

    def pages(self) -> Figures:
        school_class = school.new_class(self.teacher, 30)
        pictures = {pupil.pk: secret_pictures(pupil) for pupil in school_class.pupils.all()}
        grid, cookie = (
            reverse("class-progress", args=[school_class.pk]),
            school.cookie_of(self.teacher),
        )
        with serving() as server:
            sign_in = uvloop.run(pages.sign_in(server, school_class.code, pictures))
            small, large = pages.grid_seconds(
                server, grid, cookie, list(pictures), self.scale.evidence
            )
        return {"sign_in_s": sign_in, "grid_growth": large / small, "grid_s": large}

    def games(self) -> Figures:
        most, scripts = self.scale.moves_a_game, {}
        for slug, game in GAMES.items():
            pupils, scripts[slug] = min(game.best_players, school.CLASS_SIZE), []
            while sum(len(script.moves) for script in scripts[slug]) < most:
                scripts[slug] += school.lessons_of(self.teacher, slug, pupils)
        with serving() as server:
            costs = {
                s: uvloop.run(ours.cost_of_a_move(server, each, most))
                for s, each in scripts.items()
            }
        return {"cpu_ms_by_game": costs}

    def district(self) -> Figures:
        scripts = school.lessons_of(self.teacher, "season-salad", self.scale.seats * 2 // 5, 4)
        return {"district": district.measure(scripts, self.scale.seconds)}

    def start_up(self) -> Figures:
        return self.starting
