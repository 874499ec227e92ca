"""What a judge gives a program: names without an import, standard input and output, and threads."""

import ast
import builtins
import functools
import importlib
import io
import os
import sys

# LeetCode imports these, and all that is in them.
PROVIDED = ["collections", "functools", "math", "itertools", "heapq", "bisect", "operator", "typing", "copy", "string"]
ALSO_IMPORTED = ["sys", "re", "random", "json"]
# Of a flood, only so much of each end is kept.
KEPT = 2_000
FLOOD = 100_000
INPUT_FILE = "/tmp/input"

# A recursion through the cache that is written in C overflows the browser's stack, and that ends the interpreter.
sys.modules["_functools"] = None  # pyright: ignore[reportArgumentType]
importlib.reload(functools)


def provided(words: set[str]) -> dict[str, object]:
    """Only those that the code uses, as a module is slow to load."""
    names = {}
    for word in words - vars(builtins).keys():
        if word in PROVIDED + ALSO_IMPORTED:
            names[word] = importlib.import_module(word)
        elif module := next((it for it in map(importlib.import_module, PROVIDED) if hasattr(it, word)), None):
            names[word] = getattr(module, word)
    return names


def import_ahead(tree: ast.Module) -> None:
    """So that loading a module does not count as the code's own time."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name in (
                [node.module or ""] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
            ):
                try:
                    importlib.import_module(name)
                except Exception:
                    pass  # The code meets the same error when it runs, with its line.
    if threading := sys.modules.get("threading"):
        # Judges' programs start a thread only for its larger stack.
        threading.Thread.start = threading.Thread.run
        threading.Thread.join = lambda *_: None
        vars(threading)["stack_size"] = lambda *_: None


def give_input(text: str) -> None:
    """As a real file, so that `open(0)` and `os.read` work too."""
    with open(INPUT_FILE, "w") as file:
        file.write(text)
    descriptor = os.open(INPUT_FILE, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = open(0, closefd=False)


class Output(io.TextIOBase):
    def __init__(self) -> None:
        self.head, self.tail, self.length = "", "", 0

    @property
    def buffer(self) -> "Output":
        return self

    def write(self, text: str | bytes) -> int:
        self.length += len(text)
        text = text if isinstance(text, str) else text.decode()
        if len(self.head) < KEPT:
            self.head += text[:KEPT]
        else:
            self.tail = (self.tail + text)[-KEPT:]
        return len(text)

    def told(self) -> dict:
        return {"printed": self.head + self.tail, "flooded": self.length > FLOOD}


class Square(tuple):
    """Some write a square as a tuple and some as a list, so this equals both."""

    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other
