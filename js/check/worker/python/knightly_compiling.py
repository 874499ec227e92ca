"""Makes the part of a program that an entry asks for ready to run."""

import ast
from types import CodeType

from knightly_instrumenting import Instrumenter
from knightly_outline import callables, constants
from knightly_statements import statements, words_in

FILE = "<your code>"
GIVEN = "__given__"
CONSUMERS = {"min", "max", "sum", "sorted", "list", "set"}


class Rewriter(ast.NodeTransformer):
    """Replaces constants, and keeps recursion out of C, where it would use the browser's small stack."""

    def __init__(self, tree: ast.Module, replaced: list[ast.expr]) -> None:
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        classes = {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
        self.replaced, self.functions = replaced, {it.name for it in functions}
        self.instances = {it.name for it in functions if classes & set(map(ast.unparse, it.decorator_list))}

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.expr) and node in self.replaced:
            at = ast.Constant(self.replaced.index(node))
            return ast.copy_location(ast.Subscript(ast.Name(GIVEN, ast.Load()), at, ast.Load()), node)
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in self.instances:
                node.func = ast.copy_location(ast.Attribute(node.func, "__call__", ast.Load()), node.func)
            case ast.Call(func=ast.Name(id=name), args=[ast.GeneratorExp() as items, *_]) if name in CONSUMERS:
                if words_in(items) & self.functions and name not in self.functions:
                    node.args[0] = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
        return self.generic_visit(node)


def shaped(value: object, like: ast.expr | None) -> object:
    """In the kinds of brackets that the script's own value has."""
    if not isinstance(value, list):
        return value
    items = [shaped(item, next(iter(getattr(like, "elts", [])), None)) for item in value]
    return set(items) if isinstance(like, ast.Set) else items if isinstance(like, ast.List) else tuple(items)


class Compiled:
    def __init__(self, tree: ast.Module, entry: dict, is_recorded: bool) -> None:
        body = statements(tree)
        written = constants(body)
        self.written = [written[name][0] for name in entry["constants"]]
        self.access: CodeType | None = None
        rewriter = Rewriter(tree, self.written)
        call = entry.get("call")
        if entry["function"] is not None:
            call = f"{callables(body)[entry['function']][1]}(*__values__)"
        if call:
            tree = ast.Module([body[at] for at in entry["statements"]], [])
        instrumenter = Instrumenter(tree) if is_recorded else None
        rewriter.visit(tree)
        if call:
            access = ast.parse(f"lambda *__values__: ({call}\n)", "<call>", "eval")
            self.access = compile(instrumenter.entry(access) if instrumenter else access, "<call>", "eval")
        if instrumenter:
            tree.body = instrumenter.block(tree.body)
        self.sites = instrumenter.sites if instrumenter else []
        self.code = compile(ast.fix_missing_locations(tree), FILE, "exec")

    def given(self, values: list) -> dict[str, object]:
        """What the code looks up in place of its constants."""
        return {GIVEN: list(map(shaped, values, self.written))}
