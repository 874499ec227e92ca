// Paper, tight layouts, frames, old browsers and phones.

import path from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../support/server.js";
import { boardIn, expect, GRID, GRID_LINK, policy, test } from "./host.js";
import { saveFile } from "./sharing.js";

const beginPrinting = async (page) => {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
};

test("on paper a dark board is light and whole, and has no buttons", async ({ open, page }) => {
  const board = await open(`${GRID_LINK}&theme=dark&step=3`);
  const onScreen = await board.pixel([5, 5]);
  await beginPrinting(page);
  expect(await board.pixel([5, 5])).toEqual([255, 255, 255]);
  // The one that is left is words of the question, and is printed as they are.
  await expect(board.element.getByRole("button")).toHaveText(["right or down"]);
  await expect(board.button("right or down")).toHaveCSS("border-top-width", "0px");
  await expect(board.formula).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(board.element.locator('[part="app"]')).toHaveCSS("break-inside", "avoid");
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  expect(await board.pixel([5, 5])).toEqual(onScreen);
});

test("the lesson prints every stop of its tour", async ({ page }) => {
  await page.goto(pathToFileURL(path.join(DIST, "lesson/index.html")).href);
  await page.evaluate(() => Knightly.ready);
  await beginPrinting(page);
  const stops = page.locator("#tour-stops knightly-board");
  expect(await stops.evaluateAll((all) => all.map((board) => board.step))).toEqual([1, 4, 6, 7, 12]);
  await expect(stops.last().locator("canvas")).toBeVisible();
});

async function printWorksheet(page, board) {
  await board.press("Export");
  const [sheet] = await Promise.all([page.context().waitForEvent("page"), board.press("Open to print")]);
  await expect(sheet.locator("section").first()).toHaveCSS("break-inside", "avoid");
  await expect(board.element.locator(".toast")).toHaveCount(0);
}

test("the worksheet keeps its styles under a strict policy", async ({ host, page, expectedErrors }) => {
  expectedErrors.push(/inline style|data:,/);
  await printWorksheet(
    page,
    await host(GRID, policy("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:")),
  );
});

for (const [place, body] of Object.entries({
  "a table cell": `<table><tr><td>${GRID}</table>`,
  "a float": `<div style="float: left">${GRID}</div>`,
  "an inline block": `<span style="display: inline-block">${GRID}</span>`,
  "a centred flex column": `<div style="display: flex; flex-direction: column; align-items: center"><div>${GRID}</div></div>`,
})) {
  test(`it has a width in ${place}, and shrinks there`, async ({ host, page }) => {
    const board = await host(body);
    expect((await board.element.boundingBox()).width).toBe(720);
    await page.setViewportSize({ width: 360, height: 640 });
    expect((await board.element.boundingBox()).width).toBeGreaterThan(330);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test.describe("in another site's frame", () => {
  async function framed({ page, site, elsewhere }, more, hash = GRID_LINK) {
    const source = `${site.home.replace("127.0.0.1", "localhost")}embed.html#${hash}`;
    await page.goto(elsewhere.page(`<iframe src="${source}" width="600" height="1600" ${more}></iframe>`));
    const board = boardIn(page.frameLocator("iframe"));
    await expect(board.canvas).toBeVisible();
    return board;
  }

  test("the worksheet opens", async ({ page, site, elsewhere }) => {
    await printWorksheet(page, await framed({ page, site, elsewhere }, ""));
  });

  test("a dropped download can be had another way", async ({ page, site, elsewhere, expectedErrors }) => {
    expectedErrors.push(/sandbox/i);
    const board = await framed({ page, site, elsewhere }, 'sandbox="allow-scripts allow-same-origin"');
    await board.press("Export", "CSV", "Show it here");
    await expect(board.field("Select and copy")).toHaveValue(/^row,0,1/);
    await board.press("Close", "Export", "PNG", "Show it here");
    await expect(board.dialog.locator("canvas")).toBeVisible();
    await board.press("Close", "Export", "Open to print");
    await expect(board.dialog).toContainText("may not open a window");
  });

  test("a refused copy says why, and selects the text", async ({ page, site, elsewhere, expectedErrors }) => {
    expectedErrors.push(/permissions policy/i);
    const board = await framed({ page, site, elsewhere }, "");
    await board.press("Python", "Copy the code");
    await expect(board.dialog).toContainText("may not use the clipboard");
    await expect(board.field("Select and copy")).toBeInViewport();
    expect(
      await board.field("Select and copy").evaluate((box) => box.selectionEnd - box.selectionStart - box.textLength),
    ).toBe(0);
  });

  test("Copied shows beside the button, however far down", async ({ page, site, elsewhere }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.setViewportSize({ width: 800, height: 400 });
    const board = await framed({ page, site, elsewhere }, 'allow="clipboard-write"');
    await board.press("Python", "Copy the code");
    await expect(board.element.locator(".toast")).toBeInViewport({ ratio: 1 });
  });

  test("a dark board darkens the whole frame", async ({ page, site, elsewhere }) => {
    await framed({ page, site, elsewhere }, "", `${GRID_LINK}&theme=dark`);
    await expect(page.frameLocator("iframe").locator("html")).toHaveCSS("background-color", "rgb(21, 24, 26)");
  });
});

for (const [hash, readers] of [
  ["problem=grid&size=2x9", "Only look"],
  ["problem=grid&size=9x4", "Only look"],
  ["problem=grid&size=3x4", "Step"],
  ["moves=3&method=memo", "Edit"],
  ["problem=grid&mode=practice&seed=1", "Step"],
]) {
  test(`the iframe is as tall as ${hash} where readers can ${readers}`, async ({ open, page, elsewhere }) => {
    const board = await open(hash);
    await board.press("Share");
    await board.dialog.getByRole("button", { name: readers, exact: true }).click();
    await page.goto(elsewhere.page(await board.iframeSnippet()));
    const inFrame = boardIn(page.frameLocator("iframe"));
    await expect(inFrame.canvas).toBeVisible();
    const spare = await inFrame.element.evaluate((board) => 1 - board.offsetHeight / innerHeight);
    expect(spare).toBeGreaterThanOrEqual(0);
    expect(spare).toBeLessThan(0.25);
  });
}

test("an old browser is told so", async ({ host, page }) => {
  await page.addInitScript(() => delete CanvasRenderingContext2D.prototype.roundRect);
  await expect((await host(GRID)).alert).toContainText("too old");
});

test("a page whose script cannot run says what it needs", async ({ page, site }) => {
  await page.route("**/knightly.js", (route) => route.fulfill({ body: "" }));
  for (const name of ["index", "embed"]) {
    await page.goto(`${site.home}${name}.html`);
    await expect(page.getByText("a browser from 2023")).toBeVisible();
  }
});

test("? does nothing unless the board has the focus", async ({ open }) => {
  const board = await open();
  await board.keys("?");
  await board.button("More").press("?");
  await expect(board.dialog).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a number field has a keypad and selects its value, and no field is small", async ({ open, page }) => {
    const board = await open("moves=12");
    await expect(board.field("Moves")).toHaveAttribute("inputmode", "numeric");
    await board.field("Moves").tap();
    await page.keyboard.type("5");
    await expect(board.field("Moves")).toHaveValue("5");
    await board.press("More", "Share");
    const sizes = await board.element
      .locator("input, textarea, select")
      .evaluateAll((all) => all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });
});

test("the address follows the zoom and the inspected square", async ({ open, page }) => {
  const board = await open("problem=grid&size=30");
  await board.press("Inspect");
  await board.click([2, 3]);
  await board.press("Zoom in");
  await expect(page).toHaveURL(/inspect=2,3&zoom=200&centre=/);
  await page.reload();
  await expect(board.formula).toContainText("10");
});

test("the offline file takes a pasted board, keeps it, and writes no link to nowhere", async ({
  open,
  page,
  folder,
}) => {
  const board = await open(GRID_LINK);
  await board.press("Share");
  await page.goto(await saveFile(board, path.join(folder, "local.html")));
  await expect(board.answer).toHaveText("6");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "...\n.#.\n...");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await board.press("Use this board");
  await page.reload();
  await expect(board.answer).toHaveText("2");

  await board.press("Share");
  await expect(board.button("Copy the link")).toBeDisabled();
  await board.fill({ "Public address": "example.edu/dp" });
  await page.goto(await saveFile(board, path.join(folder, "public.html")));
  await board.press("Share");
  await expect(board.field("link")).toHaveValue(/^https:\/\/example.edu\/dp\/index.html#problem=grid&size=3x3/);
});
