import { expect, test } from "./fixtures.js";
import { observeMembers, openBlank, readRecords, tour } from "./observe.js";

const records = await readRecords("members");

test("Knightly and the elements have at least their members and attributes", async ({ page }) => {
  await openBlank(page);
  for (const { tag, Knightly, element, attributes } of records) {
    const found = await observeMembers(page, tag);
    expect(found).toMatchObject({ Knightly, element, attributes: expect.arrayContaining(attributes) });
  }
});

test("the elements have at least their events and parts", async ({ page }) => {
  await openBlank(page);
  const found = await tour(page);
  for (const { events = {}, parts = [] } of records) {
    expect(found.parts).toEqual(expect.arrayContaining(parts));
    for (const [name, keys] of Object.entries(events)) {
      expect(found.events[name], name).toEqual(expect.arrayContaining(keys));
    }
  }
});
