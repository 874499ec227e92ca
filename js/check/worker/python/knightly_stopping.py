"""Ends the learner's code in a way that no `except` or `finally` can undo."""

import signal
import sys
from types import CodeType, FrameType
from typing import NoReturn

from knightly_compiling import FILE

TOOL = sys.monitoring.DEBUGGER_ID


class Stop(BaseException):
    """By `os._exit`, unless it has the `kind` of a failure."""

    kind: str | None = None
    line: int | None = None


class OutOfSteps(Stop):
    kind = "steps"


stopped: Stop | None = None


def stop(reason: Stop) -> NoReturn:
    global stopped
    stopped = reason
    sys.monitoring.set_events(TOOL, sys.monitoring.events.LINE | sys.monitoring.events.JUMP)
    raise reason


def stop_again(code: CodeType, *_: int) -> None:
    if stopped and code.co_filename == FILE:
        raise type(stopped)


def interrupt(_: int, frame: FrameType | None) -> None:
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    reason = OutOfSteps()
    reason.line = frame.f_lineno if frame else None
    stop(reason)


def release(error: BaseException | None) -> None:
    """Frees a traceback frame by frame. All at once, a deep one would overflow the browser's stack."""
    while error:
        traces = [error.__traceback__]
        while traces[-1]:
            traces.append(traces[-1].tb_next)
        error.__traceback__, error = None, error.__context__
        while traces:
            if trace := traces.pop():
                trace.tb_next = None


def reset() -> Stop | None:
    """Lets code run again, and tells what had stopped it."""
    global stopped
    reason, stopped = stopped, None
    sys.monitoring.set_events(TOOL, 0)
    signal.signal(signal.SIGINT, interrupt)
    return reason


sys.monitoring.use_tool_id(TOOL, "knightly")
for event in (sys.monitoring.events.LINE, sys.monitoring.events.JUMP):
    sys.monitoring.register_callback(TOOL, event, stop_again)
reset()
