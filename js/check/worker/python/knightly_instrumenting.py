"""Rewrites a program so that it tells a `Frame` what it does. Lines, values and the order of evaluation stay."""

import ast
from dataclasses import dataclass, replace
from typing import Literal, cast

from knightly_recursion import Function, callee_of, functions_in, own_nodes, recursive_among

# The frame of the function that is running, and that of the module.
FRAME = "__frame__"
TOP = "__top__"
METHODS = set(
    "get setdefault append extend insert pop remove clear sort reverse update subtract popitem appendleft "
    "extendleft popleft rotate".split()
)
CHANGING = set("heappush heappop heapify heapreplace heappushpop insort insort_left insort_right shuffle".split())
READING = {"min", "max", "sum", "any", "all"}

# What becomes of a value: it goes into a result, is tested or used as an index, is indexed in turn, or none of those.
type Use = Literal["value", "test", "row", "none"]


@dataclass(frozen=True)
class Scope:
    # The site of the outermost loop, and the names of all the loops.
    loop: int | None = None
    names: tuple[str, ...] = ()
    # How many `if`s are round it.
    guards: int = 0
    # The names that its function assigns, and those of them that a loop carries from turn to turn.
    assigned: frozenset[str] = frozenset()
    carried: frozenset[str] = frozenset()
    is_recursive: bool = False


def tell(method: str, *given: ast.expr | str | int | None, frame: str = FRAME) -> ast.Call:
    arguments = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in given]
    return ast.Call(ast.Attribute(ast.Name(frame, ast.Load()), method, ast.Load()), arguments, [])


def afresh(value: ast.expr) -> ast.expr:
    """With no reads but its own."""
    return ast.BoolOp(ast.Or(), [tell("begin"), value])


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def names_in(*roots: ast.AST) -> list[str]:
    nodes = [node for root in roots for node in ast.walk(root)]
    callees = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    return [it.id for it in nodes if isinstance(it, ast.Name) and id(it) not in callees and it.id != "_"]


def path_of(node: ast.expr) -> tuple[str, list[ast.expr]]:
    """`dp`, `i` and `j`, of `dp[i][j]` and of `dp[i, j]`. What has no name has an empty one."""
    if isinstance(node, ast.Subscript):
        name, indexes = path_of(node.value)
        return name, indexes + (node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice])
    return ast.unparse(node) if isinstance(node, ast.Name | ast.Attribute) else "", []


def parameters_of(function: Function) -> list[str]:
    return [it.arg for it in function.args.posonlyargs + function.args.args if it.arg not in ("self", "cls")]


def scope_of(root: ast.AST, is_recursive: bool = False) -> Scope:
    def stored(*roots: ast.AST) -> frozenset[str]:
        nodes = (node for it in roots for node in own_nodes(it))
        return frozenset(it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store))

    loops = [node for node in own_nodes(root) if isinstance(node, ast.For | ast.While)]
    return Scope(assigned=stored(root), carried=stored(*loops), is_recursive=is_recursive)


class Instrumenter:
    def __init__(self, tree: ast.Module) -> None:
        functions = functions_in(tree)
        self.defined, self.recursive = {name for name, _ in functions}, recursive_among(functions)
        self.sites: list[dict] = []
        self.scope = scope_of(tree)

    def site(self, node: ast.stmt | ast.expr, path: ast.expr | None = None, **facts: object) -> int:
        name, indexes = path_of(path) if path else ("", [])
        is_computed = bool(indexes) and not isinstance(indexes[-1], ast.Constant | ast.UnaryOp)
        self.sites.append(
            {
                "line": node.lineno,
                "name": name,
                "axes": [*map(ast.unparse, indexes)],
                "names": [*dict.fromkeys([*self.scope.names, *names_in(*indexes)])],
                "loop": self.scope.loop,
                "guards": self.scope.guards,
                "mayWrap": is_computed,
                "use": "value",
                "part": None,
                "source": "",
                "isAugmented": False,
            }
            | facts
        )
        return len(self.sites) - 1

    def block(self, body: list[ast.stmt], scope: Scope | None = None, first: tuple[ast.expr, ...] = ()) -> list:
        outer, self.scope = self.scope, scope or self.scope
        parts = [(it, body[0]) for it in first] + [(part, it) for it in body for part in self.statement(it)]
        self.scope = outer
        return [ast.copy_location(ast.Expr(it), at) if isinstance(it, ast.expr) else it for it, at in parts]

    def statement(self, node: ast.stmt) -> list[ast.stmt | ast.expr]:
        scope = self.scope
        match node:
            case ast.FunctionDef():
                self.function(node)
            case ast.Assign() | ast.AugAssign() | ast.AnnAssign(value=ast.expr()):
                return self.assignment(node)
            case ast.Return(value=ast.expr() as value):
                name = value.id if isinstance(value, ast.Name) else ""
                node.value = tell("give", node.lineno, scope.guards, name, self.expression(value, "value"))
                return [tell("begin"), node]
            case ast.Expr(value=ast.Call() as value):
                node.value = self.expression(value, "none")
                return [tell("begin"), node]
            case ast.If():
                node.test = tell("guard", scope.guards, afresh(self.expression(node.test, "test")))
                inner = replace(scope, guards=scope.guards + 1)
                node.body, node.orelse = self.block(node.body, inner), self.block(node.orelse, inner)
            case ast.For() | ast.While():
                self.loop(node)
            case ast.Delete():
                node.targets = [self.target(it, []) for it in node.targets]
            case ast.Expr() | ast.Assert() | ast.Raise():
                self.children(node, "none")
            case ast.ClassDef():
                for method in node.body:
                    if isinstance(method, ast.FunctionDef):
                        self.function(method)
            case ast.Try() | ast.With() | ast.Match():
                for part in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
                    first = (tell("caught"),) * isinstance(part, ast.ExceptHandler)
                    for field in {"body", "orelse", "finalbody"} & set(part._fields):
                        setattr(part, field, self.block(getattr(part, field), first=first))
        return [node]

    def function(self, node: ast.FunctionDef) -> None:
        is_recursive = node in self.recursive.values()
        names = [] if is_recursive else parameters_of(node)
        entry = tell("enter", self.site(node, name=node.name, axes=names), *map(load, names), frame=TOP)
        start = int(ast.get_docstring(node) is not None)
        first = ast.copy_location(ast.Assign([ast.Name(FRAME, ast.Store())], entry), node)
        node.body[start:] = [first, *self.block(node.body[start:], scope_of(node, is_recursive))]

    def loop(self, node: ast.For | ast.While) -> None:
        names, first = names_in(node.target) if isinstance(node, ast.For) else [], []
        # What a name held before says nothing of the value that the loop gives it.
        scope = replace(self.scope, names=(*self.scope.names, *names), assigned=self.scope.assigned - {*names})
        if scope.loop is None:
            scope = replace(scope, loop=self.site(node, names=names))
            first.append(tell("turn", scope.loop))
        match node:
            case ast.For(
                target=ast.Tuple(elts=[ast.Name(id=key), ast.Name(id=name)]),
                iter=ast.Call(func=ast.Name(id="enumerate"), args=[ast.Name() as held], keywords=[])
                | ast.Call(func=ast.Attribute(value=ast.Name() as held, attr="items")),
            ) if key != name and held.id not in scope_of(node).assigned:
                first.append(tell("item", name, load(name), self.site(node, held), load(held.id), load(key)))
                scope = replace(scope, assigned=scope.assigned | {name})
        field = "iter" if isinstance(node, ast.For) else "test"
        setattr(node, field, self.expression(getattr(node, field), "none"))
        node.body, node.orelse = self.block(node.body, scope, tuple(first)), self.block(node.orelse)

    def assignment(self, node: ast.Assign | ast.AugAssign | ast.AnnAssign) -> list[ast.stmt | ast.expr]:
        targets: list[ast.expr] = node.targets if isinstance(node, ast.Assign) else [node.target]
        is_augmented, binds, first = isinstance(node, ast.AugAssign), [], targets[0]
        match targets, node.value:
            case [ast.Tuple(elts=parts) as first], ast.Tuple(elts=values) as value if len(parts) == len(
                values
            ) and not any(isinstance(it, ast.Starred) for it in parts + values):
                value.elts = [tell("part", nth, self.expression(it, "value")) for nth, it in enumerate(values)]
                first.elts = [self.target(it, binds, part=nth) for nth, it in enumerate(parts)]
            case _, ast.expr() as value:
                source = value.id if isinstance(value, ast.Name) and self.scope.is_recursive else ""
                node.value = self.row(value, first) if not is_augmented else self.expression(value, "value")
                for target in targets:
                    self.target(target, binds, isAugmented=is_augmented, source="" if is_augmented else source)
        name = first.id if is_augmented and isinstance(first, ast.Name) else None
        return [tell("augment", name, load(name)) if name else tell("begin"), node, *binds]

    def row(self, value: ast.expr, target: ast.expr) -> ast.expr:
        """In a loop, a comprehension that works its items out writes a row."""
        if self.scope.loop is None or not isinstance(value, ast.ListComp | ast.DictComp):
            return self.expression(value, "value")
        field = "elt" if isinstance(value, ast.ListComp) else "value"
        item = getattr(value, field)
        if isinstance(item, ast.ListComp):
            setattr(value, field, self.row(item, target))
            return value
        is_worked_out = isinstance(item, ast.BinOp | ast.Call | ast.IfExp | ast.BoolOp) and names_in(item)
        if not is_worked_out or isinstance(getattr(item, "left", None), ast.List):
            return self.expression(value, "value")
        site = self.site(value, name=path_of(target)[0])
        self.children(value, "value")
        setattr(value, field, tell("paired", getattr(value, field)))
        return tell("filled", site, value)

    def target(self, node: ast.expr, binds: list, **facts: object) -> ast.expr:
        """`binds` gains what is to be told once the statement has run."""
        match node:
            case ast.Name(id=name):
                site = self.site(node, node, isCarried=name in self.scope.carried, **facts)
                binds.append(tell("bind", site, load(name)))
            case ast.Subscript():
                site = self.site(node, node, **facts)
                node.value = tell("target", site, self.expression(node.value, "row"))
                node.slice = self.expression(node.slice, "test")
            case ast.Tuple() | ast.List():
                node.elts = [self.target(it, binds, **facts) for it in node.elts]
        return node

    def children(self, node: ast.AST, use: Use) -> None:
        for field, value in ast.iter_fields(node):
            own = "test" if field in ("test", "ifs") and use != "none" else "none" if field == "iter" else use
            visited = [self.child(it, own) for it in (value if isinstance(value, list) else [value])]
            setattr(node, field, visited if isinstance(value, list) else visited[0])

    def child(self, node: object, use: Use) -> object:
        if isinstance(node, ast.comprehension | ast.keyword):
            self.children(node, use)
        return self.expression(node, use) if isinstance(node, ast.expr) else node

    def expression(self, node: ast.expr, use: Use) -> ast.expr:
        return ast.copy_location(self.rewritten(node, use), node)

    def rewritten(self, node: ast.expr, use: Use) -> ast.expr:
        match node:
            case ast.Name(id=name, ctx=ast.Load()) if use in ("value", "test") and name in self.scope.assigned:
                return tell("name", name, use == "test", node)
            case ast.Subscript(ctx=ast.Load()) if use != "none" and path_of(node)[0] != "__given__":
                site = self.site(node, node, use=use)
                return tell("get", site, self.expression(node.value, "row"), self.expression(node.slice, "test"))
            case ast.Attribute(attr=name, ctx=ast.Load()) if name in METHODS and path_of(node.value)[0]:
                site = self.site(node, node.value, use="row" if use == "none" else use, mayWrap=False)
                return tell("method", site, self.expression(node.value, "row"), name)
            case ast.Call():
                return self.call(node, use)
        self.children(node, "value" if use == "row" else use)
        return node

    def call(self, node: ast.Call, use: Use) -> ast.expr:
        callee, function = callee_of(node), node.func
        passes = [ast.unparse(it) for it in node.args if callee in self.recursive and self.scope.is_recursive]
        method = function.attr if isinstance(function, ast.Attribute) else ""
        if method == "append" and len(node.args) == 1 and isinstance(function, ast.Attribute):
            node.args = [self.row(node.args[0], function.value)]
            node.func = self.expression(function, use)
        else:
            inner = "none" if callee == "len" else "value" if method in METHODS or use == "row" else use
            is_keyed = method in ("get", "setdefault") or callee in self.recursive
            uses: list[Use] = [
                "test" if is_keyed and (at == 0 or not method) else inner for at in range(len(node.args))
            ]
            node.args = list(map(self.expression, node.args, uses))
            node.func = function if isinstance(function, ast.Name) else self.expression(function, use)
            for keyword in node.keywords:
                self.children(keyword, inner)
        if callee in self.recursive:
            recursive = self.recursive[callee]
            facts = {"axes": parameters_of(recursive), "isLambda": isinstance(recursive, ast.Lambda)}
            given = tell("called", self.site(node, name=callee.lstrip("."), passes=passes, **facts), *node.args)
            given.keywords, node.args = node.keywords, [ast.Starred(given, ast.Load())]
            node.keywords = [ast.keyword(None, ast.Attribute(load(FRAME), "keywords", ast.Load()))] * bool(
                node.keywords
            )
            node = tell("returned", node)
        elif callee in READING and len(node.args) == 1 and use == "value" and not isinstance(node.args[0], ast.Starred):
            node.args = [tell("whole", node.args[0])]
        elif callee.lstrip(".") in CHANGING:
            node.func = tell("changing", node.func)
        return tell("took", node) if callee in self.defined and use == "value" else node

    def entry(self, tree: ast.Expression) -> ast.Expression:
        """Of the lambda that makes the call, which stands on no line of the program."""
        for node in ast.walk(tree):
            if isinstance(node, ast.expr):
                node.lineno = node.end_lineno = node.col_offset = node.end_col_offset = 0
        call = cast(ast.Lambda, tree.body)
        call.body = tell("result", afresh(self.expression(call.body, "value")))
        return ast.fix_missing_locations(tree)
