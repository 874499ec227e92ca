import axe from "axe-core";
import { expect, test } from "./support/fixtures.js";
import { show, VIEWS } from "./support/views.js";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const THEMES = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  "forced colours": { colorScheme: "light", forcedColors: "active" },
};

async function violations(page) {
  const found = await page.evaluate(
    (tags) => window.axe.run({ runOnly: tags, resultTypes: ["violations"] }).then((result) => result.violations),
    TAGS,
  );
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

for (const [name, view] of Object.entries(VIEWS)) {
  test(`axe finds nothing in ${name}`, async ({ page, open }) => {
    await show(page, open, view);
    await page.evaluate(axe.source);
    for (const [theme, media] of Object.entries(THEMES)) {
      await page.emulateMedia(media);
      await page.evaluate(async () => {
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        const changing = document.querySelector("knightly-board").shadowRoot.getAnimations();
        await Promise.allSettled(changing.map((animation) => animation.finished));
      });
      expect.soft(await violations(page), theme).toEqual([]);
    }
  });
}
