"""What a program holds: functions that could be called, and boards that are written into it."""

import ast
import symtable
from collections.abc import Iterator

Function = ast.FunctionDef | ast.Lambda
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
CONTAINERS = {"set", "frozenset", "list", "tuple"}


def words_in(root: ast.AST) -> set[str]:
    """Every name and method in a part of the tree."""
    named = (node for node in ast.walk(root) if isinstance(node, ast.Name | ast.Attribute))
    return {node.id if isinstance(node, ast.Name) else node.attr for node in named}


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


def callables(tree: ast.Module) -> list[tuple[str, str, Function, int]]:
    """Each with its name, how to reach it, and its statement. Of two with one name, the later."""
    found = {}
    for at, statement in enumerate(tree.body):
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


def constants(tree: ast.Module) -> dict[str, tuple[ast.expr, int]]:
    """The first value of each name, if it is written out."""
    first = {}
    for statement in tree.body:
        for name, value in assignments(statement):
            first.setdefault(name, literal(value))
    return {name: found for name, found in first.items() if found}


def global_names(table: symtable.SymbolTable) -> set[str]:
    own = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    return own.union(*map(global_names, table.get_children()))


def described_statement(statement: ast.stmt) -> dict:
    table = symtable.symtable(ast.unparse(statement), "<statement>", "exec")
    binds = [symbol.get_name() for symbol in table.get_symbols() if symbol.is_assigned() or symbol.is_imported()]
    mentions = global_names(table)
    if isinstance(statement, ast.ImportFrom) and (statement.module == "__future__" or statement.names[0].name == "*"):
        kind = "setup"
    elif isinstance(statement, DEFINITIONS) or isinstance(getattr(statement, "value", None), ast.Lambda):
        kind = "definition"
    elif "setrecursionlimit" in words_in(statement) and isinstance(statement, ast.Expr):
        kind = "setup"
    elif isinstance(statement, ast.Assert) or mentions & {"print", "__name__"}:
        kind = "demo"
    else:
        kind = "other"
    return {"binds": binds, "mentions": sorted(mentions), "kind": kind}


def described_function(name: str, access: str, node: Function, statement: int, names: list[str]) -> dict:
    parameters = [parameter.arg for parameter in node.args.posonlyargs + node.args.args]
    decorators = node.decorator_list if isinstance(node, ast.FunctionDef) else []
    if "." in access and not any("staticmethod" in words_in(decorator) for decorator in decorators):
        parameters = parameters[1:]
    words = words_in(node)
    return {
        "name": name,
        "statement": statement,
        "parameters": parameters,
        "required": max(0, len(parameters) - len(node.args.defaults)),
        "mentions": [other for other in names if other.rpartition(".")[2] in words],
    }


def outline(tree: ast.Module) -> dict:
    functions, words = callables(tree), words_in(tree)
    texts = [
        node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes)
    ]
    return {
        "statements": [described_statement(statement) for statement in tree.body],
        "functions": [described_function(*function, [it[0] for it in functions]) for function in functions],
        "constants": [{"name": name, "depth": depth} for name, (_, depth) in constants(tree).items()],
        "letters": [text if isinstance(text, str) else chr(text[0]) for text in texts if len(text) == 1],
        "readsInput": bool(words & {"input", "raw_input", "stdin", "open", "fstat"}),
    }
