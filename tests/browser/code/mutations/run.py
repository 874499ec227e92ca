"""Runs Python for oracle.js, which describes the job and the results."""

import ast
import contextlib
import io
import json
import math
import resource
import sys

MAX_STEPS = 3_000_000
MAX_BYTES = 1 << 30


class Stopped(BaseException):
    pass


def step():
    global steps
    steps += 1
    if steps > MAX_STEPS:
        raise Stopped


def counted(code):
    tree = ast.parse(code)
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            node.body.insert(0, ast.parse("_step()").body[0])
    return compile(tree, "solution", "exec")


def described(value):
    if isinstance(value, bool):
        return {"flag": value}
    if isinstance(value, int):
        return {"whole": str(value)}
    if isinstance(value, float) and math.isfinite(value):
        return {"real": value, **({"whole": str(int(value))} if value.is_integer() else {})}
    return {"other": repr(value)}


def call(given):
    if isinstance(given, str):
        sys.stdin = io.StringIO(given)
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(program, {"_step": step, "__name__": "__main__"})
        return {"whole": output.getvalue().strip().removesuffix(".0")}
    if not module:
        module["_step"] = step
        exec(program, module)
    return described(getattr(module["Solution"](), entry)(*given) if "Solution" in module else module[entry](*given))


# macOS has no such limit.
with contextlib.suppress(ValueError):
    resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
job = json.load(sys.stdin)
entry, module = job.get("entry"), {}
try:
    program = counted(job["code"])
except SyntaxError:
    sys.exit(print(json.dumps({"failure": "syntax"})))
for given in job["inputs"]:
    steps = 0
    try:
        print(json.dumps(call(given)))
    except (Stopped, Exception) as error:
        sys.exit(print(json.dumps({"failure": "stopped" if isinstance(error, Stopped) else repr(error)})))
