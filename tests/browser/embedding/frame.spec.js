// What embed.html tells the page around it.

import { boardIn, expect, GRID_LINK, test } from "./host.js";

// Real scroll bars, which take up width.
test.use({
  launchOptions: ({ launchOptions }, use) => use({ ...launchOptions, ignoreDefaultArgs: ["--hide-scrollbars"] }),
});

const LISTENER = `<script>
  const messages = [];
  addEventListener("message", ({ data }) => {
    messages.push(data);
    if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
  });
</script>`;

const framing = (source, more = "") => `${LISTENER}<iframe src="${source}" width="600" height="150" ${more}></iframe>`;
const messagesOf = (page, type) => page.evaluate((type) => messages.filter((data) => data.type === type), type);

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`a frame that follows the reported height fits the board ${sandbox}`, async ({ page, site, elsewhere }) => {
    await page.goto(elsewhere.page(framing(`${site.home}embed.html#${GRID_LINK}`, sandbox)));
    const board = boardIn(page.frameLocator("iframe"));
    const misfit = () =>
      board.element.evaluate((board) => innerHeight - Math.ceil(board.getBoundingClientRect().height));
    const heights = async () => (await messagesOf(page, "knightly-resize")).map((data) => data.height);
    await expect(board.answer).toHaveText("6");
    await expect.poll(misfit).toBe(0);
    expect(await board.element.evaluate(() => document.documentElement.clientWidth), "no scroll bar").toBe(600);
    const [full, ...later] = await heights();
    expect(later, "the first height is final").toEqual([]);

    await board.element.evaluate((board) => board.setAttribute("controls", "none"));
    await expect.poll(async () => (await heights()).at(-1)).toBeLessThan(full);
    await expect.poll(misfit).toBe(0);
  });
}

test("practice answers reach the host", async ({ page, site, elsewhere }) => {
  await page.goto(elsewhere.page(framing(`${site.home}embed.html#problem=grid&size=3&mode=practice`)));
  const board = boardIn(page.frameLocator("iframe"));
  await board.field("Your answer").fill("1");
  await board.field("Your answer").press("Enter");
  await expect
    .poll(() => messagesOf(page, "knightly-answer"))
    .toMatchObject([{ kind: "value", answer: "1", correct: true, diagnosis: null }]);
});

for (const [hash, predict] of [
  [
    "problem=grid&size=4x5",
    (board) =>
      board.element
        .getByRole("textbox")
        .fill("9")
        .then(() => board.press("Check")),
  ],
  [
    "start=5,2&target=4,4",
    (board) =>
      board.element
        .getByRole("textbox")
        .fill("9")
        .then(() => board.press("Check")),
  ],
  ["problem=grid&question=game&size=1x9&strides=0,1+0,2", (board) => board.press("The first player wins")],
]) {
  test(`the frame that Share writes for a prediction on ${hash} is tall enough once that is made`, async ({
    open,
    page,
    site,
  }) => {
    const app = await open(`${hash}&ask=answer`);
    await app.press("Share");
    await app.fill({ "Public address": site.home });
    const iframe = await app.iframeSnippet();
    await page.goto(site.page(`<div style="width: 720px">${iframe}</div>`));
    const board = boardIn(page.frameLocator("iframe"));
    await predict(board);
    await expect(board.button("Watch")).toBeVisible();
    expect(await board.element.evaluate((board) => innerHeight - board.offsetHeight)).toBeGreaterThanOrEqual(0);
  });
}
