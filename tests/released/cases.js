// What record.js asks of a build. Only the questions are written here; the answers are in records/.

const KNIGHT = "size=8&start=5,2&target=4,4&moves=3";
const SMALL = "size=4x5&start=0,0&target=2,3&moves=3";
const GRID = "problem=grid&size=4x5";
const WALLED = `${GRID}&walls=1,1+2,3`;
const ATTACKS = "problem=attacks&size=5x6&knights=0,0+1,2+2,1+3,3+4,5+2,4";

/** Every way to take one from each list. @param {string[][]} lists */
const every = (...lists) => lists.reduce((links, list) => links.flatMap((link) => list.map((it) => `${link}&${it}`)));
const each = (name, ...values) => values.map((value) => `${name}=${value}`);

const METHODS = each("method", "table", "memo", "recursion");
const BASES = each("base", "start", "target");
const PROBLEMS = each("problem", "knight", "grid", "attacks");

export const LINKS = [
  ...PROBLEMS,
  ...every([KNIGHT, `${SMALL}&walls=1,2`, GRID, WALLED, `${WALLED}&diagonal=true`], METHODS, BASES),
  ...every([SMALL], each("question", "walks", "shortest", "survival"), METHODS),
  ...every([SMALL], each("question", "shortest", "survival"), ["base=target", "start=any", "walls=1,2"]),
  ...every([SMALL], each("piece", "knight", "king", "2,3", "0,1", "1,1"), each("method", "table", "memo")),
  ...every([SMALL], ["start=any", "target=any", "start=any&target=any"], METHODS),
  ...every([SMALL], each("moves", 0, 1, 5), ["target=0,0", "target=1,2"]),
  ...every([ATTACKS], each("question", "pairs", "removals"), each("overlay", "none", "attacked")),
  ...every([GRID], each("diagonal", false, true), each("mirror", false, true), ["method=memo"]),
  ...every([KNIGHT, WALLED], each("modulus", 2, "1e9%2B7", "170141183460469231731687303715884105727")),
  ...every([KNIGHT, WALLED], [...each("path", 1, 3), "overlay=through", ...each("costs", false, true)]),
  ...every([SMALL, WALLED, ATTACKS], each("step", 0, 9, "end")),
  ...every([SMALL, WALLED], ["base=target&step=9", "method=memo&step=20", "method=recursion&step=20"]),
  ...every([WALLED], each("mode", "explore", "practice")),
  ...every([WALLED], each("controls", "full", "player", "none")),
  ...every([WALLED], each("labels", "index", "chess")),
  ...every([WALLED], each("theme", "auto", "light", "dark")),
  ...every(PROBLEMS, each("level", 1, 2, 3), each("seed", 0, 11, 2026, 999999)),
  ...every(PROBLEMS, ["mode=practice&seed=11"], each("level", 1, 2, 3)),
  "problem=grid&mode=practice&seed=11&level=2&method=memo&base=target",
  "problem=grid&seed=9007199254740991&size=9&walls=1,1",
  "start=c3&target=e4&walls=d5+a8&labels=chess",
  "size=4x3&walls=3,0%203,2&start=any&target=any&moves=3",
  "size=3&target=1,1&question=shortest",
  "size=8&moves=26",
  "size=8&moves=100",
  "size=8&moves=1&walls=0,0",
  "problem=grid&size=6x7&start=1,2&target=4,5",
  "problem=grid&size=6x7&start=4,5&target=1,2",
  "problem=grid&size=0x5",
  "problem=grid&size=1",
  "problem=grid&size=100&path=1000000000000000000000",
  "problem=grid&size=1,000x3",
  "problem=grid&board=....%0A.%23..%0A....",
  "problem=grid&board=[[0,0,0],[0,1,0],[0,0,0]]&walls=0,2",
  "problem=attacks&board=8/8/2N5/4N3/8/8/8/7N",
  "problem=attacks&size=3&knights=0,0+1,1",
  "problem=grid&size=3&moves=9&piece=king&knights=1,1",
];

const WEIGHTS = "problem=grid&weights=1+4+1+1;2+9+8+1;2+7+9+2;3+6+5+1";
const BEST = each("question", "min", "max");
const PLACEMENTS = "problem=attacks&question=placements&size=3x4";
const OTHER_QUESTIONS = [`${WEIGHTS}&question=min`, `${GRID}&question=game`, PLACEMENTS];

/** What 4d9debe added. */
export const NEWER_LINKS = [
  ...every([WEIGHTS], BEST, METHODS, BASES),
  ...every([WEIGHTS], BEST, ["greedy=true", "walls=1,1", "diagonal=true", "path=1", "step=9", "step=18"]),
  ...every([WEIGHTS], BEST, ["start=top&target=bottom&strides=1,-1+1,0+1,1", "walls=0,1+1,0"]),
  ...every(["problem=grid"], BEST, each("weights", "-2+3;%23+-7", "2;3+4;6+5+7;4+1+8+3", "[[1,2],[null,4]]")),
  ...every([GRID, WALLED], ["question=game"], METHODS),
  ...every(["problem=grid&size=1x8"], each("question", "paths", "game"), ["strides=0,1+0,2"], METHODS),
  ...every([WALLED], each("strides", "1,2+2,1+0,1", "1,0+0,1+-1,1", "0,1+1,0"), ["step=7", "path=1", "base=target"]),
  ...every([WALLED], each("start", "top", "left", "0,1"), each("target", "bottom", "right")),
  ...every([PLACEMENTS], [...each("pieces", "any", 0, 3), ...each("piece", "king", "1,3"), ...each("step", 0, 9)]),
  ...every([PLACEMENTS], ["walls=1,1", "knights=0,0", "modulus=7", "path=5", "overlay=through", "costs=true"]),
  "problem=attacks&question=placements&size=8",
  "problem=attacks&question=placements&size=100&pieces=2",
  ...every([SMALL, WALLED, ATTACKS, ...OTHER_QUESTIONS], each("mode", "play", "code")),
  ...every([SMALL], each("question", "shortest", "survival"), ["mode=play"]),
  ...every(OTHER_QUESTIONS, ["mode=practice"]),
  ...every([`${WALLED}&mode=code`], each("language", "python", "javascript", "table")),
  `${WALLED}&mode=code&language=python&code=def+paths(grid):%0A++++return+1+%2B+1+%23+%26`,
  ...every([WALLED], [...each("ask", "cells", "table", "answer"), "prompt=How+many%3F+Caf%C3%A9+%26+1%2B1"]),
  ...every([WALLED], [...each("edit", "walls", "start+target", "none"), "edit=walls&goal=2&prompt=Leave+2."]),
  ...every(
    [WALLED],
    [...each("hide", "answer", "table", "formula", "code", "header"), "hide=answer+table&reveal=true"],
  ),
  `${WEIGHTS}&question=min&edit=weights&goal=-12`,
  `${SMALL}&edit=size+moves&goal=10`,
  `${ATTACKS}&edit=knights&goal=0`,
  ...every([WALLED], ["labels=one", "remember=false", "inspect=2,2"]),
  "problem=grid&size=40&zoom=300&centre=20,20",
];

const scattered = (side, oneIn) =>
  Array.from({ length: side * side }, (_, at) => [Math.floor(at / side), at % side]).filter(
    ([row, col]) => (row * row * 7 + col * col * 3 + row * col + 1) % oneIn === 0,
  );

/** Boards with so many marks that the build writes their links in a compact form: `~g` if sparse, else `~b`. */
export const CROWDED = [
  { problem: "grid", size: 60, walls: scattered(60, 23) },
  { problem: "grid", size: 24, walls: scattered(24, 4), diagonal: true },
  { problem: "knight", size: 24, moves: 6, start: "any", target: "any", walls: scattered(24, 4) },
  { problem: "attacks", size: 60, knights: scattered(60, 23), question: "removals" },
  { problem: "attacks", size: 24, knights: scattered(24, 4) },
];

/** Each is shared once for each value of `controls`. */
export const SHARED = [
  `${KNIGHT}&walls=3,3+6,4&method=memo&step=40&labels=chess&theme=dark`,
  `${WALLED}&diagonal=true&modulus=7&path=2`,
  `${ATTACKS}&question=removals`,
  "problem=grid&mode=practice&seed=11&level=2",
];

/** So are these, of what 4d9debe added. */
export const NEWER_SHARED = [`${WEIGHTS}&question=max&greedy=true`, `${PLACEMENTS}&pieces=3&step=9`];

/** Its link is too long for the address, so a reload finds it in `sessionStorage`. */
export const KEPT = { problem: "attacks", side: 2000, everyNthRow: 3 };
