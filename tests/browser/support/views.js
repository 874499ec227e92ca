const dialog = (hash, ...press) => ({ hash, press });
const CHEAPEST = "problem=grid&question=min&weights=1+3+1;1+-5+1;4+%23+1";
const LONG = "problem=grid&size=80x80";

/** Every kind of screen: the link that opens it, then the buttons to press and the fields to fill. */
export const VIEWS = {
  "the first screen": { hash: "" },
  "a knight's table mid-step": { hash: "start=5,2&target=4,4&step=165", press: ["More"] },
  "a knight's memo": { hash: "start=5,2&target=4,4&method=memo&step=40" },
  "the shortest walks": { hash: "question=shortest&labels=chess" },
  "the chance of staying on": { hash: "question=survival&moves=40" },
  "a grid with a path": { hash: "problem=grid&size=6x7&walls=2,2&path=3&modulus=7", press: ["More"] },
  "recursion with costs": { hash: "problem=grid&size=18x18&method=recursion&step=99", press: ["Compare costs"] },
  "a mirrored memo in Python": { hash: "problem=grid&method=memo&mirror&step=30", press: ["Python"] },
  "merged calls": { hash: "problem=grid&size=3&method=recursion&step=30", press: ["Merge equal calls"] },
  "a rolling table": { hash: "problem=grid&step=30", press: ["Keep only what is read", "Speed and steps"] },
  "a large board": { hash: LONG, press: ["Zoom in"] },
  "an empty grid": { hash: "problem=grid&size=0x3" },
  "the choice of strides": { hash: "problem=grid&labels=one", press: ["right or down"] },
  "stairs by recursion": { hash: "problem=grid&size=1x9&strides=0,1+0,2&method=recursion&step=12" },
  "a cheapest path beside the greedy one": { hash: `${CHEAPEST}&greedy`, press: ["Number"] },
  "a game": { hash: "problem=grid&question=game&size=4x5&step=9" },
  "practice of a game": { hash: "problem=grid&question=game&mode=practice&seed=1" },
  "attacking pairs": { hash: "problem=attacks&knights=1,1+2,3+4,4", press: ["More"] },
  removals: { hash: "problem=attacks&question=removals&board=NNN%0ANNN%0ANNN" },
  "placements with their chart": { hash: "problem=attacks&question=placements&size=4&knights=0,0&walls=2,2&costs" },
  "a gallery of frontiers": { hash: "problem=attacks&question=placements&size=4&pieces=5&step=20" },
  "a game with its hint": { hash: "start=5,2&target=4,4&mode=play", press: ["Hint"] },
  "a game against the table": { hash: "problem=grid&question=game&size=4&mode=play", press: ["I go second"] },
  "a guess at a chance": { hash: "question=survival&mode=play", fill: { "Your guess, in percent": 30 } },
  "a board too large to play": { hash: "size=40&mode=play" },
  "a starter": { hash: "mode=code", press: ["JavaScript"] },
  "earlier versions": { hash: "mode=code", fill: { "Your code": "# mine" }, press: ["Starter", /^Earlier versions/] },
  "a verdict on code": { hash: "problem=grid&mode=code&language=javascript", press: ["Check", "Smallest that fails"] },
  "a prediction": { hash: "problem=grid&ask=answer&prompt=How+many", fill: { "Your prediction": 9 }, press: ["Check"] },
  "a goal, with the answer hidden": { hash: "problem=grid&size=4&goal=8&edit=walls+size&hide=answer&reveal" },
  "a table to fill": { hash: "problem=grid&size=1&ask=table", fill: { "Your answer": 2 }, press: ["Check"] },
  "a bad entry": { hash: "moves=3", fill: { Moves: "-1" } },
  "a damaged link": { hash: "size=banana" },
  "the player alone": { hash: "controls=player&problem=grid&step=20" },
  "a figure": { hash: "controls=none&problem=grid&step=20" },
  "practice with a hint and a mistake": {
    hash: "mode=practice&problem=grid&size=3x3",
    fill: { "Your answer": 7 },
    press: ["Hint", "Check"],
  },
  "practice of the memo": { hash: "mode=practice&method=memo&seed=1" },
  "practice of attacks": { hash: "mode=practice&problem=attacks&seed=1", press: ["Hint", "Hint", "Show me"] },
  "a recurrence mid-step": { hash: "problem=recurrence&step=46&costs" },
  "a recurrence's memo, listed": { hash: "problem=recurrence&method=memo&step=30", press: ["JavaScript"] },
  "a classic beside its greedy way": { hash: "problem=recurrence&question=knapsack" },
  "a classic in Play": { hash: "problem=recurrence&question=coins&mode=play", press: [/^pay 4/] },
  "a classic in Practice": { hash: "problem=recurrence&question=lis&mode=practice", press: ["Hint"] },
  "a recurrence to write": { hash: "problem=recurrence&question=coins&ask=recurrence", press: ["Hint", "Check"] },
  "a recurrence with a mistake": { hash: "problem=recurrence", fill: { Recurrence: "def f(n):\n  return g(n)\nf(1)" } },
  presenting: { hash: "problem=grid&step=20", press: ["More", "Present"] },
  "the gallery": dialog("", "Problem"),
  "the share dialog": dialog("", "Share"),
  "the form for an exercise": dialog("", "Share", "Make it an exercise", "Reach a goal"),
  "the builder": dialog("", "Make a lesson", "Add to lesson"),
  "the export dialog": dialog("problem=grid&size=40x40", "Export"),
  "the question before forgetting": dialog("", "More", "Forget my work"),
  "my work": { ...dialog("", "More", "My work"), fill: { Moves: 4 } },
  "the keys": dialog("", "More", "Keys"),
  "a long answer in full": dialog(LONG, /^All digits/),
  "a pasted board": { ...dialog("", "Paste a board"), text: "..#\n#.." },
};

/** Opens a view on a fresh page, and waits for its answer. */
export async function show(page, open, { hash, fill = {}, press = [], text }) {
  await page.evaluate(() => location.origin !== "null" && [localStorage.clear(), sessionStorage.clear()]);
  await page.goto("about:blank");
  const board = await open(hash);
  await board.element.evaluate((element) => element.result.catch(() => {}));
  await board.fill(fill);
  for (const name of press) await (typeof name === "string" ? board.press(name) : board.button(name).first().click());
  if (text) await board.field("Board text").fill(text);
  return board;
}
