// Ordinary programs run as they do on a judge.

import { expect, test } from "./running.js";

const READ = "a, b = map(int, input().split())\n";
const FAST_IO = `import os, sys
from io import BytesIO, IOBase
class Fast(IOBase):
    def __init__(self, file):
        self.fd, self.held, self.writes = file.fileno(), BytesIO(), "r" not in file.mode
    def write(self, text): self.held.write(text.encode())
    def readline(self): return os.read(self.fd, os.fstat(self.fd).st_size).decode()
    def flush(self):
        if self.writes:
            os.write(self.fd, self.held.getvalue())
            self.held = BytesIO()
sys.stdin, sys.stdout = Fast(sys.stdin), Fast(sys.stdout)
a, b = map(int, sys.stdin.readline().split())
print(a * b)`;
const PRODUCT = "const product = (text) => String(text).trim().split(/\\s+/).reduce((a, b) => a * b);\n";

/** Each reads two numbers, and prints their product. */
const PROGRAMS = {
  python: {
    "a file descriptor": `import os, sys\n${READ}os.write(sys.stdout.fileno(), b"%d\\n" % (a * b))`,
    "a file that is never closed": `${READ}out = open(1, "w")\nprint(a * b, file=out)`,
    "files that are closed": `with open(0) as i, open(1, "w") as o:\n  a, b = map(int, i.read().split())\n  print(a * b, file=o)`,
    devices: `a, b = map(int, open("/dev/stdin").read().split())\nopen("/dev/stdout", "w").write(f"{a * b}\\n")`,
    buffers: `import sys\na, b = map(int, sys.stdin.buffer.read().split())\nsys.stdout.buffer.write(b"%d\\n" % (a * b))`,
    "streams of its own": FAST_IO,
    "a stream that is set up and closed": `import sys\nsys.stdout.reconfigure(line_buffering=True)\n${READ}print(a * b, flush=True)\nsys.stdout.close()`,
    "a stream that is wrapped": `import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n${READ}print(a * b)`,
    atexit: `import atexit, io, os, sys\nsys.stdout = io.StringIO()\natexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))\n${READ}print(a * b)\nsys.exit()`,
    exit: `${READ}print(a * b)\nexit()\nprint(0)`,
    quit: `${READ}print(a * b)\nquit(0)\nprint(0)`,
    "os._exit": `import os\n${READ}print(a * b, flush=True)\ntry: os._exit(0)\nexcept: print(0)`,
    "a prompt": `a, b = map(int, input("Give 2 numbers: ").split())\nprint(a * b)`,
    fileinput: "import fileinput\na, b = map(int, next(fileinput.input()).split())\nprint(a * b)",
    "a thread": `import sys, threading\nsys.setrecursionlimit(1 << 30)\nthreading.stack_size(1 << 27)\ndef main():\n  ${READ}  print(a * b)\nt = threading.Thread(target=main)\nt.start()\nt.join()`,
    "a thread's subclass": `import threading\nclass Main(threading.Thread):\n  def run(self):\n    ${READ}    print(a * b)\nMain().start()`,
    "a larger stack": `import resource\nresource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY,) * 2)\n${READ}print(a * b)`,
    "standard error": `from sys import stdin, stdout, stderr\na, b = map(int, stdin.readline().split())\nprint(0, file=stderr)\nstdout.write(f"{a * b}\\n")`,
  },
  javascript: {
    bytes: `const bytes = require("fs").readFileSync(0); console.log((bytes[0] - 48) * (bytes[2] - 48));`,
    os: `console.log(product(require("fs").readFileSync("/dev/stdin", { encoding: "utf8" }).split(require("os").EOL)[0]));`,
    "chunks of bytes": `const all = []; process.stdin.on("data", (it) => all.push(it)).on("end", () => console.log(product(Buffer.concat(all))));`,
    "chunks of text": `process.stdin.resume(); process.stdin.setEncoding("utf8"); process.stdin.on("data", (it) => console.log(product(it.trim())));`,
    readable: `process.stdin.on("readable", () => { for (let it; (it = process.stdin.read()) !== null; ) console.log(product(it)); });`,
    "a stream that is awaited": `let text = ""; for await (const it of process.stdin) text += it; console.log(product(text));`,
    "readSync and writeSync": `const fs = require("node:fs"), byte = Buffer.alloc(1); let text = "";
      while (fs.readSync(0, byte, 0, 1, null)) text += byte; fs.writeSync(1, product(text) + "\\n");`,
    readFile: `require("fs").readFile(0, "utf8", (_, text) => process.stdout.write(Buffer.from(product(text) + "\\n")));`,
    lines: `const all = []; require("readline").createInterface({ input: process.stdin }).on("line", (it) => all.push(it)).on("close", () => console.log(product(all[0])));`,
    "lines that are awaited": `(async () => { const lines = require("readline").createInterface(process.stdin)[Symbol.asyncIterator]();
      console.log(product((await lines.next()).value)); })();`,
    "a question": `const asker = require("readline").createInterface(process.stdin, process.stdout); asker.question("2 numbers? ", (it) => { console.log(product(it)); asker.close(); });`,
    "readline/promises": `import * as readline from "node:readline/promises"; import { stdin as input } from "node:process";
      console.log(product(await readline.createInterface({ input }).question("2 numbers? ")));`,
    "an import that is awaited": `const { readFileSync } = await import("fs"); if (import.meta.main) console.log(product(readFileSync(0)));`,
    "an exit handler": `let out; process.on("exit", () => console.log(out)); out = product(readline());`,
    "an exit that is caught": `process.on("exit", () => print(product(readline()))); try { process.exit(0); } catch { console.log(0); }`,
    "the order of tasks": `let out = readline(); setTimeout(() => console.log(out), 60_000); setImmediate(() => (out = product(out)));
      clearTimeout(setTimeout(() => (out = 0))); process.nextTick(() => (out += " 1")); const again = setInterval(() => clearInterval(again), 5);`,
    "a console of its own": `const { Console } = require("console"); new Console(process.stdout).log("%d", product(readline())); console.error(0);`,
    "util and global": `global.line = readline(); require("perf_hooks").performance.now(); globalThis.process.stdout.write(require("util").format("%s\\n", product(line)));`,
    "a template that adds to arrays": `Object.defineProperty(Array.prototype, "last", { get() { return this.at(-1); } }); console.log([product(readline())].last);`,
  },
};

for (const [language, programs] of Object.entries(PROGRAMS)) {
  for (const [name, code] of Object.entries(programs)) {
    test(`${language} reads and writes with ${name}`, async ({ run }) => {
      const inputs = ["2 3\n", "4 5\n", "6 7\n"].map((stdin) => ({ stdin }));
      const outcomes = await run(language, language === "python" ? code : PRODUCT + code, inputs);
      expect(outcomes.map((it) => it.failure ?? it.printed)).toEqual(["6\n", "20\n", "42\n"]);
    });
  }
}

const PRINTED = [
  ["python", "print(maxsize == sys.maxsize == 2**63 - 1, pow(2, 10, 7), pow(2, 3), inf)", "True 2 8 inf"],
  [
    "python",
    "print(comb(4, 2), mean([1, 3]), findall('a', 'aa'), dumps(deque([1])[0]), randint(1, 1))",
    "6 2 ['a', 'a'] 1 1",
  ],
  ["python", "def comb(a, b): return 0\nprint(comb(4, 2), len(str(10**9999)))", "0 10000"],
  [
    "javascript",
    "console.log(_.sum([1, 2]), new Queue([4]).front(), MinPriorityQueue.fromArray([6, 5]).dequeue())",
    "3 4 5",
  ],
  ["javascript", "class Queue { front() { return 1; } }\nconst _ = 2;\nconsole.log(new Queue().front(), _)", "1 2"],
  ["javascript", "console.log('%s is %d', 'it', 5, 6n, [[1, 2]], { a: 1 })", "it is 5 6n [ [ 1, 2 ] ] { a: 1 }"],
  [
    "javascript",
    "console.log((1234.5).toLocaleString(), 1234n.toLocaleString(), Intl.NumberFormat().format(1234))",
    "1,234.5 1,234 1,234",
  ],
  [
    "javascript",
    "console.table([[1, 20]])",
    "┌─────────┬───┬────┐\n│ (index) │ 0 │ 1  │\n├─────────┼───┼────┤\n│ 0       │ 1 │ 20 │\n└─────────┴───┴────┘",
  ],
];

for (const [language, code, printed] of PRINTED) {
  test(`${language} runs ${code}`, async ({ run }) => {
    expect((await run(language, code)).map((it) => it.failure ?? it.printed)).toEqual([`${printed}\n`]);
  });
}

const FAILURES = [
  ["python", "\nimport numpy as np", "module", "ModuleNotFoundError: No module named 'numpy'"],
  ["python", "import atexit\natexit.register(lambda: 1 / 0)", "exception", "ZeroDivisionError: division by zero"],
  ["javascript", "\nrequire('mathjs')", "module", "Cannot find module 'mathjs'"],
  ["javascript", "\nimport vm from 'vm'", "module", "Node's module 'vm' is not available here"],
  ...[
    "setTimeout(fail)",
    "process.nextTick(fail)",
    "process.stdin.on('end', fail)",
    "(async () => fail(await 0))()",
    "process.on('exit', fail)",
  ].map((start) => [
    "javascript",
    `${start};\nfunction fail() { throw new RangeError("no"); }`,
    "exception",
    "RangeError: no",
  ]),
];

for (const [language, code, kind, message] of FAILURES) {
  test(`${language} tells the failure of ${code}`, async ({ run }) => {
    const failure = { kind, message, line: 2 };
    expect((await run(language, code, [{}, {}])).map((it) => it.failure)).toEqual([failure, failure]);
  });
}

const STATEFUL = {
  python: `import builtins, math, sys
calls = []
class Solution:
    shared = []
    def __init__(self): self.own = []
    def count(self, seen=[]):
        for owner in (builtins, math, sys): owner.kept = getattr(owner, "kept", 0) + 1
        for items in (calls, seen, self.shared, self.own): items.append(0)
        return [len(calls), len(seen), len(self.shared), kept, math.kept, sys.kept, len(self.own)]
for _ in range(100): pass`,
  javascript: `let calls = 0;
class Solution {
  static shared = 0;
  own = 0;
  count() {
    for (const owner of [globalThis, Math, Array.prototype, _]) owner.kept = (owner.kept ?? 0) + 1;
    return [++calls, ++Solution.shared, kept, Math.kept, [].kept, _.kept, ++this.own];
  }
}
for (let turn = 0; turn < 100; turn++);`,
};

for (const [language, code] of Object.entries(STATEFUL)) {
  test(`${language} keeps state between calls only when it is asked to`, async ({ run }) => {
    const twice = async (keepsState) =>
      (await run(language, code, [{}, {}], { name: "count", keepsState })).map((it) => [it.returned, it.setup >= 100]);
    const fresh = ["[1, 1, 1, 1, 1, 1, 1]", true];
    expect(await twice(true)).toEqual([fresh, ["[2, 2, 2, 2, 2, 2, 1]", false]]);
    expect(await twice(false)).toEqual([fresh, fresh]);
  });
}

test("a program that replaces Python's builtins leaves them whole for the next", async ({ run }) => {
  const code =
    "import builtins, sys\nprint(len('ab'))\nbuiltins.print = builtins.len = builtins.input = sys.stdout = None\n1 / 0";
  const outcome = { printed: "2\n", failure: { kind: "exception", line: 4 } };
  expect(await run("python", code, [{}, {}])).toMatchObject([outcome, outcome]);
});

test("values arrive as they are, and constants are replaced for a function too", async ({ run }) => {
  const input = {
    values: [[[null, -1], [true], []], "a", null],
    squares: [false, false, true],
    constants: [7, [[1, 2]]],
  };
  const batch = { name: "f", constants: ["N", "WALLS"] };
  const python = "N, WALLS = 3, {(0, 0)}\ndef f(*all): return [*all, N, WALLS]";
  expect((await run("python", python, [input], batch))[0].returned).toBe(
    "[[[None, -1], [True], []], 'a', None, 7, {(1, 2)}]",
  );
  const javascript = "const N = 3, WALLS = [[0, 0]]\nconst f = (...all) => [...all, N, WALLS]";
  expect((await run("javascript", javascript, [input], batch))[0].returned).toBe(
    "[[[null, -1], [true], []], a, null, 7, [[1, 2]]]",
  );
});

const LONG = {
  python: "def f():\n  for at in range(50_000): print(at)\n  print(10**2999)\n  return 10**2999",
  javascript:
    "function f() { for (let at = 0; at < 50_000; at++) console.log(at); console.log(String(10n ** 2999n)); return 10n ** 2999n; }",
};

for (const [language, code] of Object.entries(LONG)) {
  test(`${language} keeps a long answer whole, after a flood`, async ({ run }) => {
    const [{ returned, printed, flooded }] = await run(language, code, [{}], { name: "f" });
    const answer = String(10n ** 2999n);
    expect([returned, flooded, printed.length < 20_000]).toEqual([answer, true, true]);
    expect(printed.split("\n").slice(-3)).toEqual(["49999", answer, ""]);
  });
}

const BODY = "(n): return n and 1 + ";
const RECURSIONS = {
  "@cache": `@cache\ndef f${BODY}f(n - 1)`,
  lru_cache: `@lru_cache(maxsize=4096)\ndef f${BODY}f(n - 1)`,
  "a dict": "memo = {0: 0}\ndef f(n):\n  if n not in memo: memo[n] = 1 + f(n - 1)\n  return memo[n]",
  "a method": `class Solution:\n  @cache\n  def f(self, n): return n and 1 + self.f(n - 1)`,
  "a generator in min": `@cache\ndef f${BODY}min((f(n - d) for d in (1, 1)), default=0)`,
  "a generator in sum": `def f(n):\n  @cache\n  def g${BODY}sum(g(n - d) for d in [1])\n  return g(n)`,
  "a decorator that is a class": `class Memo:\n  def __init__(self, f): self.f = f\n  def __call__(self, *n): return self.f(*n)\n@Memo\ndef f${BODY}f(n - 1)`,
  "a generator in any": `@cache\ndef f(n): return n and any(f(n - d) >= 0 for d in [1]) * n`,
};

for (const [name, code] of Object.entries(RECURSIONS)) {
  test(`a recursion through ${name} goes 5,000 levels deep`, async ({ run }) => {
    const [{ failure, returned }] = await run("python", code, [{ values: [5000] }], { name: "f" });
    expect(failure ?? returned).toBe("5000");
  });
}

test("a recursion through map crosses a 200×200 grid, and past the browser's stack is too deep", async ({ run }) => {
  const code = `@cache\ndef f${BODY}min(map(f, [n - 1]))`;
  const outcomes = await run("python", code, [{ values: [420] }, { values: [-1] }], { name: "f" });
  expect(outcomes.map((it) => it.failure?.kind ?? it.returned)).toEqual(["420", "depth"]);
  expect((await run("python", "print(1)"))[0].printed).toBe("1\n");
});

test("Python outlives a recursion that never ends, and tells its line", async ({ run }) => {
  const code = "def f(n):\n  return n and f(n - 1)";
  const inputs = [{ values: [-1] }, { values: [1] }, { values: [-1], steps: 50_000 }];
  expect(await run("python", code, inputs, { name: "f" })).toMatchObject([
    { failure: { kind: "depth", line: 2 } },
    { returned: "0" },
    { failure: { kind: "steps" } },
  ]);
});

test("a recursion in JavaScript goes 2,000 levels deep", async ({ run }) => {
  const code = "const memo = {};\nconst g = (n) => n && (memo[n] ??= 1 + g(n - 1));";
  const outcomes = await run("javascript", code, [{ values: [2000] }, { values: [-1] }], { name: "g" });
  expect(outcomes.map((it) => it.failure?.kind ?? it.returned)).toEqual(["2000", "depth"]);
});

const GUARDED = [
  ["python", "def f(): return g() % MOD\nif __name__ == '__main__':\n  MOD = 7\n  def g(): return 10\n  print(1 / 0)"],
  [
    "python",
    "def f(): return 10 % MOD\ntry:\n  MOD = 7\n  shown = f() / 0\n  print(shown)\nexcept KeyError:\n  print('no')",
  ],
  ["python", "def f(): return 10 % MOD\nif True:\n  MOD = 7\n  print(1 / 0)\nelse:\n  MOD = 2"],
  [
    "javascript",
    "let MOD\nconst n = 10\nconst f = () => n % MOD\nif (require.main === module) {\n  const n = 1\n  MOD = 7\n  console.log(no)\n}",
  ],
  ["javascript", "if (import.meta.main) { const MOD = 7; function f() { return 10 % MOD; } console.log(no); }"],
  [
    "javascript",
    "function f() { return 10 % MOD; }\ntry { var MOD = 7; console.log(no); } finally { console.log(0); }",
  ],
];

for (const [language, code] of GUARDED) {
  test(`a setting is kept, and its demo left out, in ${code}`, async ({ run }) => {
    const [{ failure, returned, printed }] = await run(language, code, [{}], { name: "f" });
    expect([failure ?? returned, printed]).toEqual(["3", ""]);
  });
}

/** Each statement, and whether it reads standard input. */
const READERS = {
  python: [
    ["import sys", false],
    ["def main(): return number()", true],
    ["read = sys.stdin.readline", true],
    ["def number(): return int(read())", true],
    ["rows = [number()]", true],
    ["def f(input): return rows.count(input) + open(1).fileno() + g()", false],
    ["def g(): return 0", false],
    ["text = open(0).read()", true],
  ],
  javascript: [
    ["const readline = require('readline');", false],
    ["function main() { return number(); }", true],
    ["const asker = readline.createInterface(process.stdin);", true],
    ["const number = () => asker.question('');", true],
    ["const rows = [await number()];", true],
    ["function f(input) { return rows.includes(input) + g(); }", false],
    ["function g() { return 0; }", false],
  ],
};

for (const [language, lines] of Object.entries(READERS)) {
  test(`the outline of ${language} tells what reads input, and what a function mentions`, async ({ outline }) => {
    const { statements, functions, readsInput } = await outline(language, lines.map(([line]) => line).join("\n"));
    expect([readsInput, ...statements.map((it) => it.readsInput)]).toEqual([true, ...lines.map(([, reads]) => reads)]);
    const method = language === "python" ? "count" : "includes";
    expect(functions.find((it) => it.name === "f").mentions).toEqual(
      expect.arrayContaining(["rows", method, "input", "g"]),
    );
  });
}
