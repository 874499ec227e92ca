// The lesson's own script: it leads a tour of one board, and keeps the score of another.

/** @typedef {import("../knightly").KnightlyBoard} KnightlyBoard */

/** A table takes one step a square, in row order. @type {{ step: number, square: [number, number], words: string }[]} */
const STOPS = [
  { step: 1, square: [0, 0], words: "There is one way to be at the start: stay there. This is the base case." },
  { step: 4, square: [0, 3], words: "The top row can be entered only from the left, so the 1 is handed along." },
  { step: 6, square: [1, 1], words: "The first real choice. One route comes from above and one from the left: 2." },
  { step: 7, square: [1, 2], words: "1 from above and 2 from the left make 3. We read the 2; we do not recount it." },
  { step: 12, square: [2, 3], words: "4 and 6 make 10. We have counted every route, and drawn none of them." },
];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {KnightlyBoard} board */
function leadTour(board) {
  const pin = byId("tour-pin");
  let at = 0;

  function placePin() {
    const square = board.squareRect(...STOPS[at].square);
    const stage = board.getBoundingClientRect();
    pin.style.left = `${square.right - stage.left}px`;
    pin.style.top = `${square.top - stage.top}px`;
    pin.hidden = square.width === 0;
  }

  function describeStop() {
    pin.textContent = `${at + 1}`;
    byId("tour-place").textContent = `Stop ${at + 1} of ${STOPS.length}`;
    byId("tour-words").textContent = STOPS[at].words;
    byId("tour-back").setAttribute("aria-disabled", `${at === 0}`);
    byId("tour-next").textContent = at === STOPS.length - 1 ? "Start again" : "Next";
    placePin();
  }

  /** @param {number} stop */
  function goTo(stop) {
    at = stop;
    board.step = STOPS[at].step;
  }

  byId("tour-back").addEventListener("click", () => goTo(Math.max(at - 1, 0)));
  byId("tour-next").addEventListener("click", () => goTo((at + 1) % STOPS.length));
  board.addEventListener("knightly-step", describeStop);
  new ResizeObserver(placePin).observe(board);
  describeStop();
}

/** Paper has no Next, so there each stop has a board of its own. @param {KnightlyBoard} board */
function printEveryStop(board) {
  const stops = byId("tour-stops");
  addEventListener("beforeprint", () => {
    for (const { step, words } of STOPS) {
      const [stop, figure] = [document.createElement("li"), document.createElement("knightly-board")];
      stop.append(figure, words);
      stops.append(stop);
      figure.settings = { ...board.settings, step, theme: "light" };
    }
  });
  addEventListener("afterprint", () => stops.replaceChildren());
}

/** @param {HTMLElement} board */
function keepScore(board) {
  let [right, tries] = [0, 0];
  board.addEventListener("knightly-answer", ({ detail }) => {
    tries += 1;
    if (detail.correct) right += 1;
    byId("score").textContent = `Right so far: ${right} of ${tries}.`;
  });
}

const tour = /** @type {KnightlyBoard} */ (byId("tour"));
Knightly.ready.then(() => leadTour(tour));
printEveryStop(tour);
keepScore(byId("practice"));
