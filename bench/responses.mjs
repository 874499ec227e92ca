// How quickly the board itself responds, run inside the page.

import { board, button, idle, show, timeEach, times, type } from "./hands.mjs";

/** Each frame that `act` sets in motion: from the board's callback until the browser has drawn the page. */
async function timeFrames(values, act) {
  const [times, request, { port1, port2 }] = [[], requestAnimationFrame, new MessageChannel()];
  port1.onmessage = ({ data: begun }) => times.push(performance.now() - begun);
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      port2.postMessage(performance.now());
      callback(time);
    });
  for (const value of values) {
    act(value);
    await idle(400);
  }
  return times;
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
    "8×8: a frame of values flowing into a cell",
    8,
    () =>
      timeFrames(
        times(10, (at) => 221 + 2 * (at % 2)),
        (step) => type("Step", step),
      ),
  ],
  [
    "8×8: a frame of a knight's move",
    8,
    async () => {
      board().mode = "play";
      await idle();
      return timeFrames(
        times(10, (at) => (at % 2 ? "Take back" : "Move to 3,1")),
        (name) => button(name).click(),
      );
    },
  ],
  [
    "a 10×10 recurrence: a keystroke in an input, from event to drawn",
    30,
    async () => {
      await show({ problem: "recurrence", inputs: { a: "intention", b: "execution" } });
      return timeEach(
        times(40, (at) => (at % 2 ? "execution" : "executio")),
        (word) => type("b", word),
      );
    },
  ],
  [
    "a 10×10 recurrence: a keystroke in its text",
    30,
    async () => {
      await show({ problem: "recurrence", inputs: { a: "intention", b: "execution" } });
      const editor = () =>
        board().shadowRoot.querySelector("knightly-recurrence").shadowRoot.querySelector(".cm-content");
      while (!editor()) await idle();
      // The caret goes before the first input's closing quote.
      const [word] = [...editor().querySelectorAll("span")].find((it) => it.textContent === '"intention"').childNodes;
      editor().focus();
      getSelection().collapse(word, word.length - 1);
      return timeEach(
        times(40, (at) => (at % 2 ? "insertText" : "delete")),
        (command) => document.execCommand(command, false, "n"),
      );
    },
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
