"""What a program holds: functions that could be called, and boards that are written into it."""

import ast
from collections.abc import Iterator

from knightly_statements import is_definition, is_demo, names_of, readers, reads_input, statements, words_in

Function = ast.FunctionDef | ast.Lambda
CONTAINERS = {"set", "frozenset", "list", "tuple"}


def assignments(statement: ast.stmt) -> Iterator[tuple[str, ast.expr]]:
    def pairs(target: ast.expr, value: ast.expr | None) -> Iterator[tuple[str, ast.expr]]:
        if isinstance(target, ast.Name) and value:
            yield target.id, value
        elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for pair in zip(target.elts, value.elts):
                yield from pairs(*pair)

    if isinstance(statement, ast.Assign):
        yield from pairs(statement.targets[0], statement.value)
    elif isinstance(statement, ast.AnnAssign):
        yield from pairs(statement.target, statement.value)


def callables(body: list[ast.stmt]) -> list[tuple[str, str, Function, int]]:
    """Each with its name, how to reach it, and its statement. Of two with one name, the later."""
    found = {}
    for at, statement in enumerate(body):
        if isinstance(statement, ast.FunctionDef):
            found[statement.name] = statement.name, statement, at
        elif isinstance(statement, ast.ClassDef):
            for method in statement.body:
                if isinstance(method, ast.FunctionDef) and not method.name.startswith("__"):
                    name = f"{statement.name}.{method.name}".removeprefix("Solution.")
                    found[name] = f"{statement.name}().{method.name}", method, at
        for name, value in assignments(statement):
            if isinstance(value, ast.Lambda):
                found[name] = name, value, at
    return [(name, *rest) for name, rest in found.items()]


def literal(node: ast.expr) -> tuple[ast.expr, int] | None:
    """The numbers in `set([(1, 2)]) & squares`, and how deep they lie."""
    match node:
        case ast.Constant(value=int()) | ast.UnaryOp(operand=ast.Constant(value=int())):
            return node, 0
        case ast.Call(func=ast.Name(id=name), args=[inner]) if name in CONTAINERS:
            return literal(inner)
        case ast.BinOp(op=ast.BitAnd()):
            return literal(node.left)
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            inner = [found for item in items if (found := literal(item))]
            if len(inner) == len(items):
                return node, 1 + (inner[0][1] if inner else 1)
    return None


def constants(body: list[ast.stmt]) -> dict[str, tuple[ast.expr, int]]:
    """The first value of each name, if it is written out."""
    first = {}
    for statement in body:
        for name, value in assignments(statement):
            first.setdefault(name, literal(value))
    return {name: found for name, found in first.items() if found}


def call_in(statement: ast.stmt, names: set[str]) -> str | None:
    """The outermost call of one of these functions, if the statement makes it just once, and not for a cell."""
    if not isinstance(statement, ast.Expr | ast.Assign | ast.AnnAssign | ast.Assert):
        return None
    if any(isinstance(target, ast.Subscript) for target in getattr(statement, "targets", [])):
        return None
    waiting: list[ast.AST] = [statement]
    for node in waiting:
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in names:
            return ast.unparse(node)
        if not isinstance(node, ast.Lambda) and not hasattr(node, "generators"):
            waiting += [node.value] if isinstance(node, ast.Subscript) else ast.iter_child_nodes(node)
    return None


def described_statement(statement: ast.stmt, reads: bool, names: set[str]) -> dict:
    binds, mentions = names_of(statement)
    if isinstance(statement, ast.ImportFrom) and (statement.module == "__future__" or statement.names[0].name == "*"):
        kind = "setup"
    elif is_definition(statement):
        kind = "definition"
    else:
        kind = "demo" if is_demo(statement) else "other"
    call = call_in(statement, names)
    return {"binds": sorted(binds), "mentions": sorted(mentions), "kind": kind, "readsInput": reads, "call": call}


def described_function(name: str, access: str, node: Function, statement: int, names: list[str]) -> dict:
    parameters = [parameter.arg for parameter in node.args.posonlyargs + node.args.args]
    decorators = node.decorator_list if isinstance(node, ast.FunctionDef) else []
    if "." in access and not any("staticmethod" in words_in(decorator) for decorator in decorators):
        parameters = parameters[1:]
    words = set().union(*map(words_in, node.body if isinstance(node.body, list) else [node.body]))
    return {
        "name": name,
        "access": access,
        "statement": statement,
        "parameters": parameters,
        "required": max(0, len(parameters) - len(node.args.defaults)),
        "mentions": sorted(words | {other for other in names if other.rpartition(".")[2] in words}),
    }


def outline(tree: ast.Module) -> dict:
    body = statements(tree)
    functions = callables(body)
    texts = [
        node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes)
    ]
    names = {function[0].rpartition(".")[2] for function in functions}
    return {
        "statements": [described_statement(*it, names) for it in zip(body, readers(body))],
        "functions": [described_function(*function, [it[0] for it in functions]) for function in functions],
        "constants": [{"name": name, "depth": depth} for name, (_, depth) in constants(body).items()],
        "letters": [text if isinstance(text, str) else chr(text[0]) for text in texts if len(text) == 1],
        "readsInput": any(map(reads_input, tree.body)),
    }
