"""The reference's page for the kit, from the docstrings that `help` shows too."""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise

from docs.blocks import NOTICE, Blocks, code, table
from docs.bot_view import as_used, on_one_line
from sim import kit


def kit_page() -> Blocks:
    yield from ("# The kit's names", NOTICE, "Start with [the tutorial](../own-game.md).")
    functions = (name for name in kit.__all__ if inspect.isfunction(getattr(kit, name)))
    rows = (
        [code(f"kit.{as_used(kit, name)}"), on_one_line(getattr(kit, name))] for name in functions
    )
    yield from ("## Declarations", table(["At the top of the class", "Meaning"], rows))
    yield f"`kit.Unit`: {on_one_line(kit.Unit)}"
    yield from ("## Attributes of a game", table(["Name", "At first", "Meaning"], _attributes()))
    members = {n: each for n, each in vars(kit.Game).items() if not n.startswith("_")}
    methods = (
        [code(f"self.{as_used(kit.Game, name)}"), on_one_line(each)]
        for name, each in members.items()
        if inspect.isfunction(each) or isinstance(each, property)
    )
    yield from ("## Methods of a game", table(["Method", "Meaning"], methods))


def _attributes() -> Iterator[list[str]]:
    """Each has its docstring under its assignment, where only the source keeps it."""
    (definition,) = ast.parse(inspect.getsource(kit.Game)).body
    assert isinstance(definition, ast.ClassDef)
    for declared, told in pairwise(definition.body):
        match declared, told:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(meaning))):
                usual = getattr(kit.Game, name)
                start = getattr(usual, "default", getattr(usual, "start", usual))
                yield [code(name), code(repr(start)), " ".join(meaning.split())]
