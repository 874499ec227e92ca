// Rewrites a program so that it tells a `Frame` what it does. Lines, values and the order of evaluation stay.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { isFunction, namesIn } from "../names.js";
import { functionsIn, nameOf } from "./recursion.js";

/** @typedef {import("acorn").AnyNode} Node */
/** What becomes of a value: it goes into a result, is only tested or used as an index, is indexed in turn, or none of those. */
/** @typedef {"value" | "test" | "row" | "none"} Use */
/** The site of the outermost loop, the names of all the loops, and how many `if`s are round it. */
/** @typedef {{ loop: number | null, names: string[], guards: number }} Scope */
/** @typedef {{ line: number, name: string, axes: string[], use: Use, part: number | null } & Scope & Facts} Site */
/** @typedef {{ source?: string, aliases?: string[], passes?: string[], isMethod?: boolean, isCarried?: boolean, isUsed?: boolean, isPostfix?: boolean }} Facts */

const METHODS = new Set(
  "get set delete clear at charAt slice substring push pop shift unshift splice sort reverse fill copyWithin".split(
    " ",
  ),
);
/** Their parts have the use that they have themselves. */
const TRANSPARENT =
  /^(Binary|Logical|Array|Object|Parenthesized|Sequence|Chain|Await)Expression|TemplateLiteral|SpreadElement/;
const LOOPS = /^(For|While|DoWhile)/;

/** @param {Node} node @returns {Node[]} */
function childrenOf(node) {
  const nodes = Object.values(node).flatMap((it) => it ?? []);
  return nodes.filter((it) => it?.type && it.end > it.start).sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Whether a `?.` in it may cut short what follows. @param {Node} node @returns {boolean} */
const isOptional = (node) =>
  (node.type === "MemberExpression" && (node.optional || isOptional(node.object))) ||
  (node.type === "CallExpression" && (node.optional || isOptional(node.callee)));

/** The names that a part of the tree gives values to. @param {Node} root */
function assignedIn(root) {
  /** @type {string[]} */
  const names = [];
  full(root, (node) => {
    if (node.type === "VariableDeclarator") names.push(...namesIn(node.id));
    if (node.type === "AssignmentExpression") names.push(...namesIn(node.left));
  });
  return names;
}

class Instrumenter {
  /** @type {Site[]} */
  sites = [];
  /** @type {Scope} */
  #scope = { loop: null, names: [], guards: 0 };
  /** In a callback, which shares the frame of the function round it: the use of what it returns. @type {Use | undefined} */
  #returns;
  #isRecursive = false;
  /** The names that loops carry from turn to turn. @type {Set<string>} */
  #carried = new Set();
  /** Those that a loop over entries gives a cell's value. @type {Set<string>} */
  #items = new Set();
  #text;
  #assigned;
  #functions;

  /** @param {string} text @param {Node} tree */
  constructor(text, tree) {
    this.#text = text;
    this.#assigned = new Set(assignedIn(tree));
    this.#functions = functionsIn(tree);
    full(tree, (node) => {
      if (LOOPS.test(node.type) && "body" in node)
        for (const name of assignedIn(/** @type {Node} */ (node.body))) this.#carried.add(name);
    });
  }

  /** @param {Node} node */
  #source = (node) => this.#text.slice(node.start, node.end);

  /** Its text, with each child's replaced. @param {Node} node @param {(child: Node) => string} print */
  #with(node, print) {
    let [text, done] = ["", node.start];
    // A shorthand property's key and value are one stretch of text.
    for (const child of childrenOf(node)) {
      if (child.start >= done) [text, done] = [text + this.#text.slice(done, child.start) + print(child), child.end];
    }
    return text + this.#text.slice(done, node.end);
  }

  /** @template T @param {Partial<Scope>} scope @param {() => T} work */
  #within(scope, work) {
    const outer = this.#scope;
    this.#scope = { ...outer, ...scope };
    const result = work();
    this.#scope = outer;
    return result;
  }

  /** `dp`, `i` and `j`, of `dp[i][j]`. What has no name has an empty one. @param {Node} node @returns {[string, Node[]]} */
  #pathOf(node) {
    if (node.type !== "MemberExpression" || !node.computed)
      return [/^[\w$.]+$/.test(this.#source(node)) ? this.#source(node) : "", []];
    const [name, indexes] = this.#pathOf(node.object);
    return [name, [...indexes, node.property]];
  }

  /** @param {Node} node @param {Node | null} path @param {Partial<Site>} facts @param {Node[]} [keys] */
  #site(node, path, facts, keys = []) {
    const [name, indexes] = path ? this.#pathOf(path) : ["", []];
    const names = new Set(this.#scope.names);
    for (const index of [...indexes, ...keys]) {
      full(index, (it) => it.type === "Identifier" && !it.name.startsWith("__") && names.add(it.name));
    }
    const about = { line: node.loc?.start.line ?? 0, name, axes: [...indexes, ...keys].map(this.#source), part: null };
    return this.sites.push({ ...this.#scope, ...about, names: [...names], use: "none", ...facts }) - 1;
  }

  /** @param {number} site */
  #names = (site) => `()=>[${this.sites[site].names}]`;

  /** @param {Node} node @param {Use} use @returns {string} */
  print(node, use) {
    const inner = use === "row" ? "value" : use;
    const tested = use === "none" ? use : "test";
    switch (node.type) {
      case "Identifier":
        if (use === "none" || use === "row" || !this.#assigned.has(node.name)) return node.name;
        // What a name held before says nothing of the value that a loop gives it.
        if (this.#scope.names.includes(node.name) && !this.#items.has(node.name)) return node.name;
        return `__f.name("${node.name}",${use === "test"},${node.name})`;
      case "MemberExpression":
        if (node.computed && use !== "none") return this.#member(node, { use });
        return this.#with(node, (it) =>
          this.print(it, it === node.object && this.#source(node.property) !== "length" ? use : "none"),
        );
      case "Property":
        return node.shorthand
          ? this.#source(node)
          : this.#with(node, (it) => this.print(it, it === node.value ? use : "none"));
      case "ConditionalExpression":
        return this.#with(node, (it) => this.print(it, it === node.test ? tested : use));
      case "UnaryExpression":
      case "UpdateExpression":
        if (node.type === "UpdateExpression" || node.operator === "delete") {
          const facts = { isUsed: use === "value", isPostfix: !node.prefix };
          return this.#with(node, (it) => this.#target(it, { use: "value", ...facts }));
        }
        return this.#with(node, (it) => this.print(it, node.operator === "typeof" ? "none" : inner));
      case "AssignmentExpression":
        return this.#assignment(node, node.left, node.right, use);
      case "VariableDeclarator":
        return node.init ? this.#assignment(node, node.id, node.init, "none") : this.#source(node);
      case "CallExpression":
        return this.#call(node, use);
      case "NewExpression":
        return this.#with(node, (it) => (it === node.callee ? this.#source(it) : this.print(it, inner)));
      case "ReturnStatement":
        return this.#with(node, (it) => this.#returned(it));
      case "IfStatement": {
        const { guards } = this.#scope;
        return this.#with(node, (it) =>
          it === node.test
            ? `__f.guard(${guards},__f.mark(),(${this.print(it, "test")}))`
            : this.#within({ guards: guards + 1 }, () => this.print(it, "none")),
        );
      }
      case "CatchClause":
        return this.#with(node, (it) => (it === node.body ? this.#block(it, "__f.caught();") : this.#source(it)));
      default:
        if (isFunction(node)) return this.#function(node);
        if (LOOPS.test(node.type)) return this.#loop(/** @type {any} */ (node));
        return this.#with(node, (it) => this.print(it, TRANSPARENT.test(node.type) ? use : "none"));
    }
  }

  /** @param {Node} node @param {string} first */
  #block = (node, first) => `{${first}${this.print(node, "none").slice(1)}`;

  /** @param {Node} value */
  #returned(value) {
    if (this.#returns) return this.print(value, this.#returns);
    const name = value.type === "Identifier" ? value.name : "";
    return ` __f.give(${value.loc?.start.line},${this.#scope.guards},"${name}",__f.mark(),(${this.print(value, "value")}))`;
  }

  /** @param {import("acorn").MemberExpression} node @param {Partial<Site>} facts @param {Node[]} [keys] Of a method. */
  #member(node, facts, keys) {
    const { object } = node;
    if (object.type === "Super" || (isOptional(object) && !node.optional) || this.#source(object) === "__given") {
      return this.#with(node, (it) => this.print(it, "none"));
    }
    const site = this.#site(node, keys ? object : node, facts, keys);
    const names = keys || "part" in facts ? `,${this.#names(site)}` : "";
    return this.#with(node, (it) =>
      it === object
        ? `__f.cell(${site},${this.print(it, "row")}${names})`
        : this.print(it, node.computed ? "test" : "none"),
    );
  }

  /** @param {Node} node @param {Partial<Site>} facts */
  #target(node, facts) {
    const isCell = node.type === "MemberExpression" && (node.computed || this.#source(node.property) === "length");
    return isCell ? this.#member(node, { part: null, ...facts }) : this.print(node, "none");
  }

  /** @param {Node} node @param {Node} left @param {Node} right @param {Use} use */
  #assignment(node, left, right, use) {
    const nameSite = (/** @type {Node} */ name, /** @type {Partial<Site>} */ facts) =>
      this.#site(name, name, { isCarried: this.#carried.has(this.#source(name)), ...facts });
    if (left.type === "ArrayPattern" && right.type === "ArrayExpression") {
      const [targets, values] = /** @type {Node[][]} */ ([left.elements, right.elements]);
      const isPlain = (/** @type {Node | null} */ it) => it && !/Element$|Pattern$/.test(it.type);
      if (targets.length === values.length && [...targets, ...values].every(isPlain)) {
        const sites = targets.map((it, part) => (it.type === "Identifier" ? nameSite(it, { part }) : null));
        const parts = this.#with(
          right,
          (it) => `__f.part(${values.indexOf(it)},__f.mark(),${this.print(it, "value")})`,
        );
        return this.#with(node, (side) =>
          side === left
            ? this.#with(left, (it) => this.#target(it, { part: targets.indexOf(it) }))
            : `__f.unpack(${JSON.stringify(sites)},${parts},()=>[${this.#scope.names}])`,
        );
      }
    }
    // A function takes its name from what it is assigned to.
    if (left.type === "Identifier" && !isFunction(right) && right.type !== "ClassExpression") {
      const [site, value] = [nameSite(left, { isUsed: use === "value" }), this.print(right, "value")];
      const bound = (/** @type {string} */ text) => `__f.bind(${site},__f.mark(),${text},${this.#names(site)})`;
      if (node.type !== "AssignmentExpression")
        return this.#with(node, (it) => (it === left ? left.name : bound(value)));
      const whole = this.#with(node, (it) => (it === left ? left.name : value));
      return bound(node.operator === "=" ? whole : `(${this.print(left, "value")},${whole})`);
    }
    const source = right.type === "Identifier" && this.#isRecursive ? right.name : "";
    const isCell = left.type === "MemberExpression" && left.computed;
    return this.#with(node, (it) =>
      it === left
        ? this.#target(it, { use: "value", isUsed: use === "value", source })
        : this.print(it, isCell ? "value" : "none"),
    );
  }

  /** @param {import("acorn").CallExpression} node @param {Use} use */
  #call(node, use) {
    const { callee, arguments: given } = node;
    const name = node.optional || isOptional(callee) ? "" : nameOf(callee);
    const recursive = this.#functions.recursive.get(name);
    const method = callee.type === "MemberExpression" && !callee.computed ? this.#source(callee.property) : "";
    const isWatched =
      callee.type === "MemberExpression" && METHODS.has(method) && this.#pathOf(callee.object)[0] && !recursive;
    const keys = /^(get|set|at|charAt)$/.test(method) ? given.slice(0, 1) : [];
    const inner = use === "row" ? "value" : use;

    /** @param {Node} argument */
    const printArgument = (argument) => {
      if (isFunction(argument) && !this.#functions.named.has(argument)) return this.#callback(argument, method, inner);
      if (argument.type === "SpreadElement" && /^(min|max)$/.test(method) && use === "value") {
        return this.#with(argument, (it) => `__f.whole(${this.print(it, use)})`);
      }
      if (isWatched && /^(set|push)$/.test(method))
        return this.print(argument, keys.includes(/** @type {any} */ (argument)) ? "test" : "value");
      return this.print(argument, use !== "none" && (recursive || isWatched) ? "test" : inner);
    };
    const printCallee = () => {
      if (callee.type !== "MemberExpression") return this.print(callee, "none");
      const source = given[1]?.type === "Identifier" && this.#isRecursive ? given[1].name : "";
      if (isWatched) return this.#member(callee, { use, isMethod: true, source }, keys);
      return this.#with(callee, (it) => this.print(it, it === callee.object ? use : "none"));
    };

    const about = recursive && {
      name: name.replace(".", ""),
      axes: recursive.params.map((it) => namesIn(it)[0] ?? ""),
      passes: this.#isRecursive ? given.map(this.#source) : [],
    };
    const [before, after] = about ? [`...__f.called(${this.#site(node, null, about)},`, ")"] : ["", ""];
    let text = this.#with(node, (it) =>
      it === callee
        ? printCallee()
        : (it === given[0] ? before : "") + printArgument(it) + (it === given.at(-1) ? after : ""),
    );
    if (about) text = `__f.returned(${given.length > 0 ? text : `${text.slice(0, -1)}${before}${after})`})`;
    const isOwn = [...this.#functions.named.values()].some((names) => names.includes(name));
    return isOwn && use === "value" ? `__f.took(${text})` : text;
  }

  /** @param {import("acorn").FunctionExpression} node @param {string} method @param {Use} use */
  #callback(node, method, use) {
    const outer = this.#returns;
    const body = /** @type {Node} */ (node.body);
    this.#returns = use;
    const printBody = (first = "") =>
      body.type === "BlockStatement"
        ? this.#block(body, first)
        : `(${first.replace(";", ",")}${this.print(body, use)})`;
    const names = node.params.slice(0, 2).flatMap(namesIn);
    const text = this.#with(node, (it) =>
      it !== body ? this.#source(it) : method === "forEach" ? this.#turns(node, names, printBody) : printBody(),
    );
    this.#returns = outer;
    return text;
  }

  /** @param {import("acorn").FunctionExpression} node */
  #function(node) {
    const outer = /** @type {const} */ ([this.#returns, this.#isRecursive]);
    const body = /** @type {Node} */ (node.body);
    [this.#returns, this.#isRecursive] = [undefined, [...this.#functions.recursive.values()].includes(node)];
    const axes = this.#isRecursive ? [] : node.params.flatMap(namesIn);
    const aliases = this.#functions.named.get(node)?.map((it) => it.replace(".", "")) ?? [];
    const first = `const __f=__top.enter(${[this.#site(node, null, { aliases, axes }), ...axes]});`;
    const printBody = () =>
      body.type === "BlockStatement" ? this.#block(body, first) : `{${first}return${this.#returned(body)}}`;
    const text = this.#with(node, (it) =>
      it === body ? this.#within({ loop: null, names: [], guards: 0 }, printBody) : this.#source(it),
    );
    [this.#returns, this.#isRecursive] = outer;
    return text;
  }

  /**
   * Prints a loop's body, which begins by counting the turn if no loop is round it.
   * @param {Node} node @param {string[]} names @param {(first: string) => string} printBody
   */
  #turns(node, names, printBody) {
    const outer = this.#scope.loop;
    const loop = outer ?? this.#site(node, null, { names });
    return this.#within({ loop, names: [...this.#scope.names, ...names] }, () =>
      printBody(outer === null ? `__f.turn(${loop});` : ""),
    );
  }

  /** Its body is a block, as it has been given a tick. @param {Node & { body: Node, init?: Node, left?: Node, right?: Node }} node */
  #loop(node) {
    const head = node.init ?? node.left;
    const declared = head?.type === "VariableDeclaration" ? head.declarations[0].id : undefined;
    const names = declared ? namesIn(declared) : head ? [...assignedIn(head), ...namesIn(head)] : [];
    const [, held, method] =
      (node.right && this.#source(node.right).match(/^(?:Object\.entries\()?(\w+)(\)|\.entries\(\))?$/)) ?? [];
    const isOfEntries =
      node.type === "ForOfStatement" && declared?.type === "ArrayPattern" && declared.elements.length === 2;
    const hasItem = isOfEntries && held && names.length === 2 && !assignedIn(node).includes(held);
    const site = hasItem && this.#site(node, null, { name: held, isMethod: Boolean(method) });
    if (hasItem) this.#items.add(names[1]);
    const item = hasItem ? `__f.item("${names[1]}",${names[1]},${site},${held},${names[0]});` : "";
    return this.#with(node, (it) =>
      it === node.body
        ? this.#turns(node, names, (first) => this.#block(it, first + item))
        : it === node.left
          ? this.#source(it)
          : this.print(it, "none"),
    );
  }
}

/**
 * @param {string} body What `rewrite` has made of a program. It may use `__top`, a frame, and `__f`, the same.
 * @param {string} [call] An expression, which the body then returns a function for.
 */
export function instrument(body, call) {
  const text = call ? `${body}\n;(${call}\n)` : body;
  const leniency = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true };
  const tree = parse(text, { ecmaVersion: "latest", locations: true, preserveParens: true, ...leniency });
  const instrumenter = new Instrumenter(text, tree);
  const last = call ? /** @type {import("acorn").ExpressionStatement} */ (tree.body.pop()) : undefined;
  const program = instrumenter.print({ ...tree, start: 0, end: last?.start ?? text.length }, "none");
  const { sites } = instrumenter;
  const own = sites.length;
  const entry =
    last && `return (...__values) => __f.result(__f.mark(),${instrumenter.print(last.expression, "value")});`;
  // The call stands on no line of the program.
  for (const site of sites.slice(own)) site.line = 0;
  return { body: program + (entry ?? ""), sites };
}
