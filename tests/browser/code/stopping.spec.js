// Work is counted in steps, the clock is only a backstop, and the frame comes and goes cleanly.

import { expect, runnerPage, test } from "./running.js";

const LOOPS = {
  python: "for _ in range(1000): pass\ndef f(n):\n  for _ in range(n): pass",
  javascript: "for (let at = 0; at < 1000; at++);\nfunction f(n) {\n  for (let at = 0; at < n; at++); }",
};

for (const [language, code] of Object.entries(LOOPS)) {
  test(`${language} takes a step for each turn, and is held to each budget`, async ({ run }) => {
    const inputs = [1e6, 1e6, 1e6, 9e5, 1e6].map((steps) => ({ values: [950_000], steps }));
    const outcomes = await run(language, code, inputs, { name: "f" });
    expect(outcomes.map((it) => it.failure)).toEqual([undefined, undefined, undefined, { kind: "steps", line: 3 }]);
    for (const { steps, setup } of outcomes.slice(0, 3)) {
      expect(steps).toBeCloseTo(950_000, -2);
      expect(setup).toBeCloseTo(1000, -2);
    }
    const early = await run(language, code, inputs, { name: "f", setup: 500 });
    expect(early).toMatchObject([{ failure: { kind: "steps", line: 1 }, steps: 0 }]);
  });
}

const STUBBORN = [
  ["python", "while True:\n  try:\n    while True: pass\n  except BaseException: print('on')"],
  ["python", "def f():\n  try:\n    while True: pass\n  finally: return 1\nprint(f())"],
  ["python", "from contextlib import suppress\nwith suppress(BaseException):\n  while True: pass\nprint('on')"],
  ["javascript", "for (;;)\n  try {\n    for (;;);\n  } catch { console.log('on'); }"],
  ["javascript", "const f = async () => {\n  await 0;\n  for (;;);\n};\nf().catch(() => console.log('on'));"],
];

for (const [language, code] of STUBBORN) {
  test(`nothing carries on once the steps are used up in ${code}`, async ({ run }) => {
    expect(await run(language, code, [{}, {}])).toMatchObject([{ failure: { kind: "steps", line: 3 }, printed: "" }]);
  });
}

const RUNAWAYS = [
  ["python", "clock", "def f(): return sum(range(10**12))"],
  ["python", "clock", "def f():\n  items = [0] * 10**7\n  while True: items = items[:]"],
  ["python", "steps", "def f():\n  while True: print('x' * 1000)"],
  ["python", "memory", "def f(): return [[0] * 10**7 for _ in range(10**4)]"],
  ["python", "crash", "def f(): __import__('os').abort()"],
  ["javascript", "clock", "const f = () => /(a+)+b/.test('a'.repeat(60));"],
  ["javascript", "clock", "const f = () => new Promise(() => {});"],
  ["javascript", "steps", "function f() { for (;;) console.log('x'.repeat(1000)); }"],
  ["javascript", "memory", "function f() { throw new RangeError('Too many properties to enumerate'); }"],
  ["javascript", "memory", "const f = () => Array(4e9).fill(0);"],
  ["javascript", "memory", "function f() { for (const all = []; ; ) all.push(Array(1e5).fill(1)); }"],
  ["javascript", "memory", "function f() { for (const queue = []; ; ) queue.push([0, queue.length]); }"],
];

for (const [language, kind, code] of RUNAWAYS) {
  test(`"${kind}" ends the batch of ${code}, and the next one works`, async ({ run }) => {
    const outcomes = await run(language, code, [{ steps: 2e8 }, {}], { name: "f" });
    expect(outcomes.map((it) => it.failure?.kind)).toEqual([kind]);
    expect((await run(language, "print(1)"))[0].printed).toBe("1\n");
  });
}

// A worker cannot be throttled from outside, so the code slows itself: 8 s for 1,600,000 turns.
const SLOWED = {
  python: `import time
begun = time.time()
for at in range(1600):
  for _ in range(1000): pass
  time.sleep(max(0, begun + at / 200 - time.time()))
print(1)`,
  javascript: `const begun = Date.now(), wait = eval("(until) => { while (Date.now() < until); }");
for (let at = 0; at < 1600; at++) { for (let turn = 0; turn < 1000; turn++); wait(begun + 5 * at); }
print(1);`,
};

for (const [language, code] of Object.entries(SLOWED)) {
  test(`${language} that keeps taking steps on a slow machine is not stopped by the clock`, async ({ run }) => {
    expect((await run(language, code)).map((it) => it.failure ?? it.printed)).toEqual(["1\n"]);
  });
}

const NAVIGATIONS = {
  "replaces the head and the body": () => {
    for (const part of [document.head, document.body]) part.replaceChildren();
  },
  "removes the frame": () => document.querySelector("iframe").remove(),
  "moves the frame": () => document.body.append(document.querySelector("iframe")),
};

for (const [name, navigate] of Object.entries(NAVIGATIONS)) {
  test(`code runs on while its page ${name}, and afterwards`, async ({ runner }) => {
    const printed = await runner.evaluate(async (source) => {
      const navigate = new Function(`return ${source}`)();
      const sum = () => run("python", "print(sum(at for at in range(10**6)))", [{}, {}], {});
      interpreters.javascript.close();
      await sum();
      while (document.querySelectorAll("iframe").length > 1) await new Promise(requestAnimationFrame);
      const { python } = interpreters;
      python.run = (...order) => {
        delete python.run;
        setTimeout(navigate);
        return python.run(...order);
      };
      const during = await sum();
      navigate();
      return [...during, ...(await sum())].map((it) => it.failure ?? it.printed);
    }, String(navigate));
    expect(printed).toEqual(Array(4).fill("499999500000\n"));
  });
}

test("closing ends a stuck worker before its frame goes", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      terminate.call(this);
      parent.postMessage("terminated", "*");
    };
  });
  await page.goto(await runnerPage(site));
  await page.evaluate(() => {
    window.told = [];
    addEventListener("message", ({ data }) => told.push(data));
    return outline("javascript", "");
  });
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(async () => {
    const stuck = run("javascript", "/(a+)+b/.test('a'.repeat(60))", [{}], {});
    await new Promise((later) => setTimeout(later, 500));
    interpreters.javascript.close();
    await stuck;
  });
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => told)).toContain("terminated");
  await expect.poll(() => page.workers()).toEqual([]);
});

test("steps that are each slow do not keep a check running for minutes", async ({ run }) => {
  const code = SLOWED.javascript.replace("at < 1600", "true");
  expect(await run("javascript", code, [{ steps: 1e9 }])).toMatchObject([{ failure: { kind: "clock" } }]);
});
