"""Runs Python on one input after another. All that goes in and out is JSON."""

import ast
import atexit
import gc
import math
import reprlib
import sys
from collections.abc import Callable, Collection
from json import dumps, loads
from typing import Any, SupportsFloat

import knightly_stopping as stopping
import knightly_streams as streams
from knightly_compiling import FILE, Compiled
from knightly_frame import Frame
from knightly_instrumenting import FRAME, TOP
from knightly_outline import outline
from knightly_recorder import Recorder
from knightly_surroundings import Surroundings

MAX_MESSAGE = 200
# For the code's own `__str__` and `flush`, which run when it is done.
CLOSING_STEPS = 10_000_000
KINDS = {RecursionError: "depth", MemoryError: "memory", ModuleNotFoundError: "module"}
BRIEF = reprlib.Repr(maxlevel=3, maxlist=20, maxtuple=20, maxset=20, maxlong=5_000)

type Allow = Callable[[float], int]
type Send = Callable[[str], None]


def failure_of(error: BaseException) -> dict:
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    # Pyodide has its own words for a module that it could install.
    missing = isinstance(error, ModuleNotFoundError) and error.name
    text = f"No module named {missing!r}" if missing else str(error)
    message = f"{type(error).__name__}: {text}".partition("\n")[0].removesuffix(": ")
    return {"kind": KINDS.get(type(error), "exception"), "message": message[:MAX_MESSAGE], "line": line}


class Square(tuple):
    """Some write a square as a tuple and some as a list, so this equals both."""

    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def as_squares(value: object) -> object:
    if not isinstance(value, list):
        return value
    return Square(value) if value and not isinstance(value[0], list) else list(map(as_squares, value))


def shown(value: object) -> dict:
    if type(value).__name__ in ("Fraction", "Decimal") and isinstance(value, SupportsFloat) and float(value) % 1:
        value = float(value)
    items = len(value) if isinstance(value, list | tuple | set) else None
    is_long = isinstance(value, Collection) and not isinstance(value, str)
    return {"returned": BRIEF.repr(value) if is_long else str(value), "items": items}


class Program:
    def __init__(self, code: str, batch: dict, allow: Allow, send: Send) -> None:
        tree = ast.parse(code, FILE)
        self.surroundings = Surroundings(tree)
        self.record, self.allow, self.send = batch.get("record"), allow, send
        self.compiled = Compiled(tree, batch["entry"], bool(self.record))
        self.setup, self.keeps_state = batch["setup"], batch["keepsState"] and bool(self.compiled.access)
        self.scope: dict[str, Any] = {}
        self.outcome: dict[str, Any] = {}

    def attempt[T](self, work: Callable[[], T], steps: int, count: str | None = None) -> T | None:
        """Does some of the learner's work. The first failure goes into the outcome."""
        value = failure = None
        try:
            self.allow(steps)
            try:
                value = work()
            finally:
                used = self.allow(math.inf)
                if count:
                    self.outcome[count] += used
        except BaseException as error:
            if isinstance(error, MemoryError):
                self.scope.clear()  # First, as there may be no memory left to describe it in.
            # A program may end so, but a function has to return.
            has_ended = isinstance(error, SystemExit) and not (self.compiled.access and count == "steps")
            if not has_ended and not isinstance(error, stopping.Stop):
                failure = failure_of(error)
            stopping.release(error)
        if (reason := stopping.reset()) and reason.kind:
            failure = {"kind": reason.kind, "line": reason.line}
        if failure:
            self.outcome.setdefault("failure", failure)
        return value

    def load(self) -> bool:
        exec(self.compiled.code, self.scope)
        return True

    def run_exit_handlers(self) -> None:
        errors = []
        sys.unraisablehook = lambda unraisable: errors.append(unraisable.exc_value)
        atexit._run_exitfuncs()
        if errors:
            raise errors[0]

    def run(self, given: dict) -> dict:
        self.outcome, access, is_loaded = {"steps": 0, "setup": 0}, self.compiled.access, bool(self.scope)
        streams.give_input(given["stdin"])
        if not is_loaded:
            streams.open_streams()
            self.scope = self.surroundings.provided() | self.compiled.given(given["constants"])
            self.scope |= {"__name__": "solution" if access else "__main__", "__file__": "main.py"}
        recorder = self.record and Recorder(self.compiled.sites, self.record, self.send)
        if recorder:
            self.scope |= dict.fromkeys([FRAME, TOP], Frame(recorder))
        if not access:
            self.attempt(self.load, given["steps"], "steps")
            if "failure" not in self.outcome:
                self.attempt(self.run_exit_handlers, given["steps"] - self.outcome["steps"], "steps")
        elif is_loaded := is_loaded or self.attempt(self.load, self.setup, "setup"):
            values = [as_squares(it) if squares else it for it, squares in zip(given["values"], given["squares"])]
            value = self.attempt(lambda: eval(access, self.scope)(*values), given["steps"], "steps")
            if "failure" not in self.outcome:
                self.outcome |= self.attempt(lambda: shown(value), CLOSING_STEPS) or {}
        self.attempt(streams.flush, CLOSING_STEPS)
        if recorder:
            recorder.flush()
        if not (self.keeps_state and is_loaded):
            self.close()
        return self.outcome

    def close(self) -> None:
        """Files that the code left open are flushed as they go, and must not close the next program's."""
        self.scope.clear()
        self.surroundings.restore()
        gc.collect()


program: Program | None = None


def read(code: str) -> str:
    if program:
        program.close()
    try:
        tree = ast.parse(code, FILE)
        compile(tree, FILE, "exec")
        return dumps({"outline": outline(tree)})
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        return dumps({"failure": {"kind": "syntax", "message": message, "line": error.lineno}})
    except (RecursionError, MemoryError, ValueError) as error:
        return dumps({"failure": failure_of(error)})


def prepare(code: str, batch: str, allow: Allow, send: Send) -> None:
    global program
    if program:
        program.close()
    program = Program(code, loads(batch), allow, send)
    program.close()
    # So that collecting after each board looks only at what that board made.
    gc.freeze()


def run(given: str) -> str:
    assert program
    return dumps(program.run(loads(given)))
