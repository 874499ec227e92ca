// What passes between the checker, the page and the worker. `crates/check/src/runner.rs` has the same in Rust.

import type { CheckResult, Settings } from "../types/knightly";

export type Language = "python" | "javascript";

export interface Outline {
  /** Those of the top level, and those under a main guard. */
  statements: {
    binds: string[];
    mentions: string[];
    kind: "definition" | "demo" | "setup" | "other";
    /** Running it, or calling what it defines, reads standard input. */
    readsInput: boolean;
    /** A call of one of the program's functions that it makes, as it is written. */
    call: string | null;
  }[];
  /** `mentions` has every name and attribute in the body, and the full names of the functions among them. */
  functions: {
    name: string;
    access: string;
    statement: number;
    parameters: string[];
    required: number;
    mentions: string[];
  }[];
  constants: { name: string; depth: number }[];
  letters: string[];
  readsInput: boolean;
}

export interface Entry {
  /** Called once the statements have run. With null, the whole program runs as main. */
  function: number | null;
  /** An expression to work out, in place of a function to call. */
  call?: string | null;
  statements: number[];
  /** Those whose written values give way to an input's. */
  constants: string[];
}

export interface Input {
  values: unknown[];
  squares: boolean[];
  constants: unknown[];
  stdin: string;
  /** How many the call, or the whole program, may take. A step is a turn of a loop, or a call. */
  steps: number;
}

export interface Batch {
  entry: Entry;
  inputs: Input[];
  /** The steps that a function's statements may take. */
  setup: number;
  /** The statements run once, and every input's call is made in that module. */
  keepsState: boolean;
  progress: number;
  record?: RecordOrder | null;
}

/** That each run is to be recorded, and within which limits. */
export interface RecordOrder {
  /** The most writes and calls; the most cells, reads and other items in all; and the most reads of one value. */
  steps: number;
  room: number;
  reads: number;
  /** Whether the names that a loop carries from turn to turn are recorded, as a table. */
  followsNames: boolean;
}

export interface Failure {
  kind: "syntax" | "module" | "exception" | "depth" | "memory" | "steps" | "clock" | "crash" | "limit";
  message?: string;
  line?: number;
}

export interface Outcome {
  returned?: string;
  items?: number;
  printed?: string;
  flooded?: boolean;
  failure?: Failure;
  steps?: number;
  setup?: number;
  /** Of a recorded run: lists of events, each as JSON. */
  events?: string[];
  /** The worker can run no more, so the batch ends. Besides a crash, that is a "depth" that overflowed Python's stack. */
  isFatal?: boolean;
}

export type Parsed = { outline: Outline } | { failure: Failure };

/** One language, in the worker. */
export interface Interpreter {
  outline(code: string): Parsed;
  /** Gives a function that runs one input. */
  prepare(code: string, batch: Batch, send: (events: string) => void): (input: Input) => Outcome | Promise<Outcome>;
}

/** Pyodide's files by name, gzipped and in base64. */
export type PythonFiles = Record<string, string>;

export type WorkerOrder = { start: Language; files?: PythonFiles } | { code: string; run?: Batch };

export interface Request {
  code: string;
  /** Null for a table that a program printed. */
  language: Language | "recurrence" | null;
  /** The label of the call to make, in place of the best one. */
  call?: string | null;
  /** Only the table of the board on show is wanted. */
  onlyTable?: boolean;
  /** What is hidden of the board on show, in the words of the setting. */
  hide?: string;
  settings: object;
  /** The settings to step through, if those are others. */
  input?: object;
}

/** What is shown before any code is checked. */
export interface Brief {
  starter: string;
  /** Why nothing can be checked here, in sentences. */
  obstacle: string[] | null;
}

export interface Table {
  caption: string;
  cells: [theirs: string, ours: string][];
  first: number | null;
}

/** `crates/check/src/report.rs` says what each part is. */
export interface Report {
  verdict: CheckResult["verdict"];
  inconclusive: boolean;
  boards: number;
  call: string | null;
  calls: string[];
  mistake: CheckResult["mistake"];
  sentences: string[];
  assumed: string | null;
  others: string[];
  language: Settings["language"] | null;
  line: number | null;
  smallest: (NonNullable<CheckResult["smallest"]> & { caption: string; table: Table | null }) | null;
  table: Table | null;
}

export interface Options {
  signal?: AbortSignal;
  /** While Python loads, the share is of that, and `undefined` where it cannot be known. */
  onProgress?: (share: number | undefined, loading: boolean) => void;
}

export type { Core } from "../element/types";
