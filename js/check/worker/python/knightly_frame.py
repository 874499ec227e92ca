"""What instrumented code calls. A frame is one call of one function, and follows where its values came from."""

import sys
from collections import defaultdict
from collections.abc import Callable

from knightly_compiling import FILE
from knightly_recorder import LISTS, MAPS, PLAIN, TABLES, Recorder, Theirs, Tracked, key_of, text_of, written

# One statement's reads, before they are cut to the latest.
MAX_COLLECTED = 100_000
GROWING = {"append", "extend"}

# A table's number, a key, the time, and whether it was only tested or used as an index.
type Read = tuple[int, Theirs, int, bool]


def position(held: Theirs, key: Theirs) -> Theirs:
    if type(held) in MAPS:
        return key_of(key)
    index = key.__index__()
    return index + len(held) if index < 0 else index


def values_of(names: list[str]) -> list[str]:
    frame = sys._getframe()
    while frame.f_code.co_filename != FILE and frame.f_back:
        frame = frame.f_back
    own, outer = frame.f_locals, frame.f_globals
    values = [own.get(name, outer.get(name, frame)) for name in names]
    return [written(it) if type(it) in PLAIN or type(it) in (str, tuple) else "" for it in values]


class Target:
    """Stands in for a table that is assigned to, so that Python's own order of evaluation holds."""

    __slots__ = ("frame", "site", "tracked", "held", "reached")

    def __init__(self, frame: "Frame", site: int, tracked: Tracked) -> None:
        self.frame, self.site, self.tracked, self.reached = frame, site, tracked, frame.recorder.time
        self.held: Theirs = tracked.held

    def __getitem__(self, key: Theirs) -> Theirs:
        return self.frame.get(self.site, self.held, key)

    def __setitem__(self, key: Theirs, value: object) -> None:
        frame, held = self.frame, self.held
        held[key] = value
        if type(key) is slice and type(held) in LISTS:
            return frame.recorder.refresh(self.tracked)
        site = frame.recorder.sites[self.site]
        if site["isAugmented"] and type(value) in TABLES and (changed := frame.recorder.track(value)):
            frame.recorder.refresh(changed)
        frame.note_wrap(self.site, self.tracked, key)
        reads = frame.reads if site["part"] is None else frame.parts[site["part"]]
        frame.write(self.site, self.tracked, position(held, key), held[key], reads, self.reached)

    def __delitem__(self, key: Theirs) -> None:
        del self.held[key]
        if type(self.held) in MAPS:
            self.frame.recorder.add("put", [self.tracked.number, key_of(key), None])
        else:
            self.frame.recorder.refresh(self.tracked)


class Frame:
    __slots__ = ("recorder", "reads", "parts", "guards", "origins", "stored", "depth", "length", "keywords")

    def __init__(self, recorder: Recorder) -> None:
        self.recorder, self.depth, self.length = recorder, len(recorder.open), 0
        # Of the statement under way, of each part of a tuple that it assigns, and of each `if` round it.
        self.reads: list[Read] = []
        self.parts: dict[int, list[Read]] = {}
        self.guards: dict[int, list[Read]] = {}
        # Each name's value with the reads that went into it; and with the cell that it was then stored in.
        self.origins: dict[str, tuple[object, list[Read]]] = {}
        self.stored: dict[str, tuple[object, list[Read]]] = {}
        self.keywords: dict[str, object] = {}

    def enter(self, site: int, *values: object) -> "Frame":
        recorder, function = self.recorder, self.recorder.sites[site]
        if recorder.open and recorder.open[-1][0] == function["name"]:
            recorder.open[-1][1] = True
        for name, value in zip(function["axes"], values):
            if type(value) in LISTS:
                recorder.track(value, name)
        return Frame(recorder)

    def begin(self) -> None:
        self.reads = []

    def turn(self, loop: int) -> None:
        self.recorder.turns[loop] += 1

    def guard[T](self, depth: int, test: T) -> T:
        self.guards[depth] = self.reads
        return test

    def part[T](self, nth: int, value: T) -> T:
        self.parts[nth], self.reads = self.reads, []
        return value

    def latest(self, reads: list[Read]) -> list[Read]:
        most = self.recorder.max_reads
        return reads if len(reads) < most else list(dict.fromkeys(reads))[-most:]

    def guarded(self, guards: int, reads: list[Read]) -> list[Read]:
        """With those of the `if`s round the statement."""
        return self.latest([read for depth in range(guards) for read in self.guards.get(depth, ())] + reads)

    def note(self, tracked: Tracked, key: Theirs, is_tested: bool) -> None:
        if len(self.reads) < MAX_COLLECTED:
            self.reads.append((tracked.number, key, self.recorder.time, is_tested))

    def note_wrap(self, site: int, tracked: Tracked, key: Theirs) -> None:
        about = self.recorder.sites[site]
        if about["mayWrap"] and type(key) is int and key < 0 and type(tracked.held) not in MAPS:
            about["mayWrap"] = False
            self.recorder.add("wrap", [site, key, position(tracked.held, key)])

    def get(self, site: int, held: Theirs, key: Theirs) -> Theirs:
        recorder, about = self.recorder, self.recorder.sites[site]
        tracked = recorder.track(held, about["name"])
        if not tracked:
            return held[key]
        is_made = type(held) is defaultdict and key not in held
        value = held[key]
        if type(key) is slice and type(held) not in MAPS:
            for index in range(len(held))[key][-recorder.max_reads :] if about["use"] != "row" else ():
                self.note(tracked, index, about["use"] == "test")
            return value
        self.note_wrap(site, tracked, key)
        if is_made:
            recorder.add("put", [tracked.number, key_of(key), recorder.datum(value)])
        home = tracked.number, position(held, key)
        # One list may be several rows, and is the one by which it was last reached.
        if type(value) in TABLES and (row := recorder.track(value)) and row.home != home:
            row.home = home
            recorder.add("home", [row.number, *home])
        if about["use"] != "row":
            self.note(tracked, home[1], about["use"] == "test")
        return value

    def whole[T](self, held: T) -> T:
        """It is given to `max` or the like, which reads every cell."""
        if type(held) is list and (tracked := self.recorder.tracked.get(id(held))):
            for index in range(len(held))[-self.recorder.max_reads :]:
                self.note(tracked, index, False)
        return held

    def name[T](self, name: str, is_tested: bool, value: T) -> T:
        origin = self.origins.get(name)
        # A loop or another function may have changed it since.
        if origin and origin[0] is value and len(self.reads) < MAX_COLLECTED:
            self.reads += [(*read[:3], True) for read in origin[1]] if is_tested else origin[1]
        return value

    def augment(self, name: str, value: Theirs) -> None:
        self.reads, self.length = [], len(value) if type(value) in LISTS else 0
        self.name(name, False, value)

    def item(self, name: str, value: object, site: int, held: Theirs, key: Theirs) -> None:
        """A loop over `enumerate` or `items` has given a name this cell's value."""
        if tracked := self.recorder.track(held, self.recorder.sites[site]["name"]):
            self.origins[name] = value, [(tracked.number, key_of(key), self.recorder.time, False)]

    def bind(self, site: int, value: Theirs) -> None:
        recorder, about = self.recorder, self.recorder.sites[site]
        name, reads = about["name"], self.reads if about["part"] is None else self.parts[about["part"]]
        if type(value) in TABLES:
            # A dict that is written out is more often a record than a table.
            is_wanted = type(value) in LISTS or not value or id(value) in recorder.tracked
            if is_wanted and (tracked := recorder.track(value)):
                recorder.rename(tracked, name)
                if about["isAugmented"]:
                    self.changed(site, tracked, self.length if type(value) in LISTS else None)
        elif recorder.follows_names and about["isCarried"] and (table := recorder.track(recorder.variables, "names")):
            key = name, recorder.turns[about["loop"]] if about["loop"] is not None else 0
            reads = self.write(site, table, key, value, reads, recorder.time)
        self.origins[name] = value, self.latest(reads)

    def target(self, site: int, held: object) -> object:
        tracked = self.recorder.track(held, self.recorder.sites[site]["name"]) if type(held) in TABLES else None
        return Target(self, site, tracked) if tracked else held

    def write(
        self, site: int, table: Tracked, key: Theirs, value: object, reads: list[Read], reached: int
    ) -> list[Read]:
        """Gives the read of the cell that it has written."""
        recorder, about = self.recorder, self.recorder.sites[site]
        recorder.count_step()
        reads = self.guarded(about["guards"], reads)
        turn = 0 if about["loop"] is None else recorder.turns[about["loop"]]
        event = [site, table.number, key, recorder.datum(value), reads, values_of(about["names"]), turn, reached]
        recorder.add("write", event, 1 + len(reads))
        cell = [(table.number, key, recorder.time, False)]
        if about["source"]:
            self.stored[about["source"]] = value, cell
        return cell

    def changed(self, site: int, tracked: Tracked, length: int | None) -> None:
        """By a method. `length` is what it had, if it can only have grown."""
        held: Theirs = tracked.held
        if length is None or length > len(held):
            return self.recorder.refresh(tracked)
        for index in range(length, len(held)):
            self.write(site, tracked, index, held[index], self.reads, self.recorder.time)

    def method(self, site: int, held: Theirs, name: str) -> Callable:
        recorder, method = self.recorder, getattr(held, name)
        tracked = recorder.track(held, recorder.sites[site]["name"]) if type(held) in TABLES else None
        if not tracked:
            return method

        def call(*given: Theirs, **keywords: object) -> object:
            length = len(held)
            value = method(*given, **keywords)
            if name in ("get", "setdefault"):
                if len(held) > length:
                    self.write(site, tracked, key_of(given[0]), value, self.reads, recorder.time)
                if given[0] in held:
                    self.get(site, held, given[0])
            elif name == "pop" and not given and type(held) in LISTS:
                self.note(tracked, length - 1, False)
                recorder.add("put", [tracked.number, length - 1, None])
            else:
                self.changed(site, tracked, length if name in GROWING else None)
            return value

        return call

    def changing(self, function: Callable) -> Callable:
        """For one such as `heappush`, which changes the list that it is given."""

        def call(*given: object, **keywords: object) -> object:
            value = function(*given, **keywords)
            if given and (tracked := self.recorder.tracked.get(id(given[0]))):
                self.recorder.refresh(tracked)
            return value

        return call

    def paired(self, value: object) -> tuple[object, list[Read]]:
        reads, self.reads = self.reads, []
        return value, reads

    def filled(self, site: int, pairs: Theirs) -> Theirs:
        """The list or the dict that a comprehension has made, with a write for each item."""
        row: Theirs = type(pairs)()
        if tracked := self.recorder.track(row, self.recorder.sites[site]["name"]):
            for key, (value, reads) in pairs.items() if type(pairs) is dict else enumerate(pairs):
                if type(pairs) is list:
                    row.append(value)
                else:
                    row[key] = value
                self.write(site, tracked, key_of(key), value, reads, self.recorder.time)
        return row

    def give[T](self, line: int, guards: int, name: str, value: T) -> T:
        """A function that has put its result in a memo gives that cell, and not all that went into it."""
        stored = self.stored.get(name)
        reads = stored[1] if stored and stored[0] is value else self.guarded(guards, self.reads)
        self.recorder.given = value, reads, line
        return value

    def took[T](self, value: T) -> T:
        given, self.recorder.given = self.recorder.given, None
        if given and given[0] is value and len(self.reads) < MAX_COLLECTED:
            self.reads += given[1]
        return value

    def called(self, site: int, /, *values: object, **keywords: object) -> tuple:
        recorder, about = self.recorder, self.recorder.sites[site]
        recorder.count_step()
        named = [[f"{name}={written(value)}", recorder.argument(value)[1]] for name, value in keywords.items()]
        recorder.add("call", [site, [*map(recorder.argument, values), *named]], 1 + len(values))
        recorder.open.append([about["name"], about["isLambda"]])
        recorder.given, self.keywords = None, keywords
        return values

    def returned[T](self, value: T) -> T:
        recorder = self.recorder
        _, reads, line = recorder.given if recorder.given and recorder.given[0] is value else (None, [], None)
        recorder.add("return", [text_of(value), line, recorder.open.pop()[1], reads], 1 + len(reads))
        return value

    def caught(self) -> None:
        while len(self.recorder.open) > self.depth:
            self.recorder.open.pop()
            self.recorder.add("throw", None)

    def result[T](self, value: T) -> T:
        self.recorder.add("result", [self.recorder.datum(value), self.latest(self.reads), self.recorder.turns])
        return value
