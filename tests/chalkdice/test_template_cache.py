import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import jinja2
import pytest

from chalkdice.jinja import FlatEnvironment, environment
from chalkdice.template_cache import TemplateCache


@pytest.fixture
def compiled(monkeypatch):
    """The names of the templates that have been compiled."""
    names, really_compile = [], FlatEnvironment.compile

    def compile_slowly(self, source, name, *args):
        names.append(name)
        time.sleep(0.01)
        return really_compile(self, source, name, *args)

    monkeypatch.setattr(FlatEnvironment, "compile", compile_slowly)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    return names


def drawn_afresh(folder, source="{{ 1 + 1 }}", recipe="plain"):
    loader, kept = jinja2.DictLoader({"page": source}), TemplateCache(folder, recipe)
    return FlatEnvironment(loader=loader, bytecode_cache=kept).get_template("page").render()


def test_a_template_is_compiled_again_only_when_something_changes(tmp_path, compiled, monkeypatch):
    folder = tmp_path / "new" / "folder"
    assert [drawn_afresh(folder), drawn_afresh(folder)] == ["2", "2"]
    assert len(compiled) == 1
    assert drawn_afresh(folder, "{{ 1 + 2 }}") == "3"
    drawn_afresh(folder, "{{ 1 + 2 }}", "with other options")
    monkeypatch.setattr(jinja2, "__version__", "99")
    drawn_afresh(folder, "{{ 1 + 2 }}", "with other options")
    assert len(compiled) == 4
    assert len(list(folder.iterdir())) == 1


@pytest.mark.parametrize("length", [0, 10, 20, 40, 100])
def test_a_file_cut_short_is_compiled_again(tmp_path, compiled, length):
    drawn_afresh(tmp_path)
    [file] = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:length])
    assert drawn_afresh(tmp_path) == "2"
    assert len(compiled) == 2


def test_pages_are_drawn_where_nothing_can_be_kept(tmp_path, compiled):
    (tmp_path / "file").touch()
    assert drawn_afresh(tmp_path / "file" / "folder") == "2"


def test_nothing_is_kept_if_python_is_told_not_to(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    drawn_afresh(tmp_path)
    assert not list(tmp_path.iterdir())


def test_threads_that_want_one_template_compile_it_once(compiled):
    env = FlatEnvironment(loader=jinja2.DictLoader({"page": "Hello"}))
    together = threading.Barrier(4, timeout=30)

    def draw(_number):
        together.wait()
        return env.get_template("page").render()

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(draw, range(4))) == ["Hello"] * 4
    assert compiled == ["page"]


def test_code_compiled_without_escaping_is_never_taken_for_a_page(tmp_path, compiled):
    def drawn(**options):
        env = environment(loader=jinja2.DictLoader({"page": "{{ text }}"}), **options)
        env.bytecode_cache.directory = str(tmp_path)
        return env.get_template("page").render(text="<")

    assert [drawn(), drawn(autoescape=True), drawn(autoescape=True)] == ["<", "&lt;", "&lt;"]
    assert len(compiled) == 2
