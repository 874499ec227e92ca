import { picture } from "./support/board.js";
import { expect, test } from "./support/fixtures.js";

const WALKS = "start=5,2&target=4,4&mode=play";
const task = (board) => board.element.locator('[part="play"]').first();

test("a knight is moved by click, drag and keys, and its game outlasts a reload and Back", async ({ open, page }) => {
  const board = await open("");
  await board.press("Move the knight yourself");
  await board.click([3, 1]);
  await board.drag([3, 1], [2, 3]);
  await board.element.locator("#board").focus();
  await board.keys("ArrowDown", "ArrowDown", "ArrowRight", "Enter");
  await expect(task(board)).toContainText("1 of 21");
  await board.click([3, 3]);
  await page.reload();
  await expect(task(board)).toContainText("1 of 21");
  await board.expectCells(/your piece/, [/^3,3/]);
  await page.goBack();
  await expect(board.answer).toHaveText("21");
  await page.goForward();
  await board.press("Take back");
  await board.expectCells(/your piece/, [/^5,2/]);
});

test("a frame tells its host of each walk, and of the end", async ({ page, site }) => {
  const hear =
    "<script>heard = []; onmessage = ({ data }) => data.type === 'knightly-height' || heard.push(data)</script>";
  await page.goto(
    site.page(
      `${hear}<iframe width=900 height=700 src="${site.home}embed.html#problem=grid&size=2&mode=play"></iframe>`,
    ),
  );
  const frame = page.frameLocator("iframe");
  for (const square of ["0,1", "1,1", "1,0", "1,1"])
    await frame.getByRole("button", { name: `Move to ${square}` }).press("Enter");
  await expect
    .poll(() => page.evaluate(() => heard.filter(({ type }) => /answer|complete/.test(type))))
    .toMatchObject([
      { type: "knightly-answer", kind: "walk", answer: "0,0 0,1 1,1", correct: true, diagnosis: null },
      { type: "knightly-answer", kind: "walk", answer: "0,0 1,0 1,1", correct: true },
      { type: "knightly-complete", mode: "play", score: 2, outOf: 2 },
    ]);
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`with ${reducedMotion}, a move takes ${moves ? "some frames" : "none"}, and then nothing runs`, async ({
    open,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const board = await open(WALKS);
    const framesAskedFor = (act) =>
      board.element.evaluate(async (element, act) => {
        const [ask, calls] = [window.requestAnimationFrame, []];
        window.requestAnimationFrame = (callback) => calls.push(callback) && ask(callback);
        if (act) element.shadowRoot.querySelector(".moves button").click();
        await new Promise((resume) => setTimeout(resume, 600));
        window.requestAnimationFrame = ask;
        return calls.length;
      }, act);
    await framesAskedFor(false);
    const before = await picture(board.canvas);
    expect((await framesAskedFor(true)) > 0).toBe(moves);
    expect(await picture(board.canvas)).not.toBe(before);
    expect(await framesAskedFor(false)).toBe(0);
  });
}
