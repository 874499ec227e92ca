import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { ROOT } from "./support/server.js";

const plans = readFileSync(`${ROOT}/docs/teaching.md`, "utf8");
const links = [...plans.matchAll(/\[([^\]]+)\]\(http:[^#]+#([^)]+)\)(?: \| `([^`]+)`)?/g)];

test("every link of the lesson plans is tried", () => {
  expect(links).toHaveLength(plans.split("](http").length - 1);
});

for (const [, title, hash, promised] of links) {
  test(`the lesson plans' link "${title}" shows what they say`, async ({ open }) => {
    const board = await open(hash);
    await expect(board.alert).toHaveCount(0);
    if (promised) await expect(board.formula).toContainText(promised);
    else await expect(board.element.getByText(/^Question 1 of/)).toBeVisible();
  });
}
