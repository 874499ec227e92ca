// The element in real React and Vue, and its settings as properties.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "esbuild";
import { boardIn, expect, listen, test } from "./host.js";

async function bundled(file) {
  const define = {
    __VUE_OPTIONS_API__: "false",
    __VUE_PROD_DEVTOOLS__: "false",
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "false",
  };
  const entryPoints = [path.join(import.meta.dirname, "frameworks", file)];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, jsx: "automatic", define });
  return outputFiles[0].text;
}

for (const file of ["react.jsx", "vue.js"]) {
  test.describe(file, () => {
    const render = (page, props) => page.evaluate((props) => render(props), props);
    let heard;
    test.beforeEach(async ({ page, host }) => {
      heard = await listen(page);
      await host("<main></main>");
      await page.addScriptTag({ content: await bundled(file) });
    });

    test("arrays and false arrive whole, in any order", async ({ page }) => {
      const board = boardIn(page);
      for (const [props, answer, settings] of [
        [{ target: [9, 1], step: 3, size: [10, 2] }, "10", { step: 3 }],
        [
          {
            board: [
              [0, 0, 0],
              [0, 1, 0],
              [0, 0, 0],
            ],
          },
          "2",
          { size: [3, 3], walls: [[1, 1]] },
        ],
        [{ size: [2, 100] }, "100", { size: [2, 100], walls: [] }],
        [{ size: [6, 7], remember: false }, "462", { remember: false }],
        [{ size: 2, diagonal: true }, "3", { diagonal: true }],
        [{}, "3432", { size: [8, 8], diagonal: false }],
      ]) {
        await render(page, { problem: "grid", ...props });
        await expect(board.answer).toHaveText(answer);
        expect(await board.settings()).toMatchObject(settings);
      }
      expect((await heard()).filter(({ name }) => name === "error")).toEqual([]);
    });

    test("a render with the same array keeps the user's edits", async ({ page }) => {
      const [board, props] = [boardIn(page), { problem: "grid", size: [3, 3], walls: [[1, 1]] }];
      await render(page, props);
      await board.press("Clear the walls");
      await render(page, { ...props, theme: "dark" });
      expect(await board.settings()).toMatchObject({ walls: [], theme: "dark" });
    });

    test("removing link and moves takes effect", async ({ page }) => {
      await render(page, { moves: 6, link: "problem=grid&size=6x7" });
      await expect(boardIn(page).answer).toHaveText("462");
      await render(page, { moves: 6 });
      await expect(boardIn(page).answer).toHaveText("108");
      await render(page, {});
      expect(await boardIn(page).settings()).toMatchObject({ problem: "knight", moves: 3 });
    });
  });
}

/** Bundles a script that has the `Board` of the docs' recipe as an `element`, whose changes go to `saved`. */
async function withRecipe(script, options) {
  const docs = await readFile(path.join(import.meta.dirname, "../../../docs/embedding.md"), "utf8");
  const recipe = docs.match(/```jsx\n(.*?)```/s)[1].replace('import "knightly";', "");
  const element = "<Board board={[[0, 0, 0], [0, 1, 0], [0, 0, 0]]} onChange={(it) => { window.saved = it; }} />";
  const contents = `${recipe}\nconst element = ${element};\n${script}`;
  const stdin = { contents, loader: "jsx", resolveDir: import.meta.dirname };
  return (await build({ stdin, bundle: true, write: false, jsx: "automatic", ...options })).outputFiles[0].text;
}

test("the docs' React recipe works after hydration", async ({ page, host }) => {
  const server = 'import { renderToString } from "react-dom/server"; export const html = renderToString(element);';
  const module = {};
  new Function("module", "require", await withRecipe(server, { platform: "node" }))(
    module,
    createRequire(import.meta.url),
  );
  await host(`<main>${module.exports.html}</main>`);
  const board = boardIn(page);
  const served = await board.element.elementHandle();
  const client = `import { hydrateRoot } from "react-dom/client";
    function App() {
      useEffect(() => { window.hydrated = true; });
      return element;
    }
    hydrateRoot(document.querySelector("main"), <App />);`;
  await page.addScriptTag({ content: await withRecipe(client) });
  await page.waitForFunction(() => window.hydrated);
  expect(await served.evaluate((element) => element.isConnected)).toBe(true);
  await expect(board.answer).toHaveText("2");
  await board.press("Clear the walls");
  await expect.poll(() => page.evaluate(() => window.saved)).toMatchObject({ size: [3, 3], walls: [] });
});

test("properties that were set before the script loaded are taken up", async ({ page, site, script }) => {
  const early = 'Object.assign(document.querySelector("knightly-board"), { size: [2, 100], problem: "grid" })';
  await page.goto(site.page(`${script}<knightly-board></knightly-board><script>${early}</script>`));
  const board = boardIn(page);
  await expect(board.answer).toHaveText("100");
  await board.fill({ Rows: 1 });
  expect(await board.element.evaluate((board) => [board.size, board.problem])).toEqual([[1, 100], "grid"]);
});
