"""Jinja with escaping on, less the two detours in which it would spend half of its time."""

import jinja2
from jinja2.compiler import CodeGenerator, Frame
from jinja2.nodes import Call
from markupsafe import Markup, escape

from itlives.resources import TEMPLATES


def as_html(value: object) -> str:
    """What `escape` gives, without making a `Markup` that would only be joined to the next."""
    if type(value) is str:
        text = value.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        return text.replace('"', "&#34;").replace("'", "&#39;")
    if type(value) is Markup:
        return value
    return str(value) if type(value) is int else escape(value)


class _Generator(CodeGenerator):
    def _output_child_pre(self, *_: object, **__: object) -> None:
        """Opens each `{{ }}`. A Jinja without this hook would escape in its own, slower way."""
        self.write("environment.as_html(")

    def visit_Call(self, node: Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja would first ask whether the function wants the context. None of ours does."""
        self.visit(node.node, frame)
        self.write("(*()")  # Each argument is written with a comma before it.
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class Environment(jinja2.Environment):
    code_generator_class = _Generator
    as_html = staticmethod(as_html)

    def __init__(self) -> None:
        super().__init__(
            loader=jinja2.FileSystemLoader(TEMPLATES),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # Looking for constants takes longer than it saves.
        )
