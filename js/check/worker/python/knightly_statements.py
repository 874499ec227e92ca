"""A program's top-level statements: which there are, the names in each, and which of them read standard input."""

import ast
import copy
import functools
import re
import symtable

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
BLOCKS = (ast.If, ast.Try, ast.With)
GUARD = re.compile(r"__name__ (==|in) .*'__main__'|'__main__' == __name__")
OPENS_INPUT = re.compile(r"(\w+\.)?(open|fdopen|read|FileIO|mmap)\((0|'/dev/stdin')[,)]")
DATA_METHODS = {*dir(list), *dir(dict), *dir(set), *dir(str)}


def words_in(root: ast.AST) -> set[str]:
    """Every name and attribute in a part of the tree."""
    named = (node for node in ast.walk(root) if isinstance(node, ast.Name | ast.Attribute))
    return {node.id if isinstance(node, ast.Name) else node.attr for node in named}


def global_names(table: symtable.SymbolTable) -> set[str]:
    own = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    return own.union(*map(global_names, table.get_children()))


@functools.lru_cache(maxsize=1024)
def names_of(root: ast.stmt | ast.Module) -> tuple[set[str], set[str]]:
    """The top-level names that it binds, and those that it mentions."""
    table = symtable.symtable(ast.unparse(root), "<statement>", "exec")
    binds = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_assigned() or symbol.is_imported()}
    return binds, global_names(table)


def is_definition(statement: ast.stmt) -> bool:
    return isinstance(statement, DEFINITIONS) or isinstance(getattr(statement, "value", None), ast.Lambda)


def is_demo(statement: ast.stmt) -> bool:
    return not is_definition(statement) and (isinstance(statement, ast.Assert) or "print" in names_of(statement)[1])


def without_demos[Block: ast.AST](block: Block, functions: set[str]) -> Block:
    """What is left of a block when all that prints, or calls the program's functions, is taken out."""
    pruned = copy.copy(block)
    for field in ("body", "orelse", "finalbody"):
        if suite := getattr(block, field, None):
            inner = [without_demos(it, functions) if isinstance(it, BLOCKS) else it for it in suite]
            kept = [it for it in inner if is_definition(it) or not (is_demo(it) or names_of(it)[1] & functions)]
            setattr(pruned, field, kept or [ast.copy_location(ast.Pass(), block)])
    if isinstance(pruned, ast.Try):
        pruned.handlers = [without_demos(handler, functions) for handler in pruned.handlers]
    return pruned


def unguarded(body: list[ast.stmt]) -> list[ast.stmt]:
    def opened(it: ast.stmt) -> list[ast.stmt]:
        return unguarded(it.body) if isinstance(it, ast.If) and GUARD.search(ast.unparse(it.test)) else [it]

    return [inner for statement in body for inner in opened(statement)]


def statements(tree: ast.Module) -> list[ast.stmt]:
    """Those under a main guard stand on their own, and a block that holds a demo keeps only its settings."""
    body = unguarded(tree.body)
    functions = {it.name for it in body if isinstance(it, ast.FunctionDef | ast.ClassDef)}

    def settings(block: ast.stmt) -> ast.stmt:
        pruned = without_demos(block, functions)
        return pruned if names_of(pruned)[0] else block

    return [settings(it) if isinstance(it, BLOCKS) and is_demo(it) else it for it in body]


def reads_input(statement: ast.stmt) -> bool:
    """By itself, and not through another statement."""
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return False
    calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call) and node.args)
    return bool(
        names_of(statement)[1] & {"input", "raw_input", "fileinput"}
        or words_in(statement) & {"stdin", "__stdin__"}
        or any(isinstance(it.args[0], ast.Constant) and OPENS_INPUT.match(ast.unparse(it)) for it in calls)
    )


def called_in(statement: ast.stmt) -> set[str]:
    """The top-level names that it calls or draws from, as `read()`, `scanner.number()` and `next(tokens)` do."""
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.Call(func=ast.Name(id="next"), args=[ast.Name(id=name), *_]) | ast.Call(func=ast.Name(id=name)):
                names.add(name)
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr=method)) if method not in DATA_METHODS:
                names.add(name)
    return names & names_of(statement)[1]


def readers(body: list[ast.stmt]) -> list[bool]:
    """For each statement, whether running it, or calling what it defines, reads standard input."""
    reading, called = {it for it in body if reads_input(it)}, {it: called_in(it) for it in body}
    while True:
        bound = {name for it in reading for name in names_of(it)[0]}
        defined = {name for it in reading if is_definition(it) for name in names_of(it)[0]}
        more = {it for it in body if called[it] & bound or names_of(it)[1] & defined} - reading
        if not more:
            return [it in reading for it in body]
        reading |= more
