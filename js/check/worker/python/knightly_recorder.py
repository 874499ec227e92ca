"""What a recorded run has done, as the events of `crates/recording/src/events.rs`."""

from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable
from itertools import islice
from json import dumps
from typing import Any

from knightly_stopping import Stop, stop

LISTS = {list, deque, array, bytearray}
MAPS = {dict, defaultdict, Counter, OrderedDict}
TABLES = LISTS | MAPS
PLAIN = {int, float, bool, type(None)}
BRACKETS = {tuple: "()", set: "{}", frozenset: "{}"} | dict.fromkeys(LISTS, "[]") | dict.fromkeys(MAPS, "{}")
MAX_ITEMS = 12
MAX_DEPTH = 6
MAX_KEY = 2**53

# A value of the learner's, whose type is known only as the code runs.
type Theirs = Any


class Full(Stop):
    kind = "limit"


class Tracked:
    """A list, a dict or a text that events name by number. Holding it keeps its `id` from being used again."""

    __slots__ = ("number", "held", "name", "home")

    def __init__(self, number: int, held: object) -> None:
        self.number, self.held, self.name, self.home = number, held, "", (-1, None)


def written(value: Theirs, depth: int = 0) -> str:
    """As `repr`, but short, and without running any code of the learner's."""
    kind = type(value)
    if kind in PLAIN or kind is str:
        return repr(value)
    if kind not in BRACKETS:
        return str(value) if kind.__module__ in ("fractions", "decimal") else f"<{kind.__name__}>"
    shown = list(islice(value, MAX_ITEMS if depth < 2 else 0))
    items = [written(it, depth + 1) + (f": {written(value[it], depth + 1)}" if kind in MAPS else "") for it in shown]
    rest = ["…"] * (len(value) > len(shown))
    return BRACKETS[kind][0] + ", ".join(items + rest) + "," * (kind is tuple and len(value) == 1) + BRACKETS[kind][1]


def text_of(value: object) -> str:
    return '"' + value if type(value) is str else written(value)


def key_of(key: Theirs, is_part: bool = False) -> Theirs:
    kind = type(key)
    if kind is str or kind is int and -MAX_KEY < key < MAX_KEY:
        return key
    if kind is tuple and not is_part:
        return tuple(key_of(part, True) for part in key)
    if kind is bool:
        return int(key)
    # Two keys that look alike are still two cells.
    text = written(key)
    return f"{text} #{hash(key) % 1_000_000}" if "…" in text or "<" in text else text


class Recorder:
    def __init__(self, sites: list[dict], order: dict, send: Callable[[str], None]) -> None:
        self.sites, self.send, self.follows_names = sites, send, order["followsNames"]
        self.steps_left, self.room, self.max_reads = order["steps"], order["room"], order["reads"]
        self.unsent: list[dict] = []
        # How many events there have been.
        self.time = 0
        self.tracked: dict[int | str, Tracked] = {}
        self.turns = [0] * len(sites)
        # The calls under way: each one's name, and whether its body has begun.
        self.open: list[list] = []
        # The latest `return`: its value, its reads and its line.
        self.given: tuple[object, list, int] | None = None
        self.variables: dict = {}
        self.add("sites", sites, 0)

    def add(self, kind: str, event: object, size: int = 1) -> None:
        self.room -= size
        if self.room < 0:
            stop(Full())
        self.unsent.append({kind: event})
        self.time += 1
        # Code that gets stuck has its worker ended, and all that is unsent with it.
        if len(self.unsent) > self.time >> 3:
            self.flush()

    def count_step(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            stop(Full())

    def flush(self) -> None:
        if self.unsent:
            self.send(dumps(self.unsent, separators=(",", ":"), ensure_ascii=False).encode(errors="replace").decode())
            self.unsent = []

    def track(self, held: Theirs, name: str = "", depth: int = 0) -> Tracked | None:
        """`None` for what is no table and no text."""
        kind = type(held)
        if kind not in TABLES and kind is not str:
            return None
        identity = held if kind is str else id(held)
        tracked = self.tracked.get(identity)
        if not tracked:
            tracked = self.tracked[identity] = Tracked(len(self.tracked), held)
            self.refresh(tracked, depth)
        if name and not tracked.name:
            self.rename(tracked, name)
        return tracked

    def rename(self, tracked: Tracked, name: str) -> None:
        if name != tracked.name:
            tracked.name = name
            self.add("name", [tracked.number, name])

    def refresh(self, tracked: Tracked, depth: int = 0) -> None:
        """Records all that it holds."""
        held: Theirs = tracked.held
        if type(held) is str:
            return self.add("letters", [tracked.number, held], 1 + len(held))
        if len(held) > self.room:
            stop(Full())
        keys, values = (list(map(key_of, held)), held.values()) if type(held) in MAPS else (None, held)
        self.add("contents", [tracked.number, keys, [self.datum(it, depth + 1) for it in values]], 1 + len(held))

    def datum(self, value: Theirs, depth: int = 0) -> int | str:
        if type(value) in TABLES and depth < MAX_DEPTH and (tracked := self.track(value, "", depth)):
            return tracked.number
        text = text_of(value)
        self.room -= len(text) >> 4
        return text

    def argument(self, value: object) -> list:
        """With its number if it is a table, as a memo that is passed along is the same whatever it holds."""
        tracked = self.track(value) if type(value) in TABLES else None
        return [text_of(value), tracked and tracked.number]
