// The tarball, installed offline in a project outside the checkout.

import { execFile } from "node:child_process";
import { cp, mkdtemp, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify, stripVTControlCharacters } from "node:util";
import { build, createServer } from "vite";
import { checkIn } from "../code/checking.js";
import { ROOT } from "../support/server.js";
import { test as base, boardIn, clickTheCorner, expect, GRID, LONG_JOB } from "./host.js";
import { saveFile } from "./sharing.js";

async function run(cwd, command, ...options) {
  const failed = (error) => Promise.reject(new Error(`${error.message}${error.stdout}`));
  return (await promisify(execFile)(command, options, { cwd }).catch(failed)).stdout;
}

const test = base.extend({
  project: [
    async ({ browserName: _ }, use) => {
      const project = await mkdtemp(path.join(tmpdir(), "knightly-project-"));
      await cp(path.join(import.meta.dirname, "consumer"), project, { recursive: true });
      await writeFile(path.join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
      // Without scripts, as dist/ is built already and other tests are reading it.
      const tarball = await run(ROOT, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", project);
      await run(project, "npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball.trim()}`);
      await use(project);
      await rm(project, { recursive: true });
    },
    { scope: "worker" },
  ],
});

test.describe.configure({ mode: "default" });

async function expectWorker(page) {
  await page.evaluate((job) => Knightly.solve(job), LONG_JOB);
  expect(await page.evaluate(() => Knightly.memory().worker)).toBeGreaterThan(0);
}

async function expectPython(page) {
  const code = "def paths(rows, cols):\n    return math.comb(rows + cols - 2, rows - 1)";
  expect((await checkIn(page, { problem: "grid", language: "python", code })).verdict).toBe("passed");
  const stepped = { language: "python", code: "dp = [1, 1, 0]\ndp[2] = dp[0] + dp[1]" };
  const { tables } = await page.evaluate((settings) => Knightly.trace(settings), stepped);
  expect(tables).toMatchObject([{ name: "dp", writes: [{ at: [2], value: "2" }] }]);
  expect(await page.evaluate(async () => (await Knightly.solve({ problem: "recurrence" })).value)).toBe(3n);
}

async function expectConsumerToRun(page) {
  await expect(page.locator("output")).toHaveText("6 21 462 1 2 3 true end 42 true");
  await clickTheCorner(boardIn(page));
  await expect(page).toHaveTitle("5,6");
  await expectWorker(page);
}

test("it holds the build and no Rust, and brings no other package", async ({ project }) => {
  const packages = await readdir(path.join(project, "node_modules"));
  expect(packages.filter((name) => !name.startsWith("."))).toEqual(["knightly"]);
  const files = await readdir(path.join(project, "node_modules/knightly"));
  expect(files.filter((name) => name !== "README.md").sort()).toEqual(["LICENSE", "dist", "package.json"]);
});

test("through a script tag", async ({ page, project }) => {
  const file = path.join(project, "tag.html");
  await writeFile(file, `<!doctype html><script src="node_modules/knightly/dist/knightly.js" defer></script>${GRID}`);
  await page.goto(pathToFileURL(file).href);
  await clickTheCorner(boardIn(page));
  await expectPython(page);
});

test("through import, in Vite's development server", async ({ page, project }) => {
  const server = await createServer({ root: project, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  try {
    await server.listen();
    await page.goto(server.resolvedUrls.local[0]);
    await expectConsumerToRun(page);
    await expectPython(page);
    await page.goto("about:blank");
  } finally {
    await server.close();
  }
});

// For es2020, Vite rewrites private fields as calls to helpers of its own.
for (const target of [undefined, "es2020"]) {
  test(`through import, in Vite's build for ${target ?? "its default target"}`, async ({
    page,
    project,
    folder,
    elsewhere,
  }) => {
    await build({ root: project, base: "./", logLevel: "error", build: { target, outDir: folder } });
    await page.goto(elsewhere.home);
    await expectConsumerToRun(page);
    if (!target) await expectPython(page);

    const board = boardIn(page);
    await board.press("Share");
    await page.goto(await saveFile(board, path.join(folder, "saved.html")));
    await expect(board.answer).toHaveText("462");
    await expectWorker(page);
  });
}

test("importing it on a server does not throw, and it counts there", async ({ project }) => {
  const program = `
    import Default, { Knightly } from "knightly";
    await Knightly.ready;
    const { count } = await Knightly.solve(${JSON.stringify(LONG_JOB)});
    console.log(Default === Knightly, Knightly.gridTraveler(6, 7), count > 0n);`;
  const printed = await run(project, process.execPath, "--input-type=module", "--eval", program);
  expect(stripVTControlCharacters(printed)).toBe("true 462n true\n");
});

for (const module of ["nodenext", "preserve"]) {
  test(`its types fit a project's use, with module ${module}`, async ({ project }) => {
    const tsc = path.join(ROOT, "node_modules/.bin/tsc");
    await run(project, tsc, "--noEmit", "--strict", "--target", "es2022", "--module", module, "main.ts");
  });
}

test("its JSX types fit React and Vue", async ({ project }) => {
  // Above the project's own packages, where imports find them too.
  const parent = `${project}-jsx`;
  await cp(project, path.join(parent, "app"), { recursive: true });
  await symlink(path.join(ROOT, "node_modules"), path.join(parent, "node_modules"));
  const options = [
    "--noEmit",
    "--strict",
    "--target",
    "es2022",
    "--module",
    "preserve",
    "--jsx",
    "react-jsx",
    "jsx.tsx",
  ];
  await run(path.join(parent, "app"), path.join(ROOT, "node_modules/.bin/tsc"), ...options).finally(() =>
    rm(parent, { recursive: true }),
  );
});
