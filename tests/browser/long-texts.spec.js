// Settings and exports so long that they are read or written in the background.

import { Board, expect, test } from "./support/fixtures.js";

const [ROWS, COLS] = [900, 901];
const FULL_PAIRS = BigInt(2 * ((ROWS - 1) * (COLS - 2) + (ROWS - 2) * (COLS - 1)));

const fillWithKnights = (board, size) =>
  board.element.evaluate(async (element, size) => {
    element.settings = { problem: "attacks", size, board: new Uint8Array(size[0] * size[1]).fill(1) };
    await element.result;
  }, size);

for (const workers of [true, false]) {
  test.describe(workers ? "with a worker" : "without a worker", () => {
    test.beforeEach(({ page }) => workers || page.addInitScript(() => Reflect.deleteProperty(window, "Worker")));

    test("a long link, attribute or list gives the board that it came from", async ({ open }) => {
      const board = await open("problem=attacks");
      await fillWithKnights(board, [ROWS, COLS]);
      const counts = await board.element.evaluate(async (source) => {
        const { size, knights } = source.settings;
        const list = Array.from({ length: size[0] * size[1] }, (_, at) => [Math.floor(at / size[1]), at % size[1]]);
        const routes = [
          (element) => Object.assign(element, { link: source.link }),
          (element) => Object.assign(element, { settings: { problem: "attacks", size, knights: list } }),
          (element) => {
            const attributes = { problem: "attacks", knights, size: size.join("x") };
            for (const attribute of Object.entries(attributes)) element.setAttribute(...attribute);
          },
        ];
        const results = routes.map((route) => {
          const element = document.body.appendChild(document.createElement("knightly-board"));
          route(element);
          return element.result;
        });
        results.push(Knightly.solve({ problem: "attacks", size, knights: list.join(" ") }));
        return (await Promise.all(results)).map(({ count }) => count);
      });
      expect(counts).toEqual(Array(4).fill(FULL_PAIRS));
    });

    test("a long link or list with a fault is refused, and the board stays", async ({ open }) => {
      const board = await open("problem=attacks");
      await fillWithKnights(board, [ROWS, COLS]);
      await board.element.evaluate((element) => Object.assign(element, { link: element.link.slice(0, -9) }));
      await expect(board.alert).toContainText("cut short");
      await board.element.evaluate((element) => {
        element.settings = { problem: "attacks", knights: `${"1,1 ".repeat(30_000)}8,3 2,2` };
      });
      await expect(board.alert).toContainText("“8,3” is not a square");
      expect(await board.settings()).toMatchObject({ size: [ROWS, COLS] });
    });

    test("a large board is copied and saved whole", async ({ open, page, site }) => {
      const board = await open("problem=attacks");
      await fillWithKnights(board, [400, 401]);
      await board.press("Export");
      expect((await board.copy("Characters")).trimEnd().split("\n")).toEqual(Array(400).fill("N".repeat(401)));
      await board.press("Close", "Share");
      const link = await board.element.evaluate((element) => element.link);
      expect(await board.copy("Copy the link")).toBe(`${site.home}index.html#${link}`);
      await page.goto(site.page(String(await board.download("Download the file"))));
      expect(await board.element.evaluate((element) => element.result.then(() => element.link))).toBe(link);
    });

    test("a long table is saved with every digit", async ({ open }) => {
      const board = await open("problem=grid&size=60");
      const { count } = await board.element.evaluate((element) => element.result);
      await board.press("Export");
      const rows = String(await board.download("CSV")).split("\r\n");
      expect(rows[60]).toMatch(new RegExp(`^59,1,60,1830,.*,${count}$`));
    });
  });
}

test.describe("while long settings are read", () => {
  const LONG = { problem: "grid", size: 30, walls: "1,1 ".repeat(30_000) };

  test("the old answer is gone, and new settings supersede them", async ({ open }) => {
    const board = await open("start=5,2&target=4,4");
    const seen = await board.element.evaluate(async (element, long) => {
      const sizes = [];
      element.addEventListener("knightly-change", ({ detail }) => sizes.push(detail.size[0]));
      element.settings = { ...long, theme: "dark" };
      const answer = element.shadowRoot.querySelector(".answer").textContent.trim();
      element.settings = long;
      element.settings = { problem: "grid", size: 3 };
      const { count } = await element.result;
      await Knightly.solve(long);
      return { answer, count, long: sizes.includes(30), theme: element.settings.theme };
    }, LONG);
    expect(seen).toEqual({ answer: "Reading…", count: 6n, long: false, theme: "dark" });
    await expect(board.answer).toHaveText("6");
  });

  test("the getters give what is on its way, so that setting it back loses nothing", async ({ open }) => {
    const board = await open("start=5,2&target=4,4");
    const link = String(new URLSearchParams(LONG));
    const seen = await board.element.evaluate(async (element, link) => {
      element.link = link;
      const same = element.link === link;
      element.step = 7;
      const step = element.step;
      element.settings = { ...element.settings, theme: "dark" };
      await element.result;
      return { same, step, settings: element.settings };
    }, link);
    const settings = { size: [30, 30], walls: [[1, 1]], step: 7, theme: "dark" };
    expect(seen).toMatchObject({ same: true, step: 7, settings });
  });

  test("play waits for them", async ({ open }) => {
    const board = await open();
    await board.element.evaluate((element, long) => {
      element.settings = { ...long, step: 0 };
      element.play();
    }, LONG);
    await expect.poll(() => board.step()).toBeGreaterThan(0);
    expect(await board.settings()).toMatchObject({ size: [30, 30] });
  });

  test("the page may reuse the object that it gave to solve", async ({ open, page }) => {
    await open();
    const result = await page.evaluate((long) => {
      const settings = { ...long, size: 3 };
      const solving = Knightly.solve(settings);
      settings.size = 2e6;
      return solving;
    }, LONG);
    expect(result).toEqual({ count: 2n });
  });

  test("solve refuses a size past the limit without reading them", async ({ open, page }) => {
    await open();
    await expect(page.evaluate((long) => Knightly.solve({ ...long, size: 2e6 }), LONG)).rejects.toThrow("1,000,000");
    expect(await page.evaluate(() => Knightly.memory().worker)).toBe(0);
  });
});

test("a long worksheet opens to print", async ({ open, page }) => {
  const board = await open("problem=grid");
  await board.press("Export");
  await board.fill({ Variants: 40 });
  const opened = page.waitForEvent("popup");
  await board.press("Open to print");
  await expect((await opened).getByText("Answer:")).toHaveCount(80);
});

test("a sandbox, which drops downloads, shows a long file's text", async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/sandbox/i);
  const source = `${site.home}embed.html#problem=grid&size=40`;
  await page.goto(site.page(`<iframe sandbox="allow-scripts" src="${source}" width="1000" height="680"></iframe>`));
  const board = new Board(page.frameLocator("iframe").locator("knightly-board"));
  await board.press("Export", "CSV");
  await expect(board.field("Select and copy")).toHaveValue(/^row,0,1,2,/);
});

test("a very long number is shown in part, and copied whole", async ({ open, page }) => {
  const board = await open("problem=grid&size=100000");
  const digits = String((await board.element.evaluate((element) => element.result)).count);
  await board.press("All digits");
  await expect(board.dialog).toContainText("the first 20,000 characters of 60,203");
  await expect(board.field("The answer in full")).toHaveValue(digits.slice(0, 20_000));
  expect(await board.copy("Copy")).toBe(digits);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await board.field("The answer in full").selectText();
  await board.keys("ControlOrMeta+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(digits);
});

test("a program with many knights is shown in part, and copied whole", async ({ open }) => {
  const board = await open("problem=attacks");
  await fillWithKnights(board, [40, 40]);
  await board.press("Code", "Python");
  const listing = board.element.locator(".listing");
  await expect(listing).toContainText("cut short");
  await expect(listing).not.toContainText("(39, 39)");
  expect(await board.copy("Copy the code")).toContain("(39, 38), (39, 39)");
});
