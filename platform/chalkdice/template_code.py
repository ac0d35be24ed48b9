"""Compiles templates to plainer Python, as a view is drawn for every seat at each move.

Each short cut takes the usual case, and leaves the rest to Jinja.
"""

from collections.abc import Callable, Iterable
from keyword import iskeyword
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.idtracking import VAR_LOAD_RESOLVE
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape


def as_html(value: object) -> str:
    """`escape`, without making a new `Markup` of each value just to join it to the next."""
    if (type(value) is str and value.isalnum()) or type(value) is Markup:
        return value
    return str(value) if type(value) is int else escape(value)


def imported(context: Context, name: str, importer: str) -> TemplateModule:
    """Without a search for globals that the importer has of its own, when it has none."""
    has_its_own = len(context.globals_keys) > len(context.environment.globals)
    template = context.environment.get_template(name, importer)
    return template._get_default_module(context if has_its_own else None)


def looked_up(names: Iterable[str]) -> list[nodes.Node]:
    """For the top of a template. Its macros then need not look these up at each call."""
    return [nodes.ExprStmt(nodes.Name(name, "load"), lineno=1) for name in sorted(names)]


class PlainMacro(Macro):
    def __init__(self, environment: Environment, body: Callable[..., str], *rest: Any) -> None:
        super().__init__(environment, body, *rest)
        _name, arguments, *extras, is_html = rest
        self.body = body
        self.plain_arguments = len(arguments) if is_html and not any(extras) else None

    def __call__(self, *args: Any, **kwargs: Any) -> str:
        if len(args) == self.plain_arguments and not kwargs:
            return str.__new__(Markup, self.body(*args))
        return super().__call__(*args, **kwargs)


class PlainCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        macros = [each for each in node.body if isinstance(each, nodes.Macro)]
        used = {name.name for macro in macros for name in macro.find_all(nodes.Name)}
        node.body[:0] = looked_up(used & self.environment.globals.keys())
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import PlainMacro as Macro, as_html as escape, imported")

    def enter_frame(self, frame: Frame) -> None:
        if self.get_context_ref() != "context":
            super().enter_frame(frame)
            return
        loads = frame.symbols.loads
        for target, (action, name) in loads.items():
            if action == VAR_LOAD_RESOLVE:
                given = f"context.parent.get({name!r}, missing)"
                self.writeline(f"{target} = resolve({name!r}) if {name!r} in assigned else {given}")
        frame.symbols.loads = {t: load for t, load in loads.items() if load[0] != VAR_LOAD_RESOLVE}
        super().enter_frame(frame)
        frame.symbols.loads = loads

    def _import_common(self, node: nodes.Import | nodes.FromImport, frame: Frame) -> None:
        if node.with_context:
            super()._import_common(node, frame)
            return
        self.write("imported(context, ")
        self.visit(node.template, frame)
        self.write(f", {self.name!r})")

    def write_commons(self) -> None:
        super().write_commons()
        self.writeline("assigned = context.vars")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write("(shown if type(shown := ")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(") is Markup else ")
        super()._output_child_pre(node, frame, finalize)
        self.write("shown")
        super()._output_child_post(node, frame, finalize)
        self.write(")")

    def visit_Test(self, node: nodes.Test, frame: Frame) -> None:
        if node.name != "none":
            super().visit_Test(node, frame)
            return
        self.write("(None is ")
        self.visit(node.node, frame)
        self.write(")")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        has_keyword = any(iskeyword(each.key) for each in node.kwargs)
        function = self.environment.globals.get(getattr(node.node, "name", ""))
        wants_context = hasattr(function, "jinja_pass_arg")
        if forward_caller or node.dyn_args or node.dyn_kwargs or has_keyword or wants_context:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in (*node.args, *node.kwargs):
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("(found if (found := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing")
        self.write(f" else environment.getattr(owner, {node.attr!r}))")
