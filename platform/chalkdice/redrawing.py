"""Makes a function of a template that is drawn often, to spare it a context and its imports."""

import threading
from collections.abc import Callable
from functools import lru_cache
from itertools import takewhile

from jinja2 import Template, nodes

MACRO = "whole_template"

# A class arrives all at once, and each thread would compile its board for itself.
_compiling = threading.Lock()


def as_function(template: Template, names: tuple[str, ...]) -> Callable[..., str]:
    """It takes a value for each of `names`, and draws what `render` would."""
    with _compiling:
        return _compiled(template, names)


@lru_cache(maxsize=64)
def _compiled(template: Template, names: tuple[str, ...]) -> Callable[..., str]:
    env = template.environment
    if not (env.loader and template.name) or template.blocks:
        return lambda *values: template.render(zip(names, values, strict=True))
    source, filename, _is_current = env.loader.get_source(env, template.name)
    tree = _as_macro(env.parse(source, template.name, filename), names).set_environment(env)
    code = env.compile(tree, template.name, filename)  # type: ignore[call-overload]
    macro = getattr(Template.from_code(env, code, template.globals).module, MACRO)
    body: Callable[..., str] = macro.body if macro.plain_arguments else macro

    def draw(*values: object) -> str:
        try:
            return body(*values)
        except Exception:
            env.handle_exception()  # gives the traceback the template's own line numbers

    return draw


def _as_macro(tree: nodes.Template, names: tuple[str, ...]) -> nodes.Node:
    imports = list(takewhile(lambda node: _may_import_once(node, names), tree.body))
    arguments = [nodes.Name(name, "param") for name in names]
    macro = nodes.Macro(MACRO, arguments, [], tree.body[len(imports) :])
    return nodes.Template([*imports, macro]).set_lineno(1)


def _may_import_once(node: nodes.Node, names: tuple[str, ...]) -> bool:
    """Not if it depends on an argument, or would be hidden by one."""
    if not isinstance(node, nodes.FromImport) or node.with_context:
        return False
    bound = {name if isinstance(name, str) else name[1] for name in node.names}
    return isinstance(node.template, nodes.Const) and bound.isdisjoint(names)
