from games.live import presence


def test_a_mark_wears_off_and_is_then_swept_away(monkeypatch):
    marks, now = presence.OwnMarks(), 1000
    monkeypatch.setattr(presence.time, "time", lambda: now)
    marks.set("left", True, 10)
    marks.set("stayed", True, 100)
    now += 9
    assert marks.get_many(["left", "stayed", "never came"]) == ["left", "stayed"]
    now += 2
    assert marks.get_many(["left", "stayed"]) == ["stayed"]
    now += presence.SECONDS_BETWEEN_SWEEPS
    marks.set("late", True, 10)
    assert set(marks.until) == {"stayed", "late"}
