"""Standard input and output as real files, so that `open(0)`, `os.write` and `sys.stdout.buffer` work too."""

import builtins
import contextlib
import os
import sys

INPUT_FILE = "/tmp/input"
STANDARD = {"stdin": "r", "stdout": "w", "stderr": "w"}

os.remove("/dev/stdin")
os.symlink(INPUT_FILE, "/dev/stdin")
# Programs are often tried at home with these in place of the streams.
os.symlink(INPUT_FILE, "input.txt")
os.symlink("/dev/stdout", "output.txt")
read_line = builtins.input
# A prompt is for the person at the keyboard, and no part of the answer.
builtins.input = lambda prompt="": read_line()


def give_input(text: str) -> None:
    with open(INPUT_FILE, "w") as file:
        file.write(text)


def open_streams() -> None:
    """Anew, as the last program may have closed or replaced them."""
    for number, (name, mode) in enumerate(STANDARD.items()):
        descriptor = os.open(f"/dev/{name}", os.O_RDONLY if mode == "r" else os.O_WRONLY)
        if descriptor != number:
            os.dup2(descriptor, number)
            os.close(descriptor)
        sys.__dict__[name] = sys.__dict__[f"__{name}__"] = open(number, mode, encoding="utf-8", closefd=False)


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        with contextlib.suppress(AttributeError, OSError, ValueError):
            stream.flush()  # pyright: ignore[reportOptionalMemberAccess]
