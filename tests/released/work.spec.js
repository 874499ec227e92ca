import { expect, test } from "./fixtures.js";
import { readRecords } from "./observe.js";
import { boardOf, comeBack, RETURNS, WORK } from "./work.js";

for (const record of await readRecords("work")) {
  for (const [way, seen] of Object.entries(record.seen)) {
    test(`${record.case} outlasts ${way}`, async ({ page }) => {
      await comeBack(page, record, RETURNS[way]);
      for (const [at, look] of WORK[record.case].look.entries()) {
        if (seen[at] === null) await look(boardOf(page));
        else await expect.poll(async () => ({ seen: await look(boardOf(page)) })).toMatchObject({ seen: seen[at] });
      }
    });
  }
}
