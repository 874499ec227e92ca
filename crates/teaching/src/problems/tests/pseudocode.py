"""Runs pseudocode. Each phrase becomes Python, and the branches, indents and arithmetic stay as they are shown.

It reads a list of boards as JSON, each with its listing, and prints what each listing gives.
"""

import json
import re
import sys
from collections import defaultdict
from math import inf

PHRASES = [
    (r"else if", "elif"),
    (r"∞", "inf"),
    (r"off the board, \w+ is", "table.outside ="),
    (r"for each square, .*:", "for r, c, i in in_order:"),
    (r"for each row r, and each column c \(off the board is 0\)", "for r, c in sorted(board)"),
    (r"for each row r, and each column c, backwards \(off the board is 0\)", "for r, c in sorted(board, reverse=True)"),
    (r"^(\w+)\(i\):", r"def \1(i, r=0):\n  c = i"),
    (r"^(\w+)\(r, c\):", r"def \1(r, c):"),
    (r"^ways\(k, square\):", "def ways(k, square):"),
    (r": it is no move", ": return None"),
    (r"\) is no move", ") = None"),
    (r"no move", "None"),
    (r"if (?:it|r,c) is", "if (r, c) is"),
    (r"if (\(r, c\)|square) is off the board or a wall", r"if \1 not in open_squares"),
    (r"is past the (\w+) or a wall", r"in walls or is_past((r, c), \1)"),
    (r"is a wall:", "in walls:"),
    (r"is on the (\w+)'s edge", r"in \1"),
    (r"is the (start|target)(:|,)", r"in \1\2"),
    (r", else 0", " else 0"),
    (r"add 1 to (.*)", r"\1 += 1"),
    (r"W if any of (.*) is L, else L", r"False in [\1]"),
    (r"(min|max)\((.*)\)$", r"\1([\2])"),
    (r"is in the memo: return that", "in memo: return memo[r, c]"),
    (r"store the result in the memo, and return it", "memo[r, c] = result; return result"),
    (
        r"or its mirror image is in memo: return that entry",
        "in memo or mirror(r, c) in memo: return memo.get((r, c), memo.get(mirror(r, c)))",
    ),
    (r" mod ", " % "),
    (r"keep only its remainder modulo (\d+)", r"LAST %= \1"),
    (r"answer = the (sum|min|max) over the (\w+)'s edge", r"answer = \1(map(value, \2))"),
    (r"^from (the \w+|that square), keep going to the square that was chosen", "pass"),
    (r"ways\[0\]\[(\w+)\] = 1, and 0 elsewhere", r"ways[0].update(dict.fromkeys(\1, 1))"),
    (r"ways\[0\] = 1 on every open square", "ways[0].update(dict.fromkeys(open_squares, 1))"),
    (r"(ways\[0\] = 0 everywhere|wave 0 is empty), as the (\w+) is a wall", r"assert \2 <= walls"),
    (r"1\.\.moves", "range(1, moves + 1)"),
    (r"if k = 0", "if k == 0"),
    (r"distance\[(\w+)\] = 0; ways\[\1\] = 1", r"distance, ways = dict.fromkeys(\1, 0), dict.fromkeys(\1, 1)"),
    (
        r"distance = 0 and ways = 1 on every open square",
        "distance, ways = dict.fromkeys(open_squares, 0), dict.fromkeys(open_squares, 1)",
    ),
    (
        r"1, 2, 3\.\.\. until the (\w+) is reached or a wave is empty:",
        r"range(1, 999):\n  if \1 & set(distance) or not wave(k - 1): break",
    ),
    (
        r"a jump from wave k-1, open and not yet reached",
        "in {s for w in wave(k - 1) for s in jumps(w)} & open_squares - set(distance)",
    ),
    (r"in wave k-1\)", "if s in wave(k - 1))"),
    (r"walks still on the board", "sum(map(value, root))"),
    (r"open squares ×", "max(len(open_squares), 1) *"),
    (r"jumps\^moves", "len(leaps) ** moves"),
    (r"for each knight, row by row", "for knight in sorted(knights)"),
    (r"a knight stands at knight \+ look", "(knight[0] + look[0], knight[1] + look[1]) in knights"),
    (r"pairs = pairs \+ 1", "pairs = pairs + 1; found.append({knight, (knight[0] + look[0], knight[1] + look[1])})"),
    (r"match as many pairs as can be, with no knight in two", "matched = most_disjoint(found)"),
    (r"the number of matched pairs \(König's theorem\)", "matched"),
]


def to_python(case):
    name, lines, last = case["function"], [], None
    for line in case["listing"].splitlines():
        for phrase, python in PHRASES:
            line = re.sub(phrase, python, line)
        if case["isTable"]:
            line = re.sub(rf"\b{name}\((i[^()]*)\)", r"table[0, \1]", line)
            line = re.sub(rf"\b{name}\(([^()]*)\)", r"table[\1]", line)
        if assigned := re.search(r"((?:table|paths|ways)(?:\[[^]]*\])+|result) = ", line):
            last = assigned[1]
        lines.append(line.replace("LAST", last or ""))
    return "\n".join(lines)


def most_disjoint(pairs):
    if not pairs:
        return 0
    first, *rest = pairs
    return max(most_disjoint(rest), 1 + most_disjoint([pair for pair in rest if not pair & first]))


class Table(dict):
    """Only a square off the board may be read before it is written."""

    def __init__(self, board):
        self.board, self.outside = board, None

    def __missing__(self, square):
        assert square not in self.board, f"{square} is read too soon"
        return self.outside


def run(case):
    squares = {
        name: set(map(tuple, case[name])) for name in ["board", "walls", "start", "target", "root", "base", "knights"]
    }
    table, name = Table(squares["board"]), case["function"]

    def value(square):
        own = scope[name]
        if "def ways(k" in python:
            return own(case["moves"], square)
        if not case["isTable"]:
            return own(square[1]) if "(i, r=0)" in python else own(*square)
        if "distance" in python:
            return own[square] if square in scope["distance"] else 0
        if "ways[0]" in case["listing"]:
            return own[case["moves"]][square]
        return table[square] if table else own[square[0]][square[1]]

    def mirror(r, c):
        ((base_r, base_c),) = squares["base"]
        return base_r + c - base_c, base_c + r - base_r

    def is_past(square, base):
        sign = 1 if base is squares["start"] else -1
        return any(sign * at < sign * limit for at, limit in zip(square, min(base), strict=True))

    scope = {
        **squares,
        name: defaultdict(lambda: defaultdict(int)),
        "inf": inf,
        "table": table,
        "in_order": [(r, c, c) for r, c in case["order"]],
        "memo": {},
        "distance": {},
        "pairs": 0,
        "found": [],
        "moves": case["moves"],
        "leaps": case["leaps"],
        "open_squares": squares["board"] - squares["walls"],
        "number": lambda *at: case["numbers"][at[0] if len(at) == 2 else 0][at[-1]],
        "jumps": lambda square: [(square[0] + down, square[1] + right) for down, right in case["leaps"]],
        "wave": lambda k: {square for square, moves in scope["distance"].items() if moves == k},
        **{helper.__name__: helper for helper in [value, mirror, is_past, most_disjoint]},
    }
    python = to_python(case)
    try:
        exec(python, scope)
        results = {key: scope[key] for key in ["answer", "chance", "pairs", "removals"] if f"{key} = " in python}
        results["roots"] = [value(square) for square in sorted(squares["root"])]
        results["moves"] = min(
            (scope["distance"][it] for it in squares["root"] if it in scope["distance"]), default=None
        )
        return {key: list(map(str, it)) if key == "roots" else str(it) for key, it in results.items()}
    except Exception as error:
        return {"error": f"{error!r} in\n{python}"}


json.dump([run(case) for case in json.load(sys.stdin)], sys.stdout)
