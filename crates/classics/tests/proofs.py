"""Runs each classic's proof. A case has its lines, its inputs, and the rows of each picture to weigh."""

import itertools
import json
import math
import operator
import sys
from collections import Counter


def subsets(items):
    return [some for count in range(len(items) + 1) for some in itertools.combinations(items, count)]


def used(row):
    return [k for k, piece in enumerate(row) if piece[1]]


def result(case, lines, name, **more):
    scope = vars(itertools) | {
        "comb": math.comb,
        "inf": math.inf,
        "mul": operator.mul,
        "Counter": Counter,
    }
    scope |= {"subsets": subsets, "used": used, **more}
    try:
        exec(f"{case['inputs']}\n{case[lines]}", scope)
    except AssertionError:
        return "no solution"
    return str(scope[name])


def results(case):
    return [result(case, "search", "best")] + [result(case, "worth", "worth", rows=rows) for rows in case["pictures"]]


json.dump([results(case) for case in json.load(sys.stdin)], sys.stdout)
