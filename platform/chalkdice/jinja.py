"""The Jinja environment that renders every page and live view."""

import threading
from collections.abc import Mapping, MutableMapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import segno
from django.template import engines
from django.templatetags.static import static
from django.urls import reverse
from django.utils import formats, translation
from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup, escape

from chalkdice import phrases, template_code
from chalkdice.addresses import reach
from chalkdice.dates import day_and_time, full_date, long_day, short_day
from chalkdice.pictures.models import picture_url
from chalkdice.template_cache import TemplateCache


class FlatEnvironment(Environment):
    code_generator_class = template_code.PlainCode

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._loaded: dict[str | Template, Template] = {}
        self._loading = threading.RLock()

    def get_template(
        self,
        name: str | Template,
        parent: str | None = None,
        globals: MutableMapping[str, Any] | None = None,
    ) -> Template:
        if name in self._loaded and not (globals or self.auto_reload):
            return self._loaded[name]
        # A class asks for a page all at once, and each thread would compile it for itself.
        with self._loading:
            template = self._loaded[name] = super().get_template(name, parent, globals)
        return template

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own ChainMap is walked again at every include and import.
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    options.setdefault("bytecode_cache", _compiled_with(options))
    env = FlatEnvironment(extensions=["jinja2.ext.i18n"], **options)
    env.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    env.globals.update(
        _=phrases.gettext,
        gettext=phrases.gettext,
        ngettext=phrases.ngettext,
        remembered=phrases.remembered,
        remembered_briefly=phrases.remembered_briefly,
        once_a_move=phrases.once_a_move,
        each_remembered=phrases.each_remembered,
        static=cache(static),
        picture_url=lru_cache(maxsize=4096)(picture_url),
        reach=reach,
        url=url,
        qr_code=qr_code,
        language=translation.get_language,
    )
    env.filters.update(
        day_and_time=day_and_time,
        date=formats.date_format,
        full_date=full_date,
        long_day=long_day,
        short_day=short_day,
        marks=marks,
    )
    return env


def template(name: str) -> Template:
    """Jinja's own, without Django's wrapper."""
    env: Environment = engines["jinja2"].env  # type: ignore[attr-defined]
    return env.get_template(name)


class Redrawn:
    """A template that is drawn often, and keeps its context. It may not extend another.

    `redrawing.as_function` is quicker.
    """

    def __init__(self, name: str, context: Mapping[str, Any]) -> None:
        self.template = template(name)
        self.context = self.template.new_context(dict(context))

    def draw(self, changes: Mapping[str, Any], **more: Any) -> Markup:
        self.context.vars.clear()
        self.context.parent.update(changes, **more)
        try:
            return str.__new__(Markup, "".join(self.template.root_render_func(self.context)))
        except Exception:
            self.template.environment.handle_exception()


def _compiled_with(options: dict[str, Any]) -> TemplateCache:
    """Code that was compiled with other options, such as no escaping, must never be taken."""
    code = [Path(file).read_text("utf-8") for file in (__file__, template_code.__file__)]
    chosen = sorted((name, repr(value)) for name, value in options.items() if name != "loader")
    return TemplateCache(Path(__file__).parent / "__pycache__" / "templates", repr((code, chosen)))


@lru_cache(maxsize=4096)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def marks(number: float) -> str:
    """With no needless decimals."""
    return f"{round(number, 2):g}"


def qr_code(address: str, label: str) -> Markup:
    svg = segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff", svgclass=None)
    return Markup(f'<span class="qr" role="img" aria-label="{escape(label)}">{svg}</span>')
