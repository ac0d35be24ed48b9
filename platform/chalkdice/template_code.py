"""Compiles templates to plainer Python, as drawing views is the largest part of a move's cost."""

from keyword import iskeyword

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape


def as_html(value: object) -> str:
    """`escape`, without making a new `Markup` of each value just to join it to the next."""
    if type(value) is Markup or (type(value) is str and value.isalnum()):
        return value
    return str(value) if type(value) is int else escape(value)


class PlainCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import as_html as escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        """Directly, so a global function cannot ask for the context with `pass_context`."""
        has_keyword = any(iskeyword(each.key) for each in node.kwargs)
        if forward_caller or node.dyn_args or node.dyn_kwargs or has_keyword:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in (*node.args, *node.kwargs):
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")
