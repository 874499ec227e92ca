// Work that a browser keeps. `act` does it once, for record.js; `look` reads back what must not be lost.

import { expect } from "@playwright/test";
import { textIn } from "../browser/code/editor.js";
import { Lesson } from "../browser/lessons/lesson.js";
import { Board } from "../browser/support/board.js";
import { HOME } from "./observe.js";

const HOMEWORK = "problem=grid&mode=practice&seed=11&level=2";
const CODE = "problem=grid&size=3x4&mode=code";

export const boardOf = (page) => new Board(page.locator("knightly-board"));

const numbersIn = async (locator) => (await locator.allInnerTexts()).join(" ").match(/\d+/g)?.join(" ") ?? "";
const panel = (name) => (board) => numbersIn(board.element.locator(`[part="${name}"] p`));
const value = (name) => (board) => board.field(name).inputValue();
const isPressed = (name) => (board) => board.button(name).getAttribute("aria-pressed");
const settings = (board) => board.settings();

/** The squares whose labels have these words, each with the numbers in its label. */
const squares = (words) => async (board) => {
  const cells = board.grid.getByRole("gridcell", { name: words });
  return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.match(/\d+/g).join(" ")));
};

const after = (names, look) => async (board) => {
  await board.press(...names);
  return look(board);
};

async function answer(board, ...values) {
  for (const value of values) {
    await board.fill({ "Your answer": value });
    await board.keys("Enter");
  }
}

async function skip(board, questions) {
  for (let done = 0; done < questions; done++) await board.press("Hint", "Hint", "Show me", "Next");
}

/** A step to look at, a goal, and a caption that is half typed. */
export async function buildLesson(board) {
  await board.press("Make a lesson");
  await board.fill({ Caption: "Look at <this> & that.\n\nThen go on." });
  await board.press("Add to lesson");
  await board.fill({ Title: "Paths, für alle", Caption: "Build." });
  await board.press("Make it an exercise", "Reach a goal");
  await board.fill({ Goal: 8, "Your question": "Leave 8." });
  await board.press("Add to lesson");
  await board.fill({ Caption: "Half typed" });
}

const draft = (language, name, text, more = "") => ({
  at: `index.html#${CODE}&language=${language}${more}`,
  act: (board) => board.fill({ [name]: text }),
  look: [(board) => textIn(board.field(name))],
});

/** `at` is where the work is done, and `back` where it is looked for, if that differs. */
export const WORK = {
  "the boards of three problems": {
    at: "index.html#size=6&moves=4&start=1,1",
    back: "index.html",
    async act(board) {
      await board.press("Knight attacks");
      await board.click([0, 0]);
      await board.press("Grid paths", "Wall");
      await board.click([1, 1], [2, 3]);
    },
    look: [settings, after(["Knight attacks"], settings), after(["Knight walks"], settings)],
  },
  "a board of weights, and its undo": {
    at: "index.html#problem=grid&question=min&weights=1+3+1;2+5+1;4+2+1",
    back: "index.html",
    async act(board) {
      await board.press("Wall");
      await board.click([1, 1], [0, 2]);
    },
    look: [settings, async (board) => (await board.button("Undo").isVisible()) && after(["Undo"], settings)(board)],
  },
  "practice, with a hint and a wrong answer": {
    at: `index.html#${HOMEWORK}`,
    async act(board) {
      await answer(board, 1);
      await board.press("Next");
      await skip(board, 5);
      await board.press("Hint");
      await answer(board, 77);
    },
    look: [panel("practice"), value("Your answer"), after(["Hint"], (board) => board.button("Show me").count())],
  },
  "practice that is over": {
    at: `index.html#${HOMEWORK}`,
    async act(board) {
      await answer(board, 1);
      await board.press("Next");
      await skip(board, 8);
    },
    look: [panel("practice")],
  },
  "practice in an embed": {
    at: `embed.html#${HOMEWORK}`,
    act: (board) => skip(board, 3),
    look: [panel("practice")],
  },
  "a pair that was found in practice": {
    at: "index.html#problem=attacks&size=4&knights=0,0+1,2+3,0&mode=practice",
    act: (board) => board.click([0, 0], [1, 2]),
    look: [after(["That is all of them"], (board) => board.button("That is all of them").count())],
  },
  "a walk that was found, and half of the next": {
    at: "index.html#start=5,2&target=4,4&mode=play",
    act: (board) => board.click([3, 1], [2, 3], [4, 4], [3, 3]),
    look: [panel("play"), squares(/your piece/)],
  },
  "a game in which the table began": {
    at: "index.html#problem=grid&size=5&question=game&mode=play",
    async act(board) {
      await board.press("I go second");
      await board
        .button(/^Move to/)
        .first()
        .press("Enter");
    },
    look: [panel("play"), squares(/your piece/), isPressed("I go second")],
  },
  "a guess, and the knights that were released": {
    at: "index.html#size=5&question=survival&mode=play",
    async act(board) {
      await board.fill({ "Your guess, in percent": 12 });
      await board.press("Release");
      await expect(board.element.locator('[part="play"]').first()).toContainText("of 2,000", { timeout: 60_000 });
    },
    look: [panel("play")],
  },
  "knights that were stood in peace": {
    at: "index.html#problem=attacks&question=placements&size=4&mode=play",
    act: (board) => board.click([0, 0], [1, 1], [3, 0]),
    look: [panel("play"), squares(/knight/)],
  },
  "a draft in Python": draft("python", "Your code", 'def paths(grid):\n    return len("é; \\\\")'),
  "a draft in JavaScript": draft("javascript", "Your code", "const paths = (rows, cols) => rows * cols;"),
  "a draft of a teacher's code": draft("javascript", "Your code", "// mine", "&code=//+yours"),
  "a printed table": draft("table", "Your table", "1 1 1 1\n1 2 3 4"),
  "a prediction": {
    at: "index.html#problem=grid&size=5&ask=answer",
    async act(board) {
      await board.fill({ "Your prediction": 64 });
      await board.press("Check");
    },
    look: [(board) => numbersIn(board.answer), panel("prompt")],
  },
  "half of a table": {
    at: "index.html#problem=grid&size=2x3&ask=table",
    act: (board) => answer(board, 1, 1, 7, 1),
    look: [panel("practice"), squares(/./)],
  },
  "a table that was checked": {
    at: "index.html#problem=grid&size=2x3&ask=table",
    act: (board) => answer(board, 1, 1, 1, 1, 3, 4),
    look: [panel("practice"), squares(/./)],
  },
  "the edits towards a goal, in an embed": {
    at: "embed.html#problem=grid&size=4&edit=walls&goal=5",
    act: (board) => board.click([1, 1], [0, 3]),
    look: [settings],
  },
  "a place in a lesson": {
    at: "index.html#lesson=LESSON",
    async act({ page }) {
      const lesson = new Lesson(page);
      await lesson.press("Next");
      await lesson.board.click([1, 1]);
    },
    look: [
      ({ page }) => new Lesson(page).element.evaluate((lesson) => lesson.page),
      ({ page }) => new Lesson(page).board.settings(),
      ({ page }) => new Lesson(page).bar.locator("li", { hasText: "✓" }).count(),
    ],
  },
  "a lesson that is being made": {
    at: "index.html#problem=grid&size=4x4&step=6",
    act: buildLesson,
    look: [
      after(["Make a lesson"], value("Caption")),
      (board) =>
        board.dialog
          .or(board.builder)
          .getByRole("textbox")
          .evaluateAll((all) => all.map((box) => box.value).filter(Boolean)),
      async (board) =>
        (await board.button("Edit board of page 2").count()) && after(["Edit board of page 2"], settings)(board),
    ],
  },
};

/** How someone comes back, and which of the two stores they bring. */
export const RETURNS = { "a reload": ["local", "session"], "a later visit": ["local"], "the tab alone": ["session"] };

/** Reloads a page, as if the one that is left were the release's and had stored `kept`. */
export async function comeBack(page, { address, entry, ...kept }, stores) {
  await page.goto(HOME + address);
  await page.addInitScript(
    ([stores, entry]) => {
      if (window !== top) return;
      for (const [name, items] of Object.entries(stores)) {
        window[`${name}Storage`].clear();
        Object.assign(window[`${name}Storage`], items);
      }
      history.replaceState(entry, "");
    },
    [{ local: {}, session: {}, ...Object.fromEntries(stores.map((name) => [name, kept[name]])) }, entry],
  );
  await page.reload();
  await expect(page.locator('[part~="board"]').filter({ visible: true }).first()).toBeVisible();
}
