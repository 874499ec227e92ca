"""Which of a program's functions call themselves. A method's name begins with a dot."""

import ast
from collections.abc import Iterator

from knightly_statements import DATA_METHODS

Function = ast.FunctionDef | ast.Lambda
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def own_nodes(root: ast.AST) -> Iterator[ast.AST]:
    """Without those of the functions and classes that it defines."""
    for child in ast.iter_child_nodes(root):
        if not isinstance(child, SCOPES):
            yield child
            yield from own_nodes(child)


def callee_of(call: ast.Call) -> str:
    match call.func:
        case ast.Name(id=name) | ast.Attribute(value=ast.Name(id=name), attr="__call__"):
            return name
        case ast.Attribute(value=owner, attr=name) if name not in DATA_METHODS or ast.unparse(owner) == "self":
            return f".{name}"
    return ""


def functions_in(tree: ast.Module) -> list[tuple[str, Function]]:
    found: list[tuple[str, Function]] = []
    for parent in ast.walk(tree):
        for node in ast.iter_child_nodes(parent):
            match node:
                case ast.FunctionDef(name=name):
                    found.append(("." * isinstance(parent, ast.ClassDef) + name, node))
                case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
                    found.append((name, function))
    return found


def recursive_among(functions: list[tuple[str, Function]]) -> dict[str, Function]:
    """But for generators, whose calls return before they have begun."""
    calls: dict[str, set[str]] = {}
    for name, function in functions:
        calls.setdefault(name, set()).update(callee_of(it) for it in own_nodes(function) if isinstance(it, ast.Call))

    def is_recursive(name: str, function: Function) -> bool:
        reached = set(calls[name])
        while more := set().union(*(calls.get(it, ()) for it in reached)) - reached:
            reached |= more
        return name in reached and not any(isinstance(it, ast.Yield | ast.YieldFrom) for it in own_nodes(function))

    return {name: function for name, function in functions if is_recursive(name, function)}
