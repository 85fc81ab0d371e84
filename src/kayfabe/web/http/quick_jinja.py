"""Jinja, made quick enough to draw eight screens after every command.

What a template means is unchanged, but for this: it must autoescape, and can call nothing that wants Jinja's context.
"""

from collections.abc import Callable, Mapping, MutableMapping
from functools import lru_cache
from typing import Any

import jinja2
import markupsafe
from jinja2 import compiler, nodes, runtime
from jinja2.utils import missing
from markupsafe import Markup

MOST_PIECES = 8000
"""What is remembered, for the whole server."""
NOTHING = jinja2.Undefined()
"""The value of `x if y`, when y is false."""

_trusted = str.__new__


@lru_cache(maxsize=MOST_PIECES, typed=True)  # Typed, because Markup equals the same text unescaped.
def _remembered(draw: Callable[..., str], /, *args: Any, **kwargs: Any) -> str:
    return draw(*args, **kwargs)


def pure(draw: Callable[..., str]) -> Callable[..., str]:
    """Remembers the HTML of a macro that depends on its arguments alone: `{% set tile = pure(tile) %}`."""

    def remembering(*args: Any, **kwargs: Any) -> str:
        try:
            return _remembered(draw, *args, **kwargs)
        except TypeError:  # An argument cannot be hashed. Any other TypeError comes again.
            return draw(*args, **kwargs)

    return remembering


def escape(value: object) -> str:
    """As MarkupSafe's, without making a new Markup for every `{{ }}`."""
    if type(value) is Markup:
        return value
    if type(value) is str and not ("&" in value or "<" in value or ">" in value or '"' in value or "'" in value):
        return value
    return "" if value is NOTHING else str(value) if type(value) is int else markupsafe.escape(value)


def macro(
    environment: jinja2.Environment, body: Callable[..., str], name: str, names: list[str], *needs: bool
) -> Callable[..., str]:
    """As Jinja's `Macro`, which takes longer over its arguments than most of ours take to draw."""
    general = runtime.Macro(environment, body, name, names, *needs)
    if general.catch_kwargs or general.catch_varargs or general.explicit_caller:
        return general
    blanks: tuple[object, ...] = (missing,) * len(names)
    places = {each: at for at, each in enumerate(names)}
    if general.caller:
        places["caller"] = len(names)
        blanks += (environment.undefined("No caller defined", name="caller"),)

    def draw(*args: Any, **kwargs: Any) -> str:
        if len(args) > len(names):
            return general(*args, **kwargs)  # It says what is wrong.
        given = args + blanks[len(args) :]
        if not kwargs:
            return _trusted(Markup, body(*given))
        filled = list(given)
        for key, value in kwargs.items():
            if (at := places.get(key, -1)) < len(args):
                return general(*args, **kwargs)
            filled[at] = value
        return _trusted(Markup, body(*filled))

    return draw


class _CodeGenerator(compiler.CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: compiler.Frame | None = None) -> None:
        for choice in node.find_all(nodes.CondExpr):
            choice.expr2 = choice.expr2 or nodes.ImportedName(f"{__name__}.NOTHING")
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape, macro as Macro")
        self.writeline("from operator import call")

    def visit_Call(self, node: nodes.Call, frame: compiler.Frame, forward_caller: bool = False) -> None:
        # Jinja's own searches every callee for decorators.
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class Environment(jinja2.Environment):
    """Its templates are read once, and never again."""

    code_generator_class = _CodeGenerator

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.globals["pure"] = pure
        self._loaded: dict[object, jinja2.Template] = {}

    def get_template(self, name: Any, parent: str | None = None, globals: Any = None) -> jinja2.Template:
        # Every render looks up each of its imports again.
        if name not in self._loaded:
            self._loaded[name] = super().get_template(name, parent, globals)
        return self._loaded[name]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own ChainMap is walked at every render and import, which is most of the cost of a small panel.
        return {**self.globals, **(d or {})}

    def draw(self, name: str, inputs: Mapping[str, Any]) -> str:
        """As `get_template(name).render(inputs)`, with fewer copies of the globals."""
        template = self.get_template(name)
        context = runtime.Context(self, {**template.globals, **inputs}, name, template.blocks)
        try:
            return "".join(template.root_render_func(context))
        except Exception:
            self.handle_exception()
