import { cp, writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, ROOT } from "../support/server.js";
import { boardIn, clickTheCorner, expect, GRID, GRID_LINK, nextFrames, policy, test } from "./host.js";

/** Canvas pixels less the device pixels that the canvas covers, in whichever direction is worse. Each edge may
 * round by half. */
const blur = (board) =>
  board.canvas.evaluate((canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    const errors = [canvas.width - width * devicePixelRatio, canvas.height - height * devicePixelRatio];
    return Math.max(...errors.map(Math.abs));
  });

test("from disk", async ({ page, folder }) => {
  await cp(DIST, folder, { recursive: true });
  await writeFile(path.join(folder, "own.html"), `<!doctype html><script src="knightly.js" defer></script>${GRID}`);
  for (const name of ["own.html", `index.html#${GRID_LINK}`, `embed.html#${GRID_LINK}`]) {
    await page.goto(`${pathToFileURL(folder)}/${name}`);
    await clickTheCorner(boardIn(page));
  }
});

test("under a sub-path", async ({ page, site }) => {
  for (const name of ["", "embed.html"]) {
    await page.goto(`${site.origin}/course/knightly/${name}#${GRID_LINK}`);
    await clickTheCorner(boardIn(page));
  }
});

test("from another origin without CORS", async ({ page, elsewhere, script }) => {
  await page.goto(elsewhere.page(script + GRID));
  await clickTheCorner(boardIn(page));
});

test('in sandbox="allow-scripts"', async ({ page, site, elsewhere }) => {
  const source = `${site.home}embed.html#${GRID_LINK}`;
  await page.goto(elsewhere.page(`<iframe sandbox="allow-scripts" src="${source}" width="900" height="680"></iframe>`));
  await clickTheCorner(boardIn(page.frameLocator("iframe")));
});

test("in a srcdoc frame, with the script inline, as a notebook has it", async ({ page, site }) => {
  const text = await (await fetch(`${site.home}knightly.js`)).text();
  await page.goto(site.page('<iframe sandbox="allow-scripts" width="900" height="680"></iframe>'));
  const html = `<!doctype html>${GRID}<script>${text}</script>`;
  await page.locator("iframe").evaluate((frame, html) => frame.setAttribute("srcdoc", html), html);
  await clickTheCorner(boardIn(page.frameLocator("iframe")));
});

test("under default-src 'none'", async ({ host, site }) => {
  const board = await host(GRID, policy(`default-src 'none'; script-src ${site.home}knightly.js 'wasm-unsafe-eval'`));
  await clickTheCorner(board);
  await expect(board.element).toHaveCSS("display", "flex");
});

test("under Trusted Types", async ({ host }) => {
  await clickTheCorner(await host(GRID, policy("require-trusted-types-for 'script'; trusted-types 'none'")));
});

for (const style of ["transform: scale(.6)", "zoom: .6"]) {
  test(`inside ${style}`, async ({ host }) => {
    const board = await host(`<div style="${style}">${GRID}</div>`);
    await clickTheCorner(board);
    expect(await blur(board)).toBeLessThanOrEqual(1);
  });
}

test("after the page shifts under it", async ({ host, page }) => {
  const board = await host(`<div id="banner"></div><div id="column" style="width: 900px">${GRID}</div>`);
  await page.mouse.move(...(await board.point([0, 0])));
  await page.evaluate(() => {
    document.getElementById("banner").style.height = "1500px";
    document.getElementById("column").style.marginLeft = "170px";
  });
  await clickTheCorner(board);
});

test("mounted hidden and then shown", async ({ host, page }) => {
  const board = await host(`<div id="tab" hidden>${GRID}</div>`);
  await expect(board.answer).toHaveText("6");
  await page.locator("#tab").evaluate((tab) => tab.removeAttribute("hidden"));
  // Before anything asks the board where a square is, which would make it measure itself.
  await expect.poll(() => blur(board)).toBeLessThanOrEqual(1);
  await clickTheCorner(board);
});

test("moved to another parent, with its edits and their history", async ({ host, page }) => {
  const board = await host(`${GRID}<aside style="width: 500px; margin-left: 300px"></aside>`);
  await clickTheCorner(board);
  await board.element.evaluate((board) => document.querySelector("aside").append(board));
  await nextFrames(page);
  await board.press("Undo");
  await clickTheCorner(board);
});

test("moved to another document", async ({ host, page }) => {
  const board = await host(`${GRID}<iframe width="900" height="680"></iframe>`);
  await board.element.evaluate((board) => {
    document.implementation.createHTMLDocument().body.append(board);
    document.querySelector("iframe").contentDocument.body.append(board);
  });
  await clickTheCorner(boardIn(page.frameLocator("iframe")));
});

test("under hostile host CSS", async ({ host, page }) => {
  const board = await host(`<div style="width: 900px">${GRID}</div>`);
  await expect(board.answer).toHaveText("6");
  await nextFrames(page);
  const looks = () =>
    board.element.evaluate((board) =>
      [...board.shadowRoot.querySelectorAll("*")].map((element) => {
        const style = getComputedStyle(element);
        // Custom properties always inherit; any harm that they do shows in the others.
        const names = [...style].filter((name) => !name.startsWith("--"));
        return names.map((name) => style.getPropertyValue(name)).join();
      }),
    );
  const before = await looks();
  await page.addStyleTag({
    content: `
      html { font-size: 62.5% }
      * { box-sizing: content-box !important; color: red !important; font: italic 40px/3 serif !important;
          letter-spacing: 5px; text-transform: uppercase; text-align: right; text-indent: 3em; white-space: pre;
          text-shadow: 2px 2px blue; word-spacing: 1em; --text: red; --line: red; --count: red; --gutter: 9em }
      knightly-board { direction: rtl }
      button, canvas, input, p, span, svg, .board, .shell { display: none !important }`,
  });
  await nextFrames(page);
  expect(await looks()).toEqual(before);
  await clickTheCorner(board);
});

test("with the script included twice", async ({ host, page, site }) => {
  const keep = '<script type="module">window.first = Knightly</script>';
  await clickTheCorner(await host(`${keep}<script src="${site.home}knightly.js?again" defer></script>${GRID}`));
  expect(await page.evaluate(() => first === Knightly)).toBe(true);
});

test("with the script loaded as a module", async ({ page, site }) => {
  await page.goto(site.page(`<script type="module" src="${site.home}knightly.js"></script>${GRID}`));
  const board = boardIn(page);
  await clickTheCorner(board);
  await board.press("Share");
  await expect(board.field("link")).toHaveValue(`${site.home}index.html#problem=grid&size=6x7`);
});

test('beside an element with id="Knightly"', async ({ host, page }) => {
  await clickTheCorner(await host(`<form id="Knightly"><button name="solve">Solve</button></form>${GRID}`));
  expect(await page.evaluate(() => Knightly.gridTraveler(6, 7))).toBe(462n);
});

test("in reveal.js, where arrow keys on a focused board do not change the slide", async ({
  page,
  folder,
  elsewhere,
  script,
}) => {
  await cp(path.join(ROOT, "node_modules/reveal.js/dist"), folder, { recursive: true });
  const slides = `
    <link rel="stylesheet" href="/files/reveal.css">${script}
    <div class="reveal"><div class="slides">
      <section>Before</section><section>${GRID}</section><section>After</section>
    </div></div>
    <script src="/files/reveal.js"></script>
    <script type="module">Knightly.ready.finally(() => Reveal.initialize({ transition: "none" }))</script>`;
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await page.goto(elsewhere.page(slides));
  await page.waitForFunction(() => Reveal.isReady());
  expect(await page.evaluate(() => Reveal.getScale())).not.toBe(1);
  await page.keyboard.press("ArrowRight");
  const board = boardIn(page);
  await clickTheCorner(board);

  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect(board.answer).toHaveText("126");
  await board.field("Rows").press("ArrowLeft");
  expect(await slide()).toBe(1);

  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("ArrowRight");
  expect(await slide()).toBe(2);
});

test("with wasm forbidden, each element says so in place", async ({ host, page }) => {
  const board = await host(GRID + GRID, policy("script-src 'self'"));
  await expect(page.getByRole("alert")).toHaveText([/'wasm-unsafe-eval'/, /'wasm-unsafe-eval'/]);
  await expect(board.alert).toBeVisible();
  await expect(board.element.evaluate((board) => board.result)).rejects.toThrow("needs WebAssembly");
  await expect(page.evaluate(() => Knightly.ready)).rejects.toThrow("needs WebAssembly");
});
