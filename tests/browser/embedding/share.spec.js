import { readFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expectCode } from "../code/editor.js";
import { DIST } from "../support/server.js";
import { boardIn, clickTheCorner, expect, GRID, GRID_LINK, LONG_JOB, test } from "./host.js";
import { copy, saveFile } from "./sharing.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Opens the dialog on a GRID at step 9, and gives the board with the settings that a copy must have. */
async function share(open) {
  const board = await open(`${GRID_LINK}&step=9&labels=chess`);
  await board.press("Share");
  return [board, await board.settings()];
}

async function expectCopy(board, settings) {
  await expect(board.answer).toHaveText("6");
  expect(await board.settings()).toEqual(settings);
  await clickTheCorner(board);
}

test("the link opens the same board", async ({ open, page }) => {
  const [board, settings] = await share(open);
  const link = await copy(board, "link");
  await page.goto("about:blank");
  await page.goto(link);
  await expectCopy(board, settings);
});

test("the script and element work in another site's page", async ({ open, page, elsewhere }) => {
  const [board, settings] = await share(open);
  await page.goto(elsewhere.page(await copy(board, "script and element")));
  await expectCopy(board, { ...settings, hide: "header" });
  await expect(board.element.locator('[part="header"]')).toHaveCount(0);
});

test("the iframe works in another site's page", async ({ open, page, elsewhere }) => {
  const [board, settings] = await share(open);
  await page.goto(elsewhere.page(await copy(board, "iframe")));
  await expect(page.locator("iframe")).toHaveAttribute("title", /^Knightly\. .*6 × 7 squares/);
  await expectCopy(boardIn(page.frameLocator("iframe")), { ...settings, hide: "header" });
});

test("the file works offline, with its worker, and saves itself again", async ({ open, page, folder }) => {
  const [board, settings] = await share(open);
  const first = await saveFile(board, path.join(folder, "first.html"));
  await page.context().setOffline(true);
  await page.goto(first);
  await expectCopy(board, settings);

  await board.press("Share");
  await page.goto(await saveFile(board, path.join(folder, "second.html")));
  await expect(board.answer).toHaveText("462");
  await page.evaluate((job) => Knightly.solve(job), LONG_JOB);
  expect(await page.evaluate(() => Knightly.memory().worker)).toBeGreaterThan(0);
});

test("what readers can do goes into the snippet", async ({ open, page, elsewhere }) => {
  const [board] = await share(open);
  await board.dialog.getByRole("group", { name: "Readers can" }).getByRole("button").last().click();
  await page.goto(elsewhere.page(await copy(board, "script and element")));
  await expect(board.answer).toHaveText("6");
  expect(await board.settings()).toMatchObject({ controls: "none" });
});

for (const from of ["disk", "loopback"]) {
  test(`opened from ${from}, it asks for the public address`, async ({ page, site }) => {
    await page.goto(`${from === "disk" ? `${pathToFileURL(DIST)}/` : site.home}index.html#${GRID_LINK}`);
    const board = boardIn(page);
    await board.press("Share");
    await board.fill({ "Public address": "my site" });
    await expect(board.alert).toContainText("https://");
    await board.fill({ "Public address": "https://example.edu/dp/index.html#old" });
    await expect(board.field("link")).toHaveValue(`https://example.edu/dp/index.html#${GRID_LINK}`);
    await expect(board.field("script and element")).toHaveValue(/src="https:\/\/example.edu\/dp\/knightly.js"/);
    await expect(board.field("iframe")).toHaveValue(/src="https:\/\/example.edu\/dp\/embed.html#/);
  });
}

test("loaded from a public address, it uses that and does not ask", async ({ page, site }) => {
  const source = "https://school.example/dp/knightly.js?v=2";
  await page.route(source, (route) => route.fulfill({ path: path.join(DIST, "knightly.js") }));
  await page.goto(site.page(`<script src="${source}" defer></script>${GRID}`));
  const board = boardIn(page);
  await board.press("Share");
  await expect(board.field("link")).toHaveValue(`https://school.example/dp/index.html#${GRID_LINK}`);
  await expect(board.field("Public address")).toHaveCount(0);
});

test("where the clipboard is closed, the text is shown to select", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/permissions policy/i);
  const source = `${site.home}embed.html#${GRID_LINK}`;
  await page.goto(site.page(`<iframe sandbox="allow-scripts" src="${source}" width="900" height="680"></iframe>`));
  const board = boardIn(page.frameLocator("iframe"));
  await board.press("Share", "Copy the link");
  await expect(board.field("Select and copy")).toHaveValue(`${site.home}index.html#${GRID_LINK}`);
});

test.describe("text stays text", () => {
  const MARKUP = `"'></script><u id=leak>&lt;`;

  test("from every attribute", async ({ host, page }) => {
    const board = await host("<knightly-board></knightly-board>");
    const names = await board.element.evaluate((board) => board.constructor.observedAttributes);
    expect(names).toContain("board");
    const others = {
      knights: "attacks",
      pieces: "attacks",
      recurrence: "recurrence",
      inputs: "recurrence",
      call: "code",
    };
    for (const name of names) {
      const ofTheGrid = ["diagonal", "mirror", "weights", "strides", "greedy"].includes(name);
      const problem = others[name] ?? (ofTheGrid ? "grid" : "knight");
      await board.element.evaluate(
        (board, [problem, name, markup]) => {
          board.settings = name === "pieces" ? { problem, question: "placements" } : { problem };
          board.setAttribute(name, markup);
        },
        [problem, name, MARKUP],
      );
      if (name === "code") await board.element.evaluate((board) => board.setAttribute("mode", "code"));
      if (name === "code") await expectCode(board, MARKUP);
      else if (name === "prompt") await expect(board.element.locator('[part="prompt"]')).toHaveText(MARKUP);
      else if (name === "recurrence") await expect(board.field("Recurrence")).toHaveText(MARKUP);
      else if (name === "call") await expect(board.field("Call")).toHaveValue(MARKUP);
      else if (name === "table") await expect(board.element).toHaveJSProperty("table", MARKUP);
      else await expect(board.alert, name).toContainText("</script><u");
      await expect(page.locator("u"), name).toHaveCount(0);
    }
  });

  test("from a link, in the page and in all that is shared", async ({ open, page, folder }) => {
    const text = encodeURIComponent(MARKUP);
    for (const hash of [`size=${text}`, `${text}=1`, `problem=grid&piece=${text}&size=${text}`]) {
      await page.goto("about:blank");
      const board = await open("problem=grid");
      await open(hash);
      await expect(board.alert).toContainText("</script><u");
      await expect(page.locator("u")).toHaveCount(0);
      await board.press("Share");
      const file = await readFile(new URL(await saveFile(board, path.join(folder, "board.html"))), "utf8");
      const snippets = [await copy(board, "script and element"), await copy(board, "iframe")];
      for (const written of [file, ...snippets]) expect(written).not.toContain("<u id");
    }
  });

  test("from the public address", async ({ open, page }) => {
    const [board] = await share(open);
    await board.fill({ "Public address": `https://example.edu/${MARKUP}` });
    await expect(board.alert).toBeVisible();
    const address = "https://example.edu/it's&lt;/";
    await board.fill({ "Public address": address });
    const snippets = (await copy(board, "script and element")) + (await copy(board, "iframe"));
    const sources = await page.evaluate((html) => {
      const inert = new DOMParser().parseFromString(html, "text/html");
      return [...inert.querySelectorAll("[src]")].map((element) => element.getAttribute("src").split("#")[0]);
    }, snippets);
    expect(sources).toEqual([`${address}knightly.js`, `${address}embed.html`]);
  });
});
