"""What CPython makes of each text: its answer, its cells and its calls, or else null."""

import ast
import json
import math
import sys
import warnings


class NoWrapping(ast.NodeTransformer):
    """The one way in which a recurrence's expressions differ from Python's."""

    def visit_Subscript(self, node):
        self.generic_visit(node)
        try:
            ast.literal_eval(node.slice)
        except ValueError:
            if not isinstance(node.slice, ast.Slice):
                node.slice = ast.Call(ast.Name("_index", ast.Load()), [node.slice], [])
        return node


def index(at):
    if isinstance(at, int) and at < 0:
        raise IndexError
    return at


def checked(value):
    if not isinstance(value, (int, float)) or value != value:
        raise TypeError
    return value


def evaluate(text):
    *statements, last = ast.fix_missing_locations(NoWrapping().visit(ast.parse(text))).body
    names, memo, calls = {"inf": math.inf, "_index": index}, {}, []
    exec(compile(ast.Module(statements, []), "", "exec"), names)
    work = names["f"]

    def cached(*arguments):
        key = tuple(it for it in arguments if isinstance(it, int))
        calls.append(key)
        if key not in memo:
            memo[key] = checked(work(*arguments))
        return memo[key]

    names["f"] = cached
    value = checked(eval(compile(ast.Expression(last.value), "", "eval"), names))
    return [repr(value), len(memo), len(calls)]


def attempt(text):
    try:
        return evaluate(text)
    except Exception:
        return None


warnings.simplefilter("ignore")
json.dump([attempt(text) for text in json.load(sys.stdin)], sys.stdout)
