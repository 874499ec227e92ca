// A project's use of the package. The tests check its types, build it and run it.

import Default, { type Attempt, Knightly, type KnightlyBoard, type Result, type Settings } from "knightly";

const settings: Settings = { problem: "grid", size: [6, 7], target: "2,2" };
const board: KnightlyBoard = document.createElement("knightly-board");
board.settings = settings;
document.body.append(board);

export const attempts: Attempt[] = [];
document.addEventListener("knightly-answer", (event) => attempts.push(event.detail));
board.addEventListener("knightly-change", ({ detail }) => {
  document.title = `${detail.target}`;
});

async function report() {
  await Knightly.ready;
  const result: Result = await board.result;
  const counts: bigint[] = [
    result.count,
    Default.knightlyNumber(8, 3, 5, 2, 4, 4),
    globalThis.Knightly.gridTraveller(6, 7),
    (await Knightly.solve({ problem: "attacks", board: "N..\n..N" }, { signal: new AbortController().signal })).count,
  ];
  const [rows, cols] = Knightly.parseBoard("N..\n..N").size;
  const attacking: boolean = Knightly.knightsAttack(["N..", "..N"]);
  board.pause();
  const facts = [...counts, rows, cols, attacking, board.step, board.steps, board.squareRect(0, 0).width > 0];
  document.querySelector("output")?.append(facts.join(" "));
}

report();

export function mistakes() {
  // @ts-expect-error There is no such setting.
  Knightly.solve({ colour: "red" });
  // @ts-expect-error There is no such problem.
  board.settings = { problem: "queens" };
  // @ts-expect-error A count is a bigint.
  Math.sqrt(Knightly.gridTraveler(2, 2));
  // @ts-expect-error It is read-only.
  board.steps = 3;
}
