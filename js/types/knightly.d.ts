/** Row and column, from 0, from the top left. */
export type Square = [row: number, col: number];

/** A square, or text such as `"5,2"` or `"c3"`. */
export type SquareInput = readonly [number, number] | readonly number[] | string;

/** A board as text in any form that `parseBoard` reads, or as rows of cells. */
export type BoardInput = string | readonly (string | ArrayLike<number | boolean | string>)[];

/** An array is a list, and an object or a Map is a dict. */
export type InputValue =
  | number
  | bigint
  | boolean
  | string
  | ArrayLike<InputValue>
  | ReadonlySet<InputValue>
  | ReadonlyMap<InputValue, InputValue>
  | { readonly [key: string]: InputValue };

export type Classic =
  | "fibonacci"
  | "stairs"
  | "robber"
  | "rod"
  | "coins"
  | "coin-ways"
  | "subset-sum"
  | "knapsack"
  | "scheduling"
  | "lis"
  | "lcs"
  | "edit-distance"
  | "word-break"
  | "palindrome"
  | "matrix-chain"
  | "tour"
  // A later one, without the loss of these as suggestions.
  | (string & {});

/** All are optional, and another problem's are ignored. */
export interface Settings {
  problem?: "knight" | "grid" | "attacks" | "recurrence" | "code";
  /** `8`, `[6, 7]` or `"6x7"`, rows first. */
  size?: number | readonly number[] | string;
  /** For a knight, also `"any"`; on a grid, also an edge: `"top"`, `"bottom"`, `"left"` or `"right"`. */
  start?: SquareInput;
  target?: SquareInput;
  moves?: number | string;
  walls?: readonly SquareInput[] | string;
  knights?: readonly SquareInput[] | string;
  /** A `Uint8Array` of zeros and ones, in row order, needs `size`. */
  board?: BoardInput | Uint8Array;
  /** `"knight"`, `"king"`, or a leaper such as `"2,3"`. */
  piece?: string | readonly number[];
  /** For `placements`: exactly this many in all. Without it, any number. */
  pieces?: number | string;
  /** A traveller's steps, as rows down and columns right: `[[1, 0], [0, 1]]` or `"1,0 0,1"`. */
  strides?: readonly (readonly number[])[] | string;
  diagonal?: boolean;
  /** A whole number on each square; `null` is a wall. An `Int32Array`, in row order, needs `size`. */
  weights?: readonly ArrayLike<number | null>[] | Int32Array | string;
  question?:
    | "walks"
    | "shortest"
    | "survival"
    | "paths"
    | "min"
    | "max"
    | "game"
    | "pairs"
    | "removals"
    | "placements"
    | Classic;
  /** A few lines of Python, which take the place of `question`. */
  recurrence?: string;
  /** Other values for its inputs: `{ a: "cat" }`, or `a = "cat"; n = 5`. They are read back as text. */
  inputs?: string | { readonly [name: string]: InputValue };
  modulus?: number | bigint | string;
  method?: "table" | "memo" | "recursion";
  base?: "start" | "target";
  mirror?: boolean;
  step?: number | "end";
  /** The number, from 1, of the path on show. */
  path?: number | bigint | string;
  /** Paths through each square, or for attacks the attacked squares. */
  overlay?: "none" | "through" | "attacked";
  /** Whether the methods' costs are compared. */
  costs?: boolean;
  /** For `min` and `max`: whether the greedy path is drawn beside the best. */
  greedy?: boolean;
  /** Whether the call tree shows equal calls as one. */
  merge?: boolean;
  /** Whether the table forgets what no later cell reads. */
  rolling?: boolean;
  /** The square whose step is explained. */
  inspect?: SquareInput;
  /** As a percentage, from 100, about the `centre` square. */
  zoom?: number;
  centre?: SquareInput;
  /** For `mode` code. With `table`, `code` is a table that a program in any language printed. */
  language?: "python" | "javascript" | "table";
  /** The text in the editor. It never runs until the reader presses Check. */
  code?: string;
  /** For `problem` code: the expression to step through, or its inputs as a judge shows them. */
  call?: string;
  /** Which of the tables of the code that is stepped through is on show. */
  table?: string;
  /** The teacher's own question, as plain text. */
  prompt?: string;
  /** What is asked for: some cells, every cell, or a prediction. The last two need no `mode`. */
  ask?: "cells" | "table" | "answer" | "recurrence";
  /**
   * The learner edits the board until it has this. Text may name what it measures: `8 moves`, `8 ways`, `12 total`,
   * `25%` or `62 remainder`. A number alone is of the best `total`, or else of the `count`.
   */
  goal?: number | bigint | string;
  /** The only things that may be changed: any of `size start target moves walls knights weights inputs recurrence`, or `none`. */
  edit?: string | readonly string[];
  /** Any of `answer table formula code header`. */
  hide?: string | readonly string[];
  /** Whether what is hidden has a button that shows it. */
  reveal?: boolean;
  mode?: "explore" | "play" | "practice" | "code";
  /** Lays out an exercise, in place of the board's own settings. */
  /** An element puts a number of its learner's own in the place of "learner". */
  seed?: number | "learner";
  level?: 1 | 2 | 3;
  controls?: "full" | "player" | "none";
  labels?: "index" | "one" | "chess";
  theme?: "auto" | "light" | "dark";
  /** With `false`, nothing is stored in the browser. */
  remember?: boolean;
}

/** What a framework may pass to the element. `null` takes a setting away. */
export type Properties = { [Name in keyof Settings]?: Settings[Name] | null } & {
  settings?: Settings;
  link?: string | null;
};

export interface Result {
  /** Walks, paths, best paths, winning first moves, attacking pairs, knights to remove, or placements. A recurrence has none. */
  count: bigint;
  /** For a recurrence: the last line's. A number is a float or an infinity. */
  value?: bigint | boolean | number;
  /** How many different calls that needs. */
  cells?: number;
  /** The labels along the traceback, in the order of the input; null if that is too long to follow. */
  solution?: string[] | null;
  /** With `method` memo or recursion. */
  calls?: bigint;
  /**
   * For `min`, `max` and recursion on very large grids: a count that is past its limit stands here, as "1.72e125392",
   * and its bigint is left out.
   */
  rounded?: { count?: string; calls?: string };
  /** With `modulus`. */
  residue?: bigint;
  /** For `shortest`: null if the target is out of reach. */
  moves?: number | null;
  /** For `survival`: `count / outOf`, unreduced, is the `probability`. */
  outOf?: bigint;
  probability?: number;
  /** For `min` and `max`: the best sum of a path's weights, or null if there is no path. */
  total?: bigint | null;
  /** The squares of the first best path, from the start. */
  best?: Square[];
  /** For `game`: whether the first player wins. */
  wins?: boolean;
  /** For `pairs`. */
  attacking?: boolean;
  /** The first 1,000, in the order of the scan. */
  pairs?: [Square, Square][];
  /** For `removals`. */
  remove?: Square[];
}

export interface SolveOptions {
  signal?: AbortSignal;
  /** Called with a rising fraction, and last with 1. */
  onProgress?: (fraction: number) => void;
}

export interface CheckOptions extends SolveOptions {
  /** One of an earlier result's `calls`, to be made in place of the best one. */
  call?: string;
}

/** A cell: a number for each index, or the text of a key that holds no numbers. */
export type TracedCell = (number | string)[];

/** Values are text, as the language prints them. */
export interface Trace {
  /** Of a whole program, what it printed. Null where the run did not end. */
  value: string | null;
  complete: boolean;
  /** Why it is not complete, and on which line. */
  message?: string;
  line?: number | null;
  tables: {
    name: string;
    writes: { at: TracedCell; value: string; line: number; reads: { table: string; at: TracedCell }[] }[];
  }[];
  /** Of the functions that call themselves. One that threw, or never ended, has no value. */
  calls: { name: string; args: string[]; value: string | null; depth: number }[];
}

export interface CheckResult {
  verdict: "passed" | "wrong" | "error" | "slow";
  /** Of an `error`: nothing is known to be wrong, but Knightly cannot tell that the code is right. */
  inconclusive: boolean;
  /** How many it finished. */
  boards: number;
  /** How the code was called, and how else it could be. */
  call: string | null;
  calls: string[];
  /** What was assumed of the code and its boards, in words. The message ends with it. */
  assumed: string | null;
  /** Null unless exactly one known mistake fits. */
  mistake: Mistake | null;
  message: string;
  /** Where it threw, or was stopped. */
  line: number | null;
  /**
   * The smallest board that was found to fail. `got` is null where the code gave nothing. If it fails only after a call
   * on another board, `after` is that one.
   */
  smallest: { settings: Settings; after: Settings | null; expected: string; got: string | null } | null;
}

export type Mistake =
  | "edge-past-wall"
  | "wall-on-start"
  | "wall-on-target"
  | "walls-ignored"
  | "rows-columns-swapped"
  | "shared-rows"
  | "negative-index"
  | "key-without-separator"
  | "key-without-moves"
  | "memo-outlives-board"
  | "other-moves"
  | "lines-for-squares"
  | "infinity-too-small"
  | "wrong-modulus"
  | "modulus-ignored"
  | "overflow"
  | "missing-jump"
  | "layer-in-place"
  | "at-most-moves"
  | "one-move-short"
  | "squares-for-moves"
  | "greedy"
  | "wrong-choice"
  | "end-left-out"
  | "zero-for-unreachable"
  | "pairs-twice"
  | "lost-precision"
  // Each classic has its own.
  | (string & {});

/** Bad input throws, or rejects with, a `RangeError` or a `TypeError` that names the setting. */
export interface Knightly {
  /** The synchronous functions work once this has resolved. */
  readonly ready: Promise<void>;
  solve(settings?: Settings, options?: SolveOptions): Promise<Result>;
  /** Rejects only for bad arguments, an abort, or a page where code cannot be run. */
  check(settings: Settings & { code: string }, options?: CheckOptions): Promise<CheckResult>;
  /** Runs code once, and gives its writes and its calls. It rejects as `check` does. */
  trace(settings: Settings & { code: string }, options?: { signal?: AbortSignal }): Promise<Trace>;
  knightlyNumber(
    side: number,
    moves: number,
    startRow: number,
    startCol: number,
    targetRow: number,
    targetCol: number,
  ): bigint;
  gridTraveler(rows: number, cols: number): bigint;
  gridTraveller(rows: number, cols: number): bigint;
  knightsAttack(board: BoardInput): boolean;
  parseBoard(text: BoardInput): {
    size: [rows: number, cols: number];
    marks: Square[];
    start?: Square;
    target?: Square;
  };
  /** Bytes of wasm memory, which never shrinks, so these are also the peaks. */
  memory(): { page: number; worker: number };
}

export type Diagnosis =
  | "missed-square"
  | "not-a-move"
  | "wall-counted"
  | "wrong-layer"
  | "max"
  | "product"
  | "base-case"
  | "arithmetic"
  | "missed-hit"
  | "false-hit"
  | "missed-pair"
  | "own-number"
  | "wrong-choice"
  | "sum"
  | "number-for-total"
  | "unreachable-zero"
  | "missed-loss"
  | "moved-to-win"
  | "missed-cell"
  | "wrong-cell"
  | "wrong-item"
  | "wrong-case"
  | "missed-term";

export interface Attempt {
  kind: "reads" | "value" | "memo" | "pairs" | "walk" | "prediction" | "code" | "table" | "recurrence";
  question: string;
  answer: string;
  correct: boolean;
  /** Null for a right answer, and for a wrong one that no known mistake explains. */
  diagnosis: Diagnosis | Mistake | null;
}

export interface KnightlyEventMap {
  "knightly-change": CustomEvent<Settings>;
  "knightly-step": CustomEvent<{ step: number | "end"; steps: number | null }>;
  "knightly-answer": CustomEvent<Attempt>;
  "knightly-complete": CustomEvent<{ mode: NonNullable<Settings["mode"]>; score: number; outOf: number }>;
  "knightly-page": CustomEvent<{ page: number; pages: number }>;
  /** A lesson's score has risen, or one more of the `pages` that have an exercise is `done`. */
  "knightly-score": CustomEvent<{ score: number; done: number; pages: number }>;
  "knightly-error": CustomEvent<{ message: string; setting: string | null }>;
}

/** Each setting is a property too. */
export interface KnightlyBoard extends HTMLElement, Settings {
  /** With the user's edits. Setting it replaces them all, but keeps the looks and `remember` unless given. */
  settings: Settings;
  /** The settings as the hash of a link, without its `#`. Taking it away brings back the element's own. */
  get link(): string;
  set link(link: string | null | undefined);
  step: number | "end";
  /** How many steps there are, or null if there are none to take or a large table is still being filled. */
  readonly steps: number | null;
  readonly result: Promise<Result>;
  play(): void;
  pause(): void;
  /** Where a square is now, in client coordinates. */
  squareRect(row: number, col: number): DOMRect;
}

/** Shows one of its `<section>`s at a time. */
export interface KnightlyLesson extends HTMLElement {
  /** From 1. */
  page: number;
  readonly pages: number;
  /** From 0 to 100: the mean over the pages that have an exercise, an untried one as 0. */
  readonly score: number;
}

declare global {
  var Knightly: Knightly;
  interface HTMLElementTagNameMap {
    "knightly-board": KnightlyBoard;
    "knightly-lesson": KnightlyLesson;
  }
  /** They bubble, so any ancestor can listen. */
  interface GlobalEventHandlersEventMap extends KnightlyEventMap {}
}

export declare const Knightly: Knightly;
export default Knightly;
