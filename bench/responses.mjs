// How quickly the board itself responds, run inside the page.

const idle = () => new Promise((resume) => setTimeout(resume, 20));
const board = () => document.querySelector("knightly-board");
const part = (name) => board().shadowRoot.querySelector(`[part="${name}"]`);
const words = () => part("explanation").querySelector(".words").textContent;

/** Resolves once the explanation has changed, by which time the canvas has been painted too. */
function untilExplained(act) {
  const before = words();
  return new Promise((resolve) => {
    const check = () => words() !== before && words() !== "" && resolve(observer.disconnect());
    const observer = new MutationObserver(check);
    observer.observe(part("explanation"), { subtree: true, childList: true, characterData: true });
    act();
    check();
  });
}

async function timeEach(values, act) {
  const times = [];
  for (const value of values) {
    await idle();
    const begun = performance.now();
    await untilExplained(() => act(value));
    times.push(performance.now() - begun);
  }
  return times;
}

const show = (settings) => untilExplained(() => Object.assign(board(), { settings }));
const times = (count, value) => Array.from({ length: count }, (_, at) => value(at));

function type(label, value) {
  const field = board().shadowRoot.querySelector(`[aria-label="${label}"]`);
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Shows a board, and then edits it if there is an edit. Gives the time until it first shows. */
async function atTheLimit(settings, edit) {
  // So that making the settings is not counted among the tasks.
  await idle();
  performance.mark("begun");
  await idle();
  const begun = performance.now();
  await show(settings);
  const total = performance.now() - begun;
  await idle();
  edit?.();
  await board().result;
  await new Promise((resume) => setTimeout(resume, 500));
  return total;
}

const cells = async (side, density) => (await import("./baselines.mjs")).randomCells(side, side, density);

async function rows(side, density) {
  const all = await cells(side, density);
  return times(side, (row) => Array.from(all.subarray(row * side, (row + 1) * side)));
}

/** Each with its target in milliseconds, and a function that gives its times. */
export const RESPONSES = [
  [
    "8×8: an edit, from event to drawn",
    8,
    () =>
      timeEach(
        times(40, (at) => 5 + 2 * (at % 2)),
        (moves) => type("Moves", moves),
      ),
  ],
  [
    "8×8: a step, from event to drawn",
    8,
    () =>
      timeEach(
        times(40, (at) => 200 + at),
        (step) => type("Step", step),
      ),
  ],
  [
    "100×100, 1,000 moves: scrub to a layer",
    50,
    async () => {
      await show({ size: 100, moves: 1000, start: [13, 28], target: [71, 44] });
      return timeEach(
        times(40, (at) => (((at * 617 + 990) % 1000) + 1) * 10000 - 5000),
        (step) => type("Step", step),
      );
    },
  ],
  [
    "18×18 recursion: open call 10,000,000,000",
    100,
    async () => {
      await show({ problem: "grid", size: 18, method: "recursion" });
      return timeEach(
        times(10, (at) => 1e10 - (at % 2) * 5e9),
        (call) => type("Go to call", call),
      );
    },
  ],
  [
    "full 200×200: fewest removals",
    2000,
    () => {
      const settings = { problem: "attacks", question: "removals", size: 200, board: new Uint8Array(40000).fill(1) };
      return timeEach([0], () => Object.assign(board(), { settings }));
    },
  ],
];

/** The largest sizes, from the settings to the first frame. */
export const LIMITS = [
  ["knight 8×8, 100,000 moves", () => atTheLimit({ moves: 100000 })],
  ["knight 200×200, 1,000 moves", () => atTheLimit({ size: 200, moves: 1000 })],
  [
    "knight 1,000×1,000, 100 moves",
    () => atTheLimit({ size: 1000, moves: 100, start: [500, 500], target: [531, 473] }),
  ],
  [
    "grid 2,000×2,000, 10% walls, then an edit",
    async () => atTheLimit({ problem: "grid", size: 2000, board: await cells(2000, 0.1) }, () => type("Start", "5,5")),
  ],
  [
    "grid 2,000×2,000, diagonal, by memo",
    () => atTheLimit({ problem: "grid", size: 2000, diagonal: true, method: "memo" }),
  ],
  ["open grid 1,000,000×1,000,000", () => atTheLimit({ problem: "grid", size: 1000000 })],
  [
    "attacks 4,000×4,000, 30% knights, then an edit",
    async () => atTheLimit({ problem: "attacks", size: 4000, board: await cells(4000, 0.3) }, () => type("Rows", 3999)),
  ],
  ["the same from nested arrays", async () => atTheLimit({ problem: "attacks", board: await rows(4000, 0.3) })],
  [
    "the same from 32 MB of JSON",
    async () => atTheLimit({ problem: "attacks", board: JSON.stringify(await rows(4000, 0.3)) }),
  ],
  [
    "removals 500×500, 50% knights, then removed",
    async () =>
      atTheLimit({ problem: "attacks", question: "removals", size: 500, board: await cells(500, 0.5) }, () =>
        [...board().shadowRoot.querySelectorAll("button")]
          .find((button) => button.textContent === "Remove them")
          .click(),
      ),
  ],
];
