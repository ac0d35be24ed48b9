import jinja2
import pytest
from django.template import engines
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy
from markupsafe import Markup

from chalkdice import jinja
from chalkdice.jinja import FlatEnvironment
from chalkdice.redrawing import as_function


class Sly(int):
    def __str__(self):
        return "<7>"


VALUES = [
    "word",
    "<b a=\"1\" c='2'>&",
    "",
    -7,
    Sly(7),
    0.5,
    None,
    ["<"],
    Markup("<b>"),
    mark_safe("<i>"),
    gettext_lazy("<u>"),
]
BASE = "{% block main %}<p>{{ value }}</p>{% endblock %}"
MACRO = "{% macro m(a, b='<') %}<a>{{ a }}{{ b }}{{ caller() if caller }}</a>{% endmacro %}"
SOURCES = [
    "{{ value }}",
    "{% set kept %}<p>{{ value }}{% endset %}{{ kept }}{{ kept ~ value }}",
    "{% filter upper %}<p>{{ value }}{% endfilter %}",
    "{% autoescape false %}{{ value }}{% endautoescape %}",
    MACRO + "{{ m(value) }}{{ m(b=value, a=m(value)) }}{{ m(*[value], **{'b': value}) }}",
    MACRO + "{% for each in [value] %}{% call m(each) %}<i>{{ each }}{% endcall %}{% endfor %}",
    "{% set d = {'a': {'items': 1, 'b': value}} %}{{ d.a.b }}{{ d.a.items() | list }}{{ d.c }}",
    "{% for n in [{'a': 1}] if n.a %}{{ loop.index }}{{ dict(b=n.a.real, c=value).c }}{% endfor %}",
    "{% macro m(a) %}<a>{{ a }}{% endmacro %}{{ m(value) }}{{ m(m(value)) ~ '<' }}{{ m() }}",
    "{% macro m(a) %}<a>{{ a }}{{ varargs }}{{ kwargs }}{% endmacro %}{{ m(value) }}{{ m(1, 2) }}",
    "{% autoescape false %}{% macro m() %}<{% endmacro %}{{ m() | e }}{% endautoescape %}",
    "{{ value is none }}{{ [value][0] is not none }}{{ absent is none }}{{ 1 is none }}",
    "{% set value = [value] %}{% block b %}{{ value }}{% endblock %}{% include 'base' %}",
    "{% for value in [[value]] %}{% block b scoped %}{{ value }}{% endblock %}{% endfor %}",
    "{% if value %}{% set value = '<' %}{% endif %}{% with a = value %}{{ a }}{% endwith %}",
    "{{ dict(from=value, to=value) }}",
    "{% macro m() %}{{ range }}{% endmacro %}{% set range = value %}{{ m() }}",
    "{% from 'macros' import m %}{% import 'macros' as all %}{{ m(value) }}{{ all.m(1) }}",
    "{% from 'macros' import seen with context %}{{ seen() }}{% include 'base' %}",
    "{% from 'macros' import m as value %}{{ value(1) }}",
    "{% set name = 'macros' %}{% from name import m %}{{ m(value) }}",
    "{% for n in [2] recursive %}<{{ value }}{{ loop([n - 1]) if n }}{% endfor %}",
    "{% extends 'base' %}{% block main %}{{ super() }}{{ [value].pop() }}{% endblock %}",
]


def page(kind, source):
    macros = MACRO + "{% macro seen() %}{{ value }}{% endmacro %}"
    loader = jinja2.DictLoader({"base": BASE, "macros": macros, "page": source})
    return kind(loader=loader, autoescape=True).get_template("page")


@pytest.mark.parametrize("source", SOURCES)
def test_it_draws_and_escapes_just_as_jinja_does(source):
    ours, jinjas = page(FlatEnvironment, source), page(jinja2.Environment, source)
    redraw = as_function(ours, ("value",))
    for value in VALUES:
        assert ours.render(value=value) == redraw(value) == jinjas.render(value=value)


def test_a_fault_in_a_template_drawn_as_a_function_names_its_line():
    redraw = as_function(page(FlatEnvironment, "{% import 'macros' as m %}\n\n{{ 1 / n }}"), ("n",))
    with pytest.raises(ZeroDivisionError) as fault:
        redraw(0)
    assert fault.traceback[-1].lineno + 1 == 3


@pytest.mark.parametrize(
    "source", ["{{ absent }}", "{{ absent() }}", "{{ absent.a }}", "{{ [].absent }}"]
)
def test_a_misspelt_name_is_still_an_error(source):
    with pytest.raises(jinja2.UndefinedError, match="absent"):
        engines["jinja2"].from_string(source).render()


def test_an_imported_macro_sees_the_globals_of_its_importer():
    sources = {
        "m": "{% macro m() %}{{ own }}{% endmacro %}",
        "page": "{% import 'm' as i %}{{ i.m() }}",
    }
    environment = FlatEnvironment(loader=jinja2.DictLoader(sources))
    assert environment.get_template("page", globals={"own": "seen"}).render() == "seen"


def test_a_global_that_asks_for_the_context_is_given_it():
    source = '{{ pgettext("compass point", "<b>%(a)s", a="<") }}'
    assert engines["jinja2"].from_string(source).render() == "<b>&lt;"


def test_a_redrawn_template_keeps_its_context_but_not_what_it_set(monkeypatch):
    source = "{% if first %}{% set name = 'set' %}{% endif %}{{ name }} {{ first }}"
    monkeypatch.setattr(jinja, "template", lambda _name: engines["jinja2"].env.from_string(source))
    board = jinja.Redrawn("board", {"name": "<Ann>"})
    assert [board.draw({"first": first}) for first in (1, 0)] == ["set 1", "&lt;Ann&gt; 0"]


def test_a_piece_for_every_seat_is_drawn_again_only_when_its_arguments_change():
    drawn = []
    source = "{% macro m(a) %}{{ note(a) }}{% endmacro %}"
    source += "{% for a in all %}{{ once_a_move(m, a) }}{% endfor %}"
    given = {"note": lambda a: drawn.append(a) or a[0], "all": [["<"], ["<"], ["b"], ["<"]]}
    assert engines["jinja2"].from_string(source).render(given) == "&lt;&lt;b&lt;"
    assert drawn == [["<"], ["b"], ["<"]]
