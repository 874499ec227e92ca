"""What a judge gives a program: names without an import, a 64-bit machine, a deep stack, and an untouched library."""

import ast
import atexit
import builtins
import contextlib
import functools
import gc
import importlib
import os
import sys
from types import ModuleType

from knightly_statements import names_of
from knightly_stopping import Stop, stop

# LeetCode imports these, and all that is in them. Of two with one name the first wins, and a builtin before either.
PROVIDED = (
    "collections functools itertools math heapq bisect operator sys typing copy string re io json random datetime "
    "statistics"
).split()
# A cached call takes two levels.
DEPTH = 100_000

# A recursion through the cache that is written in C overflows the browser's stack, and that ends the interpreter.
sys.modules["_functools"] = None  # pyright: ignore[reportArgumentType]
importlib.reload(functools)

sys.setrecursionlimit(DEPTH)
sys.__dict__.update(maxsize=2**63 - 1, setrecursionlimit=lambda _: None, argv=["main.py"])
os.__dict__.update(_exit=lambda _: stop(Stop()))
# Programs ask it for a larger stack.
resource = sys.modules["resource"] = ModuleType("resource")
vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
vars(resource).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)


def provider(word: str) -> ModuleType | None:
    modules = map(importlib.import_module, PROVIDED)
    return next((it for it in modules if word in getattr(it, "__all__", vars(it))), None)


def imported_by(tree: ast.Module) -> list[ModuleType]:
    """Loads them ahead, so that it does not count as the code's own work."""
    modules = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name in [node.module or ""] if isinstance(node, ast.ImportFrom) else [it.name for it in node.names]:
                # The code meets the same error when it runs, with its line.
                with contextlib.suppress(Exception):
                    modules.append(importlib.import_module(name))
    # Pyodide's `js` is none.
    return [module for module in modules if isinstance(module, ModuleType)]


def run_threads_at_once() -> None:
    """Judges' programs start a thread only for its larger stack."""
    if threading := sys.modules.get("threading"):
        threading.Thread.start = lambda thread: thread.run()
        threading.Thread.join = lambda *_, **__: None
        vars(threading)["stack_size"] = lambda *_: 0


class Surroundings:
    def __init__(self, tree: ast.Module) -> None:
        binds, mentions = names_of(tree)
        # Only those that the code uses, as a module is slow to load.
        words = {word for word in mentions - binds - vars(builtins).keys() if not word.startswith("_")}
        self.modules = {word: importlib.import_module(word) for word in words if word in PROVIDED}
        self.providers = {word: module for word in words - self.modules.keys() if (module := provider(word))}
        within_reach = {sys, builtins, os, *self.modules.values(), *imported_by(tree)}
        run_threads_at_once()
        self.saved = [(vars(module), vars(module).copy()) for module in within_reach]
        self.lists = [(items, items.copy()) for items in (sys.argv, sys.path)]
        self.environment = dict(os.environ)

    def provided(self) -> dict[str, object]:
        return {**self.modules, **{word: getattr(module, word) for word, module in self.providers.items()}}

    def restore(self) -> None:
        for names, saved in self.saved:
            names.update(saved)
            for name in names.keys() - saved.keys():
                if not isinstance(names[name], ModuleType):
                    del names[name]
        for items, saved in self.lists:
            items[:] = saved
        for name in os.environ.keys() - self.environment.keys():
            del os.environ[name]
        atexit._clear()
        gc.enable()
        sys.settrace(None)
        sys.setprofile(None)
        sys.set_int_max_str_digits(0)
        if random := sys.modules.get("random"):
            random.seed(0)
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())
