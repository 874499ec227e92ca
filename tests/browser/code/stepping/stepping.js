// Stepping through code, as a learner does.

import { expect } from "@playwright/test";

export const linkOf = (settings) =>
  Object.entries(settings)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");

export async function stepThrough(board) {
  await board.press("Step through");
  await expect(board.button("Step through")).toBeVisible({ timeout: 60_000 });
  await expect(board.element.locator('[part="player"]')).toBeVisible();
}

/** The numbers on the board, a row to a line. One that has not been written is in brackets. */
export const tableOn = (board) =>
  board.grid.getByRole("row").evaluateAll((rows) =>
    rows.map((row) =>
      [...row.children]
        .map(({ ariaLabel }) => {
          const value = ariaLabel.split(", ").at(-1);
          return ariaLabel.includes("not filled") ? "." : ariaLabel.includes("not written") ? `(${value})` : value;
        })
        .join(" "),
    ),
  );
