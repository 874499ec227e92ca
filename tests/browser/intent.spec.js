// Only what was meant happens.

import { expect, test } from "./support/fixtures.js";
import { stroke } from "./support/touch.js";

const HOMEWORK = "problem=grid&mode=practice&seed=11&level=2";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a swipe over the board only scrolls", async ({ page, open }) => {
    const board = await open("problem=attacks&knights=1,1+3,3");
    const before = await board.settings();
    for (let distance = 60; distance <= 240; distance += 20) {
      await page.evaluate(() => scrollTo(0, 0));
      const [x, y] = await board.point([5, 4]);
      const scrolled = await page.evaluate(() => scrollY);
      await stroke(page, [
        [x, y],
        [x, y - distance],
      ]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
      expect(await board.settings()).toEqual(before);
    }
  });

  test("a swipe from the slider's track leaves the step, and its thumb can be dragged", async ({ page, open }) => {
    const board = await open("problem=grid&size=6x7");
    const slider = board.element.getByRole("slider");
    const place = async (across) => {
      await slider.evaluate((slider) => slider.scrollIntoView({ block: "center" }));
      const { x, y, width, height } = await slider.boundingBox();
      return [x + 18 + (width - 36) * across, y + height / 2];
    };
    const [x, y] = await place(0.3);
    await stroke(page, [
      [x, y],
      [x, y - 40],
    ]);
    expect(await board.step()).toBe("end");
    await page.reload();
    await stroke(page, [await place(1), await place(0.5)]);
    await expect.poll(() => board.step()).toBe(21);
  });

  test("a double tap on Next answers nothing", async ({ page, open }) => {
    const board = await open(HOMEWORK);
    await board.press("Hint", "Hint", "Show me");
    const { x, y, width, height } = await board.button("Next").boundingBox();
    for (const _ of [1, 2]) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(board.element).toContainText("Question 2 of");
    await expect(board.element.locator(".feedback")).toBeEmpty();
  });
});

test("the board stays where it is as the answer grows, and as a square is half typed", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 900 });
  const board = await open("start=5,2&target=2,2&moves=7");
  const place = await board.canvas.boundingBox();
  await board.drag([2, 2], [2, 5]);
  expect((await board.settings()).target).toEqual([2, 5]);
  await board.click([2, 4]);
  expect(await board.canvas.boundingBox()).toEqual(place);
  await board.fill({ Target: "4," });
  await expect(board.alert).toBeVisible();
  expect(await board.canvas.boundingBox()).toEqual(place);
});

test("a double click on Check or Next does what one click does", async ({ open }) => {
  const board = await open(HOMEWORK);
  const feedback = board.element.locator(".feedback");
  await board.fill({ "Your answer": 1 });
  await board.button("Check").dblclick();
  await expect(feedback).toContainText("Right.");
  for (let question = 2; question <= 9; question++) {
    await board.button("Next").dblclick();
    await expect(board.element).toContainText(`Question ${question} of`);
    await expect(feedback).toBeEmpty();
    await board.press("Hint", "Hint", "Show me");
  }
});

test("a double click on Practice, Hint or New exercise acts once", async ({ page, open }) => {
  const board = await open("problem=grid");
  await board.button("Practice").dblclick();
  await board.button("Hint").dblclick();
  await expect(board.element.locator(".feedback > *")).toHaveCount(1);
  const { seed } = await board.settings();
  await board.button("New exercise").dblclick();
  await page.goBack();
  await expect.poll(() => board.settings()).toMatchObject({ seed });
});

test("a button that stays the same may be pressed as fast as one likes", async ({ open }) => {
  const board = await open("problem=grid&size=6x7&step=1");
  await board.button("Forward").click({ clickCount: 3 });
  expect(await board.step()).toBe(4);
});

test("a double click in a dialog does not reach the board", async ({ page, open }) => {
  for (const name of [/^The memo remembers/, /^The Catalan/]) {
    const links = [];
    for (const clickCount of [1, 2]) {
      await page.goto("about:blank");
      const board = await open("problem=grid&size=6x7");
      await board.press("Problem");
      await board.button(name).click({ clickCount });
      await expect(board.dialog).toBeHidden();
      links.push(await board.settings());
    }
    expect(links[1]).toEqual(links[0]);
  }
});

test("a press on a dialog's edge or scroll bar leaves it open, and one beside it closes it", async ({ page, open }) => {
  await page.setViewportSize({ width: 900, height: 400 });
  const board = await open();
  await board.press("Problem");
  const { x, y, width, height } = await board.dialog.boundingBox();
  // A scroll bar's events have the dialog itself as their target, as the backdrop's do.
  const at = { clientX: x + width - 5, clientY: y + height / 2, detail: 1 };
  for (const type of ["pointerdown", "mousedown", "click"]) await board.dialog.dispatchEvent(type, at);
  await expect(board.dialog).toBeVisible();
  await page.mouse.click(x / 2, y + height / 2);
  await expect(board.dialog).toBeHidden();
});
