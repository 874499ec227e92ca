import { expect, test } from "./support/fixtures.js";

const PLACEMENTS = "problem=attacks&question=placements";

test("the count follows the clicks, and outlasts a reload", async ({ open, page }) => {
  const board = await open(`${PLACEMENTS}&size=3`);
  await board.click([0, 0]);
  await board.press("Wall");
  await board.click([1, 1]);
  await expect(board.answer).toHaveText("13");
  await page.reload();
  await expect(board.answer).toHaveText("13");
  const bars = board.element.locator('[part="tally"]').getByRole("listitem");
  await expect(bars).toHaveText(["1: 1", "2: 5", "3: 6", "4: 1"]);
  expect(String(await board.press("Export").then(() => board.download("CSV")))).toContain("3,6");
});

test("the gallery shows a split, and then a merge", async ({ open }) => {
  const board = await open(`${PLACEMENTS}&size=3&step=9`);
  const first = board.element.locator('[part="frontiers"]').getByRole("listitem").first();
  await expect(first).toHaveText(/^Empty: 1→Empty: 1leave it emptyOn 1,1: 1stand a knight$/);
  await board.press("Forward");
  await expect(first).toHaveText(/^Empty: 1\+On 1,1: 1→Empty: 2merged$/);
});

test("a long count shows its progress and can be cancelled, and a longer one is refused", async ({ open }) => {
  const board = await open(`${PLACEMENTS}&size=3x14`);
  await board.fill({ Rows: 14 });
  await board.press("Cancel");
  await expect(board.button("Start again")).toBeVisible();
  await board.fill({ Rows: 4000 });
  await expect(board.alert).toContainText(/too many to finish\. \d+×14 would do/);
});
