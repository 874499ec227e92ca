"""Runs Python, on fresh state for each input. All that goes in and out is JSON."""

import ast
import builtins
import io
import json
import symtable
import sys
import time
from collections.abc import Callable
from typing import SupportsFloat

from knightly_outline import callables, constants, global_names, outline
from knightly_surroundings import Output, Square, give_input, import_ahead, provided

FILE = "<your code>"
MAX_SHOWN = 200
USUAL_DEPTH = 1_000
MAX_DEPTH = 20_000
KINDS = {KeyboardInterrupt: "time", RecursionError: "depth", MemoryError: "memory", ModuleNotFoundError: "module"}

set_depth = sys.setrecursionlimit
sys.setrecursionlimit = lambda depth: set_depth(max(USUAL_DEPTH, min(int(depth), MAX_DEPTH)))


def failure_of(error: BaseException) -> dict:
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    message = f"{type(error).__name__}: {error}".partition("\n")[0].removesuffix(": ")
    return {"kind": KINDS.get(type(error), "exception"), "message": message[:MAX_SHOWN], "line": line}


def read(code: str) -> str:
    try:
        tree = ast.parse(code, FILE)
        compile(tree, FILE, "exec")
        return json.dumps({"outline": outline(tree)})
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        return json.dumps({"failure": {"kind": "syntax", "message": message, "line": error.lineno}})
    except (RecursionError, MemoryError, ValueError) as error:
        return json.dumps({"failure": failure_of(error)})


def shaped(value: object, like: object) -> object:
    """In the kinds of brackets that the script's own value has."""
    if not isinstance(value, list) or not isinstance(like, list | tuple | set):
        return value
    inner = next(iter(like), ())
    return type(like)(shaped(item, inner) for item in value)


def as_squares(value: list) -> object:
    return Square(value) if value and not isinstance(value[0], list) else [Square(item) for item in value]


def shown(value: object) -> dict:
    if type(value).__name__ in ("Fraction", "Decimal") and isinstance(value, SupportsFloat) and float(value) % 1:
        value = float(value)
    items = len(value) if isinstance(value, list | tuple | set) else None
    return {"returned": str(value)[:MAX_SHOWN], "items": items}


class Program:
    def __init__(self, code: str, entry: dict) -> None:
        tree = ast.parse(code, FILE)
        import_ahead(tree)
        table = symtable.symtable(code, FILE, "exec")
        defined = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_assigned() or symbol.is_imported()}
        self.provided = provided(global_names(table) - defined)
        self.access, self.examples = None, []
        if entry["kind"] == "function":
            self.access = compile(callables(tree)[entry["function"]][1], "<call>", "eval")
            tree.body = [tree.body[at] for at in entry["statements"]]
        else:
            written = [constants(tree)[name][0] for name in entry["constants"]]
            self.examples = [ast.literal_eval(node) for node in written]
            ast.fix_missing_locations(GivenInPlaceOf(written).visit(tree))
        self.code = compile(tree, FILE, "exec")

    def run(self, given: dict, scope: dict) -> object:
        if self.access:
            exec(self.code, scope)
            values = zip(given["values"], given["squares"])
            return eval(self.access, scope)(
                *(as_squares(value) if are_squares else value for value, are_squares in values)
            )
        give_input(given["stdin"])
        scope["__given"] = list(map(shaped, given["values"], self.examples))
        exec(self.code, scope)
        return None

    def scope(self) -> dict:
        name = "knightly_run" if self.access else "__main__"
        return {**self.provided, "__name__": name, "__builtins__": vars(builtins).copy()}


class GivenInPlaceOf(ast.NodeTransformer):
    def __init__(self, nodes: list[ast.expr]) -> None:
        self.nodes = nodes

    def visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, ast.expr) or node not in self.nodes:
            return self.generic_visit(node)
        given = ast.Subscript(ast.Name("__given", ast.Load()), ast.Constant(self.nodes.index(node)), ast.Load())
        return ast.copy_location(given, node)


program: Program


def prepare(code: str, entry: str) -> None:
    global program
    program = Program(code, json.loads(entry))


def run(given: str, ms: float, allow: Callable[[float], None]) -> str:
    board, scope, output, begun = json.loads(given), program.scope(), Output(), time.perf_counter()
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), output, Output()
    set_depth(USUAL_DEPTH)
    try:
        allow(ms)
        try:
            outcome = shown(program.run(board, scope))
        finally:
            allow(float("inf"))
    except SystemExit:
        outcome = {}
    except BaseException as error:
        # First, as there may be no memory left to describe it in.
        scope.clear()
        outcome = {"failure": failure_of(error)}
    scope.clear()
    return json.dumps({**outcome, **output.told(), "ms": 1000 * (time.perf_counter() - begun)})
