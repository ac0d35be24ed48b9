import pytest

from chalkdice.imports.reading import limits
from chalkdice.imports.reading.source import Source
from quizzes.formats import detect


@pytest.mark.parametrize(("tag", "reason"), [(b"<a/>", "more than 1,000 tags"), (b"<a>", "nested")])
def test_a_file_of_too_many_tags_is_refused_for_its_first_fault(monkeypatch, tag, reason):
    monkeypatch.setattr(limits, "MOST_TAGS", 1000)
    with pytest.raises(limits.TooLarge, match=reason):
        detect.read(Source(b"<quiz>" + tag * 400_000 + b"</quiz>"))
