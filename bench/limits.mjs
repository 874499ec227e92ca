// The largest boards, by every route and with every control, run inside the page.

import { randomCells, randomWeights, randomWords } from "./baselines.mjs";
import { board, button, idle, part, show, times, type, untilExplained } from "./hands.mjs";

const cells = (side, density) => randomCells(side, side, density);

function rows(side, density) {
  const all = cells(side, density);
  return times(side, (row) => Array.from(all.subarray(row * side, (row + 1) * side)));
}

const squares = (side, density) =>
  rows(side, density).flatMap((cells, row) => cells.flatMap((cell, col) => (cell ? [[row, col]] : [])));

/** As another board would give them. */
function shared(settings, give) {
  const other = Object.assign(document.createElement("knightly-board"), { settings });
  return give(other);
}

const attacks = () => ({ problem: "attacks", size: 4000, board: cells(4000, 0.3) });

const placements = (settings) => () => ({ problem: "attacks", question: "placements", ...settings });

/** Buttons that are pressed in turn, where they are on offer. */
const BUTTONS =
  `Speed and steps, First step, Forward, Last step, Back, Last step, Zoom in, Zoom in, Zoom in, Zoom in, Zoom in, Zoom in, Zoom in, Zoom in, Reset the view,
  Code and costs, Python, Copy the code, Pseudocode, Last page, Copy the answer, All digits, Close, Show them, Show it, Random, Through each square, Using each square,
  Share, Copy the link, Copy the script and element, Download the file, Close,
  Share, Export, SVG, PNG, CSV, Markdown, LaTeX, Characters, JavaScript, Download, Close,
  More, Show attacked squares, Fill at random, Remove them, Undo`.split(/,\s+/);

/** Each gives settings, or a link. Those marked `true` are then used in every way. */
export const LIMITS = [
  ["knight 8×8, 100,000 moves", true, () => ({ moves: 100000, target: [7, 7] })],
  ["knight 200×200, 1,000 moves", true, () => ({ size: 200, moves: 1000 })],
  ["knight 1,000×1,000, 100 moves", true, () => ({ size: 1000, moves: 100, start: [500, 500], target: [531, 473] })],
  ["king 3×4, 1,600 moves: the largest export", true, () => ({ size: [3, 4], moves: 1600, piece: "king" })],
  [
    "grid 2,000×2,000, 10% walls",
    true,
    () => ({ problem: "grid", size: 2000, start: [5, 5], board: cells(2000, 0.1) }),
  ],
  [
    "grid 2,000×2,000, diagonal, by memo",
    true,
    () => ({ problem: "grid", size: 2000, diagonal: true, method: "memo" }),
  ],
  ["grid 300×300, by memo", true, () => ({ problem: "grid", size: 300, method: "memo" })],
  ["open grid 1,000,000×1,000,000", true, () => ({ problem: "grid", size: 1000000 })],
  [
    "cheapest path 2,000×2,000",
    true,
    () => ({ problem: "grid", question: "min", size: 2000, weights: randomWeights(2000, 2000) }),
  ],
  ["who wins 2,000×2,000", true, () => ({ problem: "grid", question: "game", size: 2000 })],
  ["stairs 1×100,001", true, () => ({ problem: "grid", size: [1, 100001], strides: "0,1 0,2" })],
  [
    "attacks 250×250, 30% knights: the longest listing",
    true,
    () => ({ problem: "attacks", size: 250, board: cells(250, 0.3) }),
  ],
  ["attacks 4,000×4,000, 30% knights", true, attacks],
  ["the same from nested arrays", false, () => ({ problem: "attacks", board: rows(4000, 0.3) })],
  ["the same from 32 MB of JSON", false, () => ({ problem: "attacks", board: JSON.stringify(rows(4000, 0.3)) })],
  ["the same from another board's settings", false, () => shared(attacks(), (other) => ({ ...other.settings }))],
  ["the same from a link", false, () => shared(attacks(), (other) => other.link)],
  ["800,000 knights from a list", true, () => ({ problem: "attacks", size: 4000, knights: squares(4000, 0.05) })],
  ["the same from text", false, () => ({ problem: "attacks", size: 4000, knights: squares(4000, 0.05).join(" ") })],
  [
    "removals 500×500, 50% knights",
    true,
    () => ({ problem: "attacks", question: "removals", size: 500, board: cells(500, 0.5) }),
  ],
  ["placements 12×12", false, placements({ size: 12 })],
  ["the same, stepped and browsed", true, placements({ size: 12 })],
  ["placements of 3 on 30×30", true, placements({ size: 30, pieces: 3 })],
  ["placements of 2 on 4,000×4,000", true, placements({ size: 4000, pieces: 2 })],
  ["edit distance 2,000×2,000", true, () => ({ problem: "recurrence", inputs: randomWords(2000, 2000) })],
  ["edit distance 100,000×30", true, () => ({ problem: "recurrence", inputs: randomWords(100000, 30) })],
];

/** Until the answer and its frame have come. */
async function settled() {
  do await idle(250);
  while (part("progress"));
}

/** Marks the trace, so that each task can be put down to what was done. */
async function act(name, action) {
  performance.mark(name, { detail: "act" });
  await idle();
  await action();
  await settled();
}

/** Gives the time until the board first shows. */
export async function atTheLimit(number) {
  const [, used, make] = LIMITS[number];
  const given = make();
  let time;
  await idle(300);
  await act("opening", async () => {
    const begun = performance.now();
    await (typeof given === "string" ? untilExplained(() => Object.assign(board(), { link: given })) : show(given));
    time = performance.now() - begun;
  });
  if (typeof given !== "string" && !used) await act("solve", () => Knightly.solve(given));
  if (!used) return time;
  await act("result", () => board().result);
  await act("link", () => board().link);
  await act("settings", () => ({ ...board().settings }));
  if (given.inputs) await act("an edit", () => type("b", `${given.inputs.b}a`));
  for (const name of BUTTONS) if (button(name)) await act(name, () => button(name).click());
  if (!given.inputs) await act("an edit", () => type("Rows", board().settings.size[0] - 1));
  return time;
}
